import { createQueue, type Host } from '@modyard/kit'

import { isFinished } from './plan.js'
import { HEARTBEAT_MS, isStale, putRecord, type SessionRecord, sweepRecords } from './records.js'
import type { GoalBoard } from './register.js'

export type Publisher = {
  /** Writes the record shortly, off the path of whatever changed it. */
  publish: () => void
  /** The conversation is over: its record stays only if all its tasks are done. */
  leave: () => Promise<void>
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
  let isPending = false
  let hasSwept = false
  let left: string | undefined

  function inTurn(job: (record: SessionRecord) => Promise<void>): Promise<void> {
    return inOrder(async () => (mod.isOn() ? job(await current()) : undefined)).catch(mod.fault)
  }

  async function write(record: SessionRecord): Promise<void> {
    if (record.id !== left) await putRecord($, record, !isStale(record, record.seenAt))
  }

  async function leave(record: SessionRecord): Promise<void> {
    left = record.id
    await putRecord($, { ...record, status: 'idle' }, isFinished(record))
  }

  async function beat(record: SessionRecord): Promise<void> {
    await write(record)
    if (hasSwept) return
    hasSwept = true
    await sweepRecords($, record.seenAt)
  }

  function publish(): void {
    if (isPending) return
    isPending = true
    $.clock.after(GATHER_MS, () => {
      isPending = false
      return inTurn(write)
    })
  }

  $.clock.every(HEARTBEAT_MS, () => inTurn(beat))
  return {
    publish,
    leave: () => inTurn(leave),
    withdraw: () => inOrder(async () => putRecord($, await current(), false)),
    join: () => (left = undefined),
  }
}
