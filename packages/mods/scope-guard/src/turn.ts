import type { FileChange } from '@modyard/changes'

/** What one request of the user's has changed, with its subagents and background work. */
export type Turn = {
  /** The prompt, and what the user has typed since. */
  request: string
  /** Every changed file, counted or not, with whether the turn created it. */
  changed: Map<string, boolean>
  /** The limit that the judge or the user gave, or 0. */
  raisedTo: number
  /** The user said no, and is not asked again. */
  isStopped: boolean
  /** It went past the limit with no word from the judge or the user. */
  isUnchecked: boolean
  /** The changes that the judge refused, so that trying again cannot wear it down. */
  refused: string[]
  /** MCP tools that changed files, and scripts that took the turn past its limit. */
  writers: string[]
}

export type SavedTurn = Omit<Turn, 'changed'> & { changed: [string, boolean][] }

/** A number that JSON can hold. */
export const NO_LIMIT = Number.MAX_SAFE_INTEGER
const MAX_SAVED_CHARACTERS = 20_000

export function newTurn(request = ''): Turn {
  return {
    request,
    changed: new Map(),
    raisedTo: 0,
    isStopped: false,
    isUnchecked: false,
    refused: [],
    writers: [],
  }
}

/** Of a turn that changed many hundreds of files, the first are kept. */
export function savedTurn(turn: Turn, running: readonly string[] = []): SavedTurn {
  const changed: SavedTurn['changed'] = []
  let size = 0
  const coming = running.filter(file => !turn.changed.has(file))
  for (const entry of [
    ...turn.changed,
    ...coming.map((file): [string, boolean] => [file, false]),
  ]) {
    if ((size += entry[0].length + 10) > MAX_SAVED_CHARACTERS) break
    changed.push(entry)
  }
  return { ...turn, changed }
}

/** A moved file is the same file, and one that the turn made and removed again leaves nothing to count. */
export function record(
  turn: Turn,
  changes: readonly Pick<FileChange, 'path' | 'kind' | 'from'>[],
): void {
  for (const { path, kind, from = path } of changes) {
    const isNew = turn.changed.get(from) ?? kind === 'created'
    if (from !== path) turn.changed.delete(from)
    if (isNew && kind === 'deleted') turn.changed.delete(path)
    else turn.changed.set(path, isNew)
  }
}

/** What a call is about to change: files that count, and whether it edits others that it does not name. */
export type Intent = { files: readonly string[]; editsMore: boolean }

/** The limit that the turn needs for the call to run. */
export function limitNeeded(soFar: readonly string[], { files, editsMore }: Intent): number {
  if (files.length === 0 && !editsMore) return 0
  return Math.max(new Set([...soFar, ...files]).size, editsMore ? soFar.length + 1 : 0)
}

/** Doubling keeps the judge's calls few: 4, 8, 16, 32. */
export function raised(limit: number, needed: number): number {
  return Math.max(limit * 2, needed)
}
