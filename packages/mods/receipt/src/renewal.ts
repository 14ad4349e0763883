// A result stands again once every file that was changed after it is back as it saw it.
import { type Histories, isBack, noteEdits } from './changed.js'
import type { Edit } from './edits.js'
import { isCode } from './files.js'
import type { Entry, Turn } from './turn.js'

/** What has happened to the code since each call whose checks stood before the first of these edits. */
export type EditsSince = Map<string, Histories>

const sawThisCode = ({ isFresh, outcome, kinds }: Entry): boolean =>
  isFresh && outcome !== 'running' && !kinds.includes('ci')

/** `turn` is as it was before the edits. */
export function noteEditsSince(since: EditsSince, { checks }: Turn, edits: readonly Edit[]): void {
  const calls = Map.groupBy(checks, ({ callId }) => callId)
  for (const callId of since.keys()) if (!calls.has(callId)) since.delete(callId)
  for (const [callId, own] of calls) if (own.every(sawThisCode)) since.set(callId, new Map())
  const code = edits.filter(({ file, from = file }) => isCode(file) || isCode(from))
  for (const histories of since.values()) noteEdits(histories, code, new Set())
}

export function withChecksRenewed(turn: Turn, since: EditsSince): Turn {
  const checks = turn.checks.map(check => {
    const histories = since.get(check.callId)
    const isAsItSaw = histories?.size && histories.keys().every(file => isBack(histories, file))
    return isAsItSaw ? { ...check, isFresh: true, stillBacks: undefined, since: undefined } : check
  })
  return { ...turn, checks }
}
