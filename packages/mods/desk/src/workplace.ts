import { type DeskHome, LAYOUT } from '@modyard/desk-home'
import type { GitResult } from '@modyard/git'
import { messageOf, type Paths } from '@modyard/kit'

/** What changing a desk takes, as the host and Node both offer it. Folders are made as needed. */
export type Hands = {
  /** Of several callers, in any process, one gets `true`. */
  create: (path: string, text: string) => Promise<boolean>
  /** `change` gets the text without a byte order mark, and returns `undefined` to write nothing. */
  update: (path: string, change: (text: string | undefined) => string | undefined) => Promise<void>
  move: (from: string, to: string) => Promise<void>
  remove: (path: string) => Promise<void>
  git: (folder: string, args: string[], stdin?: string) => Promise<GitResult>
  now: () => Promise<number>
  sleep: (ms: number) => Promise<void>
}

/** What is remembered of files, so that those that have not changed are not read again. */
export type Caches = Required<Pick<DeskHome, 'known'>> & { gistLengths: Map<string, number> }

export type Workplace = DeskHome & Caches & { hands: Hands; paths: Paths }

export function emptyCaches(): Caches {
  return { known: new Map(), gistLengths: new Map() }
}

/** The largest file that is read whole or edited. */
export const MAX_FILE_BYTES = 4_000_000
export const GIT_TIMEOUT_MS = 60_000

const ABANDONED_MS = 5000
const PAUSE_MS = 20
const MAX_PAUSES = 400
/** Few enough that other sessions hardly wait for the lock. */
const FILES_A_LOCK = 50

/** Removes a lock whose holder was killed. A second lock keeps two waiters from both doing so. */
async function clearIfAbandoned({ disk, hands }: Workplace, lock: string): Promise<void> {
  const since = (await disk.stat(lock))?.mtimeMs
  if (since === undefined || Math.abs((await hands.now()) - since) < ABANDONED_MS) return
  const claim = `${lock}.${Math.round(since)}`
  if (!(await hands.create(claim, ''))) return
  if ((await disk.stat(lock))?.mtimeMs === since) await hands.remove(lock)
  await hands.remove(claim)
}

/** Runs a short change while no other session, and no command line, changes this desk. */
export async function alone<T>(place: Workplace, change: () => Promise<T>): Promise<T> {
  const lock = `${place.home}/${LAYOUT.local}/lock`
  for (let pauses = 0; !(await place.hands.create(lock, '')); pauses++) {
    if (pauses === MAX_PAUSES) throw new Error(`another session keeps ${lock}. Try again.`)
    await clearIfAbandoned(place, lock)
    await place.hands.sleep(PAUSE_MS)
  }
  try {
    return await change()
  } finally {
    await place.hands.remove(lock)
  }
}

/** Edits one file beneath the home. */
export function edit(
  place: Workplace,
  path: string,
  change: Parameters<Hands['update']>[1],
): Promise<void> {
  return alone(place, () => place.hands.update(`${place.home}/${path}`, change))
}

/** Changes many files, several side by side. Gives the reason for each that failed. */
export async function changeEach(
  place: Workplace,
  paths: readonly string[],
  change: (path: string) => Promise<void>,
): Promise<Map<string, string>> {
  const faults = new Map<string, string>()
  const attempt = (path: string): Promise<unknown> =>
    change(path).catch((error: unknown) => faults.set(path, messageOf(error)))
  for (let at = 0; at < paths.length; at += FILES_A_LOCK)
    await alone(place, () => Promise.all(paths.slice(at, at + FILES_A_LOCK).map(attempt)))
  return faults
}

/** `a.md`, then `a-2.md`, `a-3.md`: the first that is not on the disk or in `claimed`, which it joins. */
export async function freePath(
  { home, disk }: Workplace,
  wanted: string,
  claimed = new Set<string>(),
): Promise<string> {
  const keyOf = (path: string): string => path.normalize().toLowerCase()
  let path = wanted
  for (let nth = 2; (await disk.stat(`${home}/${path}`)) || claimed.has(keyOf(path)); nth++) {
    path = wanted.replace(/(?:\.[^./]+)?$/, ending => `-${nth}${ending}`)
  }
  claimed.add(keyOf(path))
  return path
}
