import { resolvePath } from '../paths.js'
import { SHELLS, dialectOfScript } from '../programs/wrappers.js'
import { isInstalled } from '../programs/readers.js'
import { followLine } from '../read.js'
import type { Invocation, Line, Outcome, ReadOptions, Script } from '../types.js'
import { isKnown, rowsByName } from '../words.js'
import { justScript } from './just.js'
import { makeScript } from './make.js'
import { miseScript } from './mise.js'
import { packageScript, packageScripts } from './packages.js'

/** Gives a file's text, or undefined if it is missing, is no text or may not be read. */
export type ReadFile = (path: string) => Promise<string | undefined>

export type Finder = (invocation: Invocation, read: ReadFile) => Promise<Script | undefined>

const READERS_OF_SCRIPTS = [...SHELLS, 'source', '.']
const MOST_FOLLOWED = 40
const LONGEST_FILE = 500_000

const shellScript: Finder = async ({ program, path, args, cwd }, read) => {
  const isNamed = READERS_OF_SCRIPTS.includes(program) && isInstalled(path)
  const at = args.findIndex(
    (arg, index) => !/^[-+]/.test(arg) && !/^[-+]\w*o$/.test(args[index - 1] ?? ''),
  )
  if (isNamed && (at < 0 || args.slice(0, at).some(arg => /^-\w*n/.test(arg)))) return undefined
  const file = resolvePath(cwd, isNamed ? args[at]! : path)
  const text = await read(file)
  if (text === undefined) return undefined
  const byFirstLine = program.endsWith('.ps1') ? 'powershell' : dialectOfScript(text)
  const dialect = !isNamed ? byFirstLine : program === 'zsh' ? 'zsh' : 'bash'
  return dialect && { text, file, dialect, args: args.slice(isNamed ? at + 1 : 0) }
}

const powerShellScript: Finder = async (invocation, read) => {
  const at = invocation.args.findIndex(arg => arg.endsWith('.ps1'))
  const [path, ...args] = at < 0 ? [] : invocation.args.slice(at)
  return path ? shellScript({ ...invocation, program: path, path, args }, read) : undefined
}

const FINDERS = rowsByName<Finder>({
  'npm pnpm yarn bun node': packageScript,
  'run-s run-p npm-run-all concurrently conc': packageScripts,
  mise: miseScript,
  'pwsh powershell': powerShellScript,
  'make gmake': makeScript,
  just: justScript,
  [READERS_OF_SCRIPTS.join(' ')]: shellScript,
})

/**
 * A visitor for `followLine` that opens package scripts, make targets, just recipes, mise tasks and
 * shell scripts. It reads each file once, so make one for each command line.
 */
export function scriptFollower(
  readFile: ReadFile,
): (invocation: Invocation) => Promise<Outcome | undefined> {
  const texts = new Map<string, Promise<string | undefined>>()
  const read: ReadFile = async path => {
    if (!isKnown(path)) return undefined
    if (!texts.has(path)) texts.set(path, readFile(path))
    const text = await texts.get(path)
    const isText = text !== undefined && text.length <= LONGEST_FILE && isKnown(text)
    return isText ? text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') : undefined
  }
  let followed = 0
  return async invocation => {
    const find = isInstalled(invocation.path) ? FINDERS.get(invocation.program) : shellScript
    const runs = followed < MOST_FOLLOWED ? await find?.(invocation, read) : undefined
    if (runs) followed++
    return runs && { runs }
  }
}

/** `readLine`, with all that the project's own scripts run listed after the command that starts each. */
export function followScripts(
  command: string,
  options: ReadOptions,
  read: ReadFile,
): Promise<Line> {
  return followLine(command, options, scriptFollower(read))
}
