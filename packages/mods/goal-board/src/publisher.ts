import { createQueue, type Host } from '@modyard/kit'
import type { Timer } from 'claude-code'

import { isFinished } from './plan.js'
import { HEARTBEAT_MS, isStale, putRecord, readRecords, type SessionRecord } from './records.js'
import type { GoalBoard } from './register.js'

export type Publisher = {
  /** Writes the record shortly, off the path of whatever changed it. */
  publish: () => void
  /** The conversation is over: its record stays only if all its tasks are done. */
  leave: (signal: AbortSignal) => Promise<unknown>
  /** Takes the record off the board, as the mod is switched off. */
  withdraw: () => Promise<void>
  /** A conversation has begun, which may be the one that just left. */
  join: () => void
}

/** Long enough that a session's first request is out before the first write. */
const GATHER_MS = 250

/** Keeps this session's record on disk, and rewrites it each minute as a sign of life. */
export function createPublisher(
  $: Host,
  mod: GoalBoard,
  current: () => Promise<SessionRecord>,
): Publisher {
  const inOrder = createQueue()
  let gathering: Timer | undefined
  let left: string | undefined

  function inTurn(job: (record: SessionRecord) => unknown, signal?: AbortSignal): Promise<unknown> {
    return inOrder(async () => mod.isOn() && job(await current())).catch(
      (error: unknown) => signal?.aborted || mod.fault(error),
    )
  }

  function write(): Promise<unknown> {
    gathering = undefined
    return inTurn(
      record => record.id !== left && putRecord($, record, !isStale(record, record.seenAt)),
    )
  }

  $.clock.every(HEARTBEAT_MS, write)
  // Reading clears old files away, also for someone who never looks at the board.
  $.clock.after(HEARTBEAT_MS, () => inTurn(({ seenAt }) => readRecords($, seenAt)))
  return {
    publish: () => (gathering ??= $.clock.after(GATHER_MS, write)),
    // The host gives an ending little time. A record that is left behind expires, as after a kill.
    leave: signal =>
      inTurn(record => {
        left = record.id
        return putRecord($, { ...record, status: 'idle' }, isFinished(record))
      }, signal),
    withdraw: () => inOrder(async () => putRecord($, await current(), false)),
    join: () => (left = undefined),
  }
}
