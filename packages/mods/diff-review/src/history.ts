// What is still to review: for each file, the steps that calls made in it. Where one step's `after`
// is not the next one's `before`, someone else was at work. So to drop a step is to accept it.
import type { FileChange, Report } from '@modyard/changes'
import { isSameVersion, type Swap, type Version } from '@modyard/snapshots'

import type { Hunk, Range } from './hunks.js'

export type Step = {
  at: number
  turn: number
  /** Claude's, as opposed to unsure. A mark with neither holds for both. */
  isSure?: boolean | undefined
  before?: Version | undefined
  after?: Version | undefined
  /** Where the file was before this step moved it. */
  from?: string | undefined
  /** Steps in two files with the same tie are the ends of one move. */
  tie?: string
  isBrought?: boolean | undefined
  /** The step that made the file has been taken back, and the file goes with the last of its lines. */
  isInNewFile?: boolean
  /** When its call began, and on which commit. */
  since?: number
  head?: string | undefined
  /** No change but a decision: on the hunks at these lines of `after`, or for a commit on all others. */
  mark?: { kind: 'kept' | 'reverted' | 'committed'; ranges: readonly Range[] }
  /** For a review from release 0.1, which kept its hunks and not its steps. */
  hunks?: readonly Hunk[]
}

/** One command's or press's reverts, with the steps that its files had. */
export type Revert = {
  at: number
  swaps: readonly Swap[]
  files: (readonly [path: string, steps: readonly Step[]])[]
}

export type History = {
  /** By the file's present path. A list is replaced, never changed. */
  files: Map<string, readonly Step[]>
  /** Oldest first. */
  reverts: Revert[]
  /** How each turn that changed something began. Turn 1 is first. */
  turns: string[]
}

export type Addition = { path: string; step: Step; replaced?: Version | undefined }

const MAX_STEPS = 200
const MAX_REVERTS = 100
const MAX_SWAPS = 50_000

export function emptyHistory(): History {
  return { files: new Map(), reverts: [], turns: [] }
}

export function setSteps({ files }: History, path: string, steps: readonly Step[]): void {
  if (steps.some(step => !step.mark)) files.set(path, steps)
  else files.delete(path)
}

/** Past the bound the two oldest steps become one, or the oldest counts as accepted. */
function bounded(steps: Step[]): Step[] {
  const [first, second, ...rest] = steps
  if (steps.length <= MAX_STEPS || !first || !second) return steps
  const isPlain = [first, second].every(step => !step.mark && !step.hunks && !step.tie)
  const joins =
    isPlain && first.isSure === second.isSure && isSameVersion(first.after, second.before)
  return [
    joins ? { ...second, before: first.before, from: first.from ?? second.from } : second,
    ...rest,
  ]
}

export function addSteps(history: History, path: string, added: readonly Step[]): void {
  const steps = [...(history.files.get(path) ?? []), ...added].sort((a, b) => a.at - b.at)
  setSteps(history, path, bounded(steps))
}

export function additionOf(
  change: FileChange,
  { startedAt, head }: Report,
  turn: number,
): Addition {
  const { path, at, author, before, after, from, replaced, isBrought } = change
  const step = {
    at,
    turn,
    isSure: author === 'claude',
    before,
    after,
    from,
    since: startedAt,
    head,
  }
  return { path, replaced, step: isBrought ? { ...step, isBrought } : step }
}

/** A moved file takes its steps along. Where it lands on a file with a past of its own, each keeps its own. */
export function add(history: History, { path, step, replaced }: Addition): void {
  const { from } = step
  if (from === undefined) return addSteps(history, path, [step])
  if (replaced || history.files.has(path)) {
    const end = { ...step, from: undefined, tie: `${step.at} ${from}` }
    addSteps(history, from, [{ ...end, after: undefined }])
    return addSteps(history, path, [{ ...end, before: replaced }])
  }
  addSteps(history, path, [...(history.files.get(from) ?? []), step])
  history.files.delete(from)
}

/** The newest always stays, whatever its size. */
export function withRevert(reverts: readonly Revert[], revert: Revert): Revert[] {
  let swaps = 0
  const all = [...reverts.slice(1 - MAX_REVERTS), revert]
  const tooOld = all.findLastIndex(
    each => (swaps += each.swaps.length) > MAX_SWAPS && each !== revert,
  )
  return all.slice(tooOld + 1)
}
