// Results stand again once every file that was changed after them is back as they saw it.
import { type Histories, isBack, noteEdits } from './changed.js'
import type { Edit } from './edits.js'
import { isCode } from './files.js'
import { atMost, type Entry, MOST_CHECKS, type Turn } from './turn.js'

/**
 * The checks that stood before an edit, and what has happened to the code since. They come back
 * together, as a later run may have taken a failure's place and left a pass.
 */
export type Checkpoint = { checks: Entry[]; since: Histories }

const MOST_CHECKPOINTS = 20

/** `turn` is as it was before the edits of `callId`, whose own checks may have come after them. */
export function noteCheckpoint(
  checkpoints: Checkpoint[],
  turn: Turn,
  callId: string,
  edits: readonly Edit[],
): void {
  const code = edits.filter(({ file, from = file }) => isCode(file) || isCode(from))
  const checks = turn.checks.filter(
    one =>
      one.isFresh &&
      one.callId !== callId &&
      one.outcome !== 'running' &&
      !one.kinds.includes('ci'),
  )
  if (code.length > 0 && checks.length > 0) checkpoints.push({ checks, since: new Map() })
  if (checkpoints.length > MOST_CHECKPOINTS) checkpoints.shift()
  for (const { since } of checkpoints) noteEdits(since, code, new Set())
}

export function withChecksRenewed(turn: Turn, checkpoints: readonly Checkpoint[]): Turn {
  const back = checkpoints.findLast(({ since }) => since.keys().every(file => isBack(since, file)))
  if (!back) return turn
  const isNotIn = (checks: readonly Entry[]) => (one: Entry) =>
    checks.every(({ callId }) => callId !== one.callId)
  const fresh = turn.checks.filter(one => one.isFresh)
  const renewed = back.checks.filter(isNotIn(fresh))
  const outdated = turn.checks.filter(one => !one.isFresh).filter(isNotIn(renewed))
  return { ...turn, checks: atMost(MOST_CHECKS, [...outdated, ...renewed, ...fresh]) }
}
