import { type DeskHome, LAYOUT } from './home.js'

/** From this many days after a sync, the next one is due. */
export const SYNC_DUE_DAYS = 3
export const HISTORY_VERSION = 1
export const RUN_VERSION = 1
const DURATIONS_KEPT = 20

/** `.desk/sync.json`: what finished syncs left behind. */
export type History = {
  version: number
  /** When the last one finished, as an ISO time. */
  last?: string
  durationsMs: number[]
  /** Marks of the lessons in the feedback log that have been compiled. */
  lessons: string[]
}

/** What `.desk/local/run.json` tells any reader about the newest sync, finished or not. */
export type Run = {
  version: number
  startedAt: number
  /** Paths of the tasks that were open at the start. */
  wasOpen: string[]
  compiled: { sessions: number; lessons: number; inbox: number }
  fixed: number
}

/** A record of another format, or a damaged one, is an error: it is never written over. */
export function parseRecord<T>(
  text: string | undefined,
  path: string,
  version: number,
): T | undefined {
  if (!text?.trim()) return undefined
  let record: { version?: unknown } | null
  try {
    record = JSON.parse(text.trim()) as typeof record
  } catch {
    throw new Error(`${path} is not JSON. Mend it or delete it.`)
  }
  if (record?.version === version) return record as T
  throw new Error(
    `${path} is in format ${String(record?.version)}, and this release reads format ${version}. Update the plugin.`,
  )
}

export async function historyOf({ home, disk }: DeskHome): Promise<History> {
  const held = parseRecord<History>(
    await disk.read(`${home}/${LAYOUT.history}`),
    LAYOUT.history,
    HISTORY_VERSION,
  )
  return { version: HISTORY_VERSION, durationsMs: [], lessons: [], ...held }
}

export async function runOf<T extends Run = Run>({ home, disk }: DeskHome): Promise<T | undefined> {
  return parseRecord<T>(await disk.read(`${home}/${LAYOUT.run}`), LAYOUT.run, RUN_VERSION)
}

/** One of agent-kevin's own records. They are only read, and one that cannot be counts as absent. */
export async function kevinRecord<T>({ home, disk }: DeskHome, path: string): Promise<Partial<T>> {
  try {
    return { ...(JSON.parse((await disk.read(`${home}/${path}`))?.trim() ?? '{}') as T) }
  } catch {
    return {}
  }
}

/** When a sync last finished, whether desk's or agent-kevin's. */
export async function lastSyncOf(desk: DeskHome): Promise<number | undefined> {
  const [{ last }, { sync }] = await Promise.all([
    historyOf(desk),
    kevinRecord<{ sync: string }>(desk, LAYOUT.kevinCadence),
  ])
  const times = [last, sync].map(stamp => Date.parse(stamp ?? '')).filter(Number.isFinite)
  return times.length > 0 ? Math.max(...times) : undefined
}

export function withDuration(durationsMs: readonly number[], ms: number): number[] {
  return [...durationsMs, ms].slice(-DURATIONS_KEPT)
}

/** The median, so that one run left waiting over lunch does not count. */
export function usualDuration(durationsMs: readonly number[]): number | undefined {
  const sorted = durationsMs.toSorted((a, b) => a - b)
  const [low, high] = [Math.floor, Math.ceil].map(round => sorted[round((sorted.length - 1) / 2)])
  return low === undefined || high === undefined ? undefined : (low + high) / 2
}
