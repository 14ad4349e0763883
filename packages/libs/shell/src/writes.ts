import { escapeGlob } from './globs.js'
import { isDevice, resolvePath } from './paths.js'
import { actsElsewhere } from './programs/elsewhere.js'
import { isInstalled, onlyReads } from './programs/readers.js'
import { type Target, targetsOf } from './programs/writers.js'
import type { Invocation, Line } from './types.js'
import { UNKNOWN, isKnown } from './words.js'

export interface Write {
  /** Resolved against the folder in which it is written. */
  readonly path: string
  /** Set if the shell matches `path` against files; `expandGlob` lists them. */
  readonly glob?: string | undefined
  readonly kind: 'write' | 'append' | 'edit' | 'remove'
  /** The whole text of a `write`, or what an `append` or `edit` adds. It may hold `UNKNOWN`. */
  readonly text?: string | undefined
  /** What an `edit` takes out for its `text`, as far as its pattern spells it. */
  readonly replaced?: string | undefined
  /** The file that is copied or moved here. */
  readonly from?: string | undefined
  /** If `path` is a folder, the file written is this name in it. */
  readonly inside?: string | undefined
  /** If `path` or `from` is a folder, all beneath it is meant. */
  readonly isTree?: boolean | undefined
}

export interface Writes {
  /** In order. A file that is written twice is listed twice. */
  readonly writes: readonly Write[]
  /** False if the line may also change files that are not listed. */
  readonly isComplete: boolean
}

/** Whether the line surely changes nothing: no file, no repository, and nothing on the network. */
export function isReadOnly(line: Line): boolean {
  return (
    line.unknowns.length === 0 &&
    line.redirects.every(({ kind }) => kind === 'read') &&
    line.invocations.every(onlyReads)
  )
}

function targetsOfAny(invocation: Invocation): Target[] {
  if (onlyReads(invocation)) return []
  if (!isInstalled(invocation.path)) return [{ word: UNKNOWN, kind: 'edit' }]
  return actsElsewhere(invocation) ? [] : targetsOf(invocation)
}

/** Whether this invocation surely leaves every file as it is, whatever else it changes. */
export function leavesFiles(invocation: Invocation): boolean {
  return targetsOfAny(invocation).every(({ word }) => isDevice(word) || word === '-')
}

/** Whether the line surely leaves every file as it is. git's own folder does not count. */
export function writesNoFile(line: Line): boolean {
  const { writes, isComplete } = writesOf(line)
  return isComplete && writes.length === 0
}

function located({ word, from, text, ...target }: Target, cwd: string, { globs }: Line): Write {
  const pattern = globs.get(word)
  // Which files a copy makes depends on what its source matches.
  const isOpen = !pattern && from && globs.has(from)
  return {
    ...target,
    path: isOpen ? UNKNOWN : resolvePath(cwd, word),
    glob: pattern && resolveGlob(cwd, pattern),
    text: text === UNKNOWN ? undefined : text,
    from: from && resolvePath(cwd, from),
  }
}

function resolveGlob(cwd: string, pattern: string): string {
  // `resolvePath` would take an escape for a Windows separator.
  const hide = (text: string): string => text.replaceAll('\\', '\x01')
  return resolvePath(hide(escapeGlob(cwd)), hide(pattern)).replaceAll('\x01', '\\')
}

/** The files that a line changes, as far as they can be read off it. */
export function writesOf(line: Line): Writes {
  const found: [position: number, write: Write][] = []
  const add = (position: number, target: Target, cwd: string): void => {
    if (!isDevice(target.word) && target.word !== '-')
      found.push([position, located(target, cwd, line)])
  }
  for (const { kind, word, text, cwd, position } of line.redirects)
    if (kind !== 'read') add(position, { kind, word, text }, cwd)
  for (const [position, invocation] of line.invocations.entries())
    for (const target of targetsOfAny(invocation)) add(position, target, invocation.cwd)
  const writes = found.sort(([a], [b]) => a - b).map(([, write]) => write)
  const known = writes.filter(({ path }) => isKnown(path))
  // What `**` and a changed way of matching reach depends on the user's own shell options.
  const hasOptions = line.invocations.some(({ program }) =>
    /^(?:shopt|(?:un)?setopt)$/.test(program),
  )
  const isOpen = known.some(({ glob }) => glob && (hasOptions || glob.includes('**')))
  const isComplete = known.length === writes.length && line.unknowns.length === 0 && !isOpen
  return { writes: known, isComplete }
}
