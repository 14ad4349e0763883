import { configFolder, type Host, unlessMissing, writeAtomic } from '@modyard/kit'
import type { SessionState } from 'claude-code'

import type { Heading } from './goal.js'
import { isFinished, type Progress } from './plan.js'

/** What one session tells the others, in a file that it alone writes. */
export type SessionRecord = Heading &
  Progress & {
    version: 1
    id: string
    project: string
    status: SessionState['status']
    /** When it last did anything. */
    activeAt: number
    /** When it was last known to run. */
    seenAt: number
  }

export const HEARTBEAT_MS = 60_000
const DEAD_AFTER_MS = 150_000
const IDLE_LIMIT_MS = 12 * 3_600_000

export function isStale({ status, activeAt }: SessionRecord, now: number): boolean {
  return status !== 'busy' && now - activeAt > IDLE_LIMIT_MS
}

/** The record as the board shows it. A session that died stays only if its tasks were done. */
export function asShown(record: SessionRecord, now: number): SessionRecord | undefined {
  const isDead = now - record.seenAt > DEAD_AFTER_MS
  if (isDead && !isFinished(record)) return undefined
  const shown: SessionRecord = isDead ? { ...record, status: 'idle' } : record
  return isStale(shown, now) ? undefined : shown
}

/** Throws for a damaged file, or one in another release's format. */
export function parseRecord(text: string): SessionRecord {
  const record = JSON.parse(text) as SessionRecord
  const { version, project, goal, began = '', done, total, etaMs = 0, activeAt, seenAt } = record
  const isWhole =
    [project, goal, began].every(field => typeof field === 'string') &&
    [done, total, etaMs, activeAt, seenAt].every(Number.isFinite)
  if (version !== 1 || !isWhole) throw new Error('It is no record.')
  return record
}

async function folderOf($: Host): Promise<string> {
  return `${await configFolder($)}/modyard/goal-board`
}

/** Writes the session's file, or removes it. */
export async function putRecord($: Host, record: SessionRecord, isKept: boolean): Promise<void> {
  const path = `${await folderOf($)}/${record.id}.json`
  await (isKept ? writeAtomic($, path, JSON.stringify(record)) : unlessMissing($.fs.remove(path)))
}

/** The records to show. Deletes the files that no session has written for 12 hours. */
export async function readRecords($: Host, now: number): Promise<SessionRecord[]> {
  const folder = await folderOf($)
  const files = (await unlessMissing($.fs.list(folder))) ?? []
  const reads = files.map(async ({ name, mtimeMs }) => {
    const path = `${folder}/${name}`
    if (now - mtimeMs > IDLE_LIMIT_MS) return $.fs.remove(path).then(() => undefined)
    return name.endsWith('.json') && asShown(parseRecord(await $.fs.read(path)), now)
  })
  // A file that is damaged, or that another session has just removed, costs only its own row.
  return (await Promise.allSettled(reads)).flatMap(
    read => (read.status === 'fulfilled' && read.value) || [],
  )
}
