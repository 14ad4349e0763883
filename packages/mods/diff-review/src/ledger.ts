import { type Change, type Content, isSameContent } from '@modyard/changes'

import { contentOf, type Review, reviewAfter, reviewOf, sizeOf, sizeOfReview } from './review.js'
import { sumOf } from './sum.js'

export type Entry = {
  review: Review
  /** What Claude has made of the file since `review`. Diffing waits until someone looks, or the user edits. */
  latest?: Content
  /** The permission bits that it had when it was deleted. */
  mode?: number
  /** Some of it changed while a command ran that did not name the file. */
  isByScript: boolean
}

export type Revert = {
  path: string
  from: Content
  to: Content
  mode?: number
  isByScript: boolean
}

/** One conversation's unreviewed changes, by path, and the reverts to undo: a batch for each command or press, oldest first. */
export type Ledger = { entries: Map<string, Entry>; reverts: Revert[][]; unlisted: number }

export const MAX_FILES = 5000
/** In characters, for the entries and again for the reverts. */
export const MAX_HELD = 32_000_000
const MAX_BATCHES = 100
const UNKNOWN: Content = { kind: 'unknown' }

export function emptyLedger(): Ledger {
  return { entries: new Map(), reverts: [], unlisted: 0 }
}

export function setReview(
  ledger: Ledger,
  path: string,
  entry: Omit<Entry, 'review'>,
  review: Review | undefined,
): void {
  if (review) ledger.entries.set(path, { ...entry, review, latest: undefined })
  else ledger.entries.delete(path)
}

/** The file's entry with all of Claude's work diffed in, and then the user's if the file now holds `current`. */
export function settled(ledger: Ledger, path: string, current?: Content): Entry | undefined {
  const entry = ledger.entries.get(path)
  if (!entry || (!entry.latest && !current)) return entry
  const own = entry.latest ? reviewAfter(entry.review, entry.latest, 'claude') : entry.review
  setReview(ledger, path, entry, own && current ? reviewAfter(own, current, 'user') : own)
  return ledger.entries.get(path)
}

function recordOne(
  ledger: Ledger,
  { path, before, after, mode, isNamed }: Omit<Change, 'kind'>,
): void {
  const held = ledger.entries.get(path)
  const isInStep = held && isSameContent(held.latest ?? contentOf(held.review), before)
  const entry: Entry = (isInStep ? held : settled(ledger, path, before)) ?? {
    review: reviewOf(before),
    isByScript: false,
  }
  ledger.entries.set(path, {
    ...entry,
    latest: after,
    isByScript: entry.isByScript || !isNamed,
    mode: mode ?? entry.mode,
  })
}

export function record(ledger: Ledger, changes: readonly Omit<Change, 'kind'>[]): void {
  let held: number | undefined
  for (const change of changes) {
    if (ledger.entries.has(change.path)) recordOne(ledger, change)
    else if (ledger.entries.size >= MAX_FILES) ledger.unlisted++
    else {
      const weight = sizeOf(change.before) + sizeOf(change.after)
      held ??= sumOf(
        ledger.entries.values(),
        entry => sizeOfReview(entry.review) + sizeOf(entry.latest),
      )
      const fits = held + weight <= MAX_HELD
      if (fits) held += weight
      recordOne(ledger, fits ? change : { ...change, before: UNKNOWN, after: UNKNOWN })
    }
  }
}

/** The newest batch always stays, whatever its size. */
export function withBatch(batches: readonly Revert[][], batch: Revert[]): Revert[][] {
  let held = 0
  const all = [...batches.slice(1 - MAX_BATCHES), batch]
  const lastTooMany = all.findLastIndex(reverts => {
    held += sumOf(reverts, ({ from, to }) => sizeOf(from) + sizeOf(to))
    return held > MAX_HELD && reverts !== batch
  })
  return all.slice(lastTooMany + 1)
}
