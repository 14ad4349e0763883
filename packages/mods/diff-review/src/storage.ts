// A conversation's history on disk: each call appends what it added, and each decision the whole.
import { type Host, isRecord } from '@modyard/kit'
import {
  appendRecord,
  folderOf,
  readRecordTexts,
  replaceRecord,
  type Store,
} from '@modyard/snapshots'

import { add, type Addition, emptyHistory, type History, type Step } from './history.js'

type Whole = Omit<History, 'files'> & { files: [string, readonly Step[]][] }
type Saved = {
  version: number
  whole?: Whole
  added?: readonly Addition[]
  turn?: [number, string]
}

export type Storage = {
  store: Store
  key: string
  /** Values appended since the last whole one. */
  appended: number
}

const VERSION = 2
const MAX_APPENDED = 300

function savedIn(text: string): Saved | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return isRecord(value) && typeof value.version === 'number' ? (value as Saved) : undefined
  } catch {
    return undefined
  }
}

/** `undefined` if nothing was saved. What a damaged part held counts as someone else's work. */
export async function loadHistory(
  $: Host,
  storage: Storage,
  warn: (text: string) => void,
): Promise<History | undefined> {
  const values = (await readRecordTexts($, storage.store, storage.key)).map(savedIn)
  const folder = folderOf(storage.store, storage.key)
  if (values.some(saved => saved && saved.version > VERSION))
    throw new Error(`The review in ${folder} is from a newer release. Update diff-review.`)
  if (values.includes(undefined))
    warn(`Part of the review in ${folder} is damaged, so some changes are missing from it.`)
  let history = emptyHistory()
  for (const { whole, added = [], turn } of values.filter(saved => saved !== undefined)) {
    if (whole) history = { ...whole, files: new Map(whole.files) }
    if (turn) history.turns[turn[0] - 1] = turn[1]
    for (const addition of added) add(history, addition)
  }
  storage.appended = values.length
  return values.length > 0 ? history : undefined
}

export async function saveHistory($: Host, storage: Storage, history: History): Promise<void> {
  const whole = { ...history, files: [...history.files] }
  await replaceRecord($, storage.store, storage.key, { version: VERSION, whole } satisfies Saved)
  storage.appended = 0
}

/** `added` is already in `history`, as part of its last turn. */
export async function saveAdded(
  $: Host,
  storage: Storage,
  history: History,
  added: readonly Addition[],
): Promise<void> {
  if (storage.appended >= MAX_APPENDED) return saveHistory($, storage, history)
  const turn: Saved['turn'] = [history.turns.length, history.turns.at(-1) ?? '']
  // After a failure the next save is of the whole, which makes up for it.
  const count = storage.appended
  storage.appended = MAX_APPENDED
  await appendRecord($, storage.store, storage.key, {
    version: VERSION,
    added,
    turn,
  } satisfies Saved)
  storage.appended = count + 1
}
