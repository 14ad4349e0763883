import { counted, oneLine } from '@modyard/kit'

import type { Outcome } from './actions.js'
import { MAX_FILES } from './ledger.js'
import type { Pending } from './pending.js'

export const NOTHING_PENDING = 'No changes to review.'
const MAX_LISTED = 200
const MAX_OUTCOMES = 20

/** An outcome, with its file's name for the user. */
export type Named = Outcome & { name: string }

export function isSuccess({ kind }: Outcome): boolean {
  return /^(?:kept|reverted|rewound|removed|restored|stripped|undone)$/.test(kind)
}

function sentenceOf({ name, ids, kind, detail }: Named): string {
  const subject = ids ? `a hunk of ${name}` : name
  const sentences = {
    kept: `Kept ${subject}.`,
    reverted: `Reverted ${subject}.`,
    rewound: `Reverted ${name} to your version. Claude's earlier change overlaps your edit, and stays.`,
    removed: `Reverted ${name}: it was new, so it is removed.`,
    restored: `Reverted ${name}: it was deleted, and is back.`,
    stripped: `Reverted ${name}: it was new, and stays for the lines that you added or kept.`,
    undone: `Undid the revert of ${name}.`,
    overlap: `Your edit and Claude's overlap in ${subject}, so nothing was changed. Mend those lines by hand; other hunks can be reverted one by one.`,
    'not-held': `No copy of ${name} is held (it is too large, a link, or was not scanned), so nothing was changed.`,
    stale: `${name} has changed since it was shown, so nothing was done. Look again.`,
    'set-aside': `${name} has since been edited in the same lines, so nothing was changed. What it held before the revert is in ${detail}`,
    failed: `${name} failed: ${detail}.`,
  }
  return oneLine(sentences[kind])
}

function linesFrom(lines: readonly (string | false)[]): string {
  return lines.filter(Boolean).join('\n')
}

/** Whatever went wrong comes first, as a long report is cut. */
export function reportOf(outcomes: readonly Named[]): string {
  const shown = outcomes.toSorted((a, b) => Number(isSuccess(a)) - Number(isSuccess(b)))
  const rest = shown.splice(MAX_OUTCOMES)
  return linesFrom([
    ...shown.map(sentenceOf),
    rest.length > 0 &&
      `And ${rest.length} more, of which ${rest.filter(isSuccess).length} went through.`,
  ])
}

export function noteForModel(outcome: Named): string {
  const name = JSON.stringify(outcome.name)
  return outcome.kind === 'undone'
    ? `diff-review: the user undid a revert in ${name}, so that change of yours is back. Read the file again before you edit it.`
    : `diff-review: the user reverted ${outcome.ids ? 'part of ' : ''}your change to ${name}. Do not make it again unless asked, and read the file again before you edit it.`
}

export function andMore(count: number, noun: string): string {
  return `and ${counted(count, `more ${noun}`)}`
}

export function unlistedNote(count: number): string | false {
  return (
    count > 0 && `${counted(count, 'change')} past the limit of ${MAX_FILES} files went unrecorded.`
  )
}

function rowOf({ name, review, added, removed, tags, blocks }: Pending): string {
  const counts = review.kind === 'text' && `+${added} -${removed}`
  const hunks = blocks().length
  return [oneLine(name), counts, hunks > 1 && `${hunks} hunks`, tags].filter(Boolean).join('  ')
}

export function listOf(files: readonly Pending[], unlisted: number): string {
  if (files.length === 0) return NOTHING_PENDING
  return linesFrom([
    `${counted(files.length, 'file')} to review:`,
    ...files.slice(0, MAX_LISTED).map(file => `  ${rowOf(file)}`),
    files.length > MAX_LISTED && `  and ${files.length - MAX_LISTED} more`,
    unlistedNote(unlisted),
  ])
}

export function hunksOf(file: Pending): string {
  const shown = file
    .blocks()
    .slice(0, MAX_LISTED)
    .flatMap(({ patch, isShared, hiddenLines }, at) => [
      `Hunk ${at + 1}${isShared ? ', overlaps your edit' : ''}: ${patch}`,
      hiddenLines > 0 && andMore(hiddenLines, 'line'),
    ])
  return linesFrom([rowOf(file), ...shown])
}
