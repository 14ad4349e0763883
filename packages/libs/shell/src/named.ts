import { isDevice, resolvePath } from './paths.js'
import type { Line } from './types.js'
import { isKnown } from './words.js'

/** Programs whose arguments are text. */
const SPEAKERS = [
  'echo',
  'printf',
  'write-host',
  ':',
  'true',
  'false',
  'exit',
  'return',
  'set',
  'unset',
  'read',
  'trap',
  'sleep',
]
const LONGEST_PATH = 4096

/**
 * Each folder in which a program runs, and each word that may be a path, resolved. A glob or a
 * partly unknown word gives the folder before its open part. Only the disk can tell which exist.
 */
export function pathsNamed(line: Line): string[] {
  const paths = new Set<string>()
  const add = (word: string, cwd: string): void => {
    if (word.length > LONGEST_PATH || /^-|\n|^\w+:\/\//.test(word) || isDevice(word)) return
    const open = line.globs.has(word) ? /(?<![^/])[^/]*[*?[\0][^]*/ : /(?<![^/])[^/]*\0[^]*/
    const closed = word.replace(open, '')
    const path = resolvePath(cwd, closed)
    if (closed && isKnown(path)) paths.add(path)
  }
  for (const { program, path, args, cwd } of line.invocations) {
    add('.', cwd)
    if (/[\\/]/.test(path)) add(path, cwd)
    if (SPEAKERS.includes(program)) continue
    for (const arg of args) add(arg.replace(/^(?:-*[\w-]+=|-[a-zA-Z](?=[./]))/, ''), cwd)
  }
  for (const { word, cwd } of line.redirects) add(word, cwd)
  return [...paths]
}
