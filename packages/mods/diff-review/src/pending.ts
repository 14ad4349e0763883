import { mapInBatches, shownPath } from '@modyard/changes'
import type { Host } from '@modyard/kit'

import type { Book } from './book.js'
import { readFromDisk } from './disk.js'
import { settled } from './ledger.js'
import { type Review, reviewAfter } from './review.js'
import { type Summary, summaryOf } from './summary.js'

export type Pending = Summary & { path: string; name: string; review: Review; isByScript: boolean }

/**
 * A review with the user's later edits brought in. It stays out of the ledger, as they may not last:
 * another branch may be checked out, or the edit may be Claude's with its report still on the way.
 */
export type Glance = { of: Review; review: Review | undefined; version: number }

async function glanceAt($: Host, { ledger, glances }: Book, path: string): Promise<void> {
  const of = settled(ledger, path)?.review
  const last = glances.get(path)
  if (!of) return
  if (last?.of === of && last.version === (await $.fs.stat(path).catch(() => undefined))?.version)
    return
  const { content, version } = await readFromDisk($, path)
  glances.set(path, { of, review: reviewAfter(of, content, 'user'), version })
}

export async function lookAtFiles($: Host, book: Book): Promise<void> {
  for (const path of book.glances.keys())
    if (!book.ledger.entries.has(path)) book.glances.delete(path)
  await mapInBatches([...book.ledger.entries.keys()], path => glanceAt($, book, path))
}

/** The files to review as last looked at: by name, with what scripts wrote at the end. */
export function pendingIn({ ledger, glances, places }: Book): Pending[] {
  const files = [...ledger.entries.keys()].sort().flatMap(path => {
    const entry = settled(ledger, path)
    const glance = glances.get(path)
    const review = glance && glance.of === entry?.review ? glance.review : entry?.review
    if (!entry || !review) return []
    const { isByScript } = entry
    return {
      path,
      name: shownPath(places, path),
      review,
      isByScript,
      ...summaryOf(review, isByScript),
    }
  })
  return files.sort((a, b) => Number(a.isByScript) - Number(b.isByScript))
}
