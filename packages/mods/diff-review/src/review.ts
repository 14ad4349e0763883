import { ABSENT, type Content, isSameContent, textIn } from '@modyard/changes'

import { advance, type Author, type Hunk, type Marked, withHunksReverted } from './hunks.js'
import { sumOf } from './sum.js'

/** What Claude has done to one file, followed line by line. An absent file is one with no lines. */
export type TextReview = { kind: 'text'; marked: Marked; wasAbsent: boolean; isAbsent: boolean }

/** The same for a file that is, or was, no text. */
export type WholeReview = { kind: 'whole'; before: Content; after: Content; isShared: boolean }

export type Review = TextReview | WholeReview

export type Reverted =
  | { content: Content; rest: Review | undefined }
  | { obstacle: 'overlap' | 'not-held' }

export function hunksIn(review: Review): readonly Hunk[] {
  return review.kind === 'text' ? review.marked.hunks : []
}

export function idsOf(review: Review): Set<number> {
  return new Set(hunksIn(review).map(hunk => hunk.id))
}

/** The file as the review last knew it. */
export function contentOf(review: Review): Content {
  if (review.kind === 'whole') return review.after
  return review.isAbsent ? ABSENT : { kind: 'text', text: review.marked.text }
}

export function sizeOf(content: Content = ABSENT): number {
  return (content.kind === 'binary' ? content.base64 : (textIn(content) ?? '')).length
}

/** The characters that it holds: the file's, and those that Claude took out. */
export function sizeOfReview(review: Review): number {
  const earlier =
    review.kind === 'whole'
      ? sizeOf(review.before)
      : sumOf(review.marked.hunks, hunk => sumOf(hunk.removed, line => line.length))
  return earlier + sizeOf(contentOf(review))
}

/** The file with all of Claude's hunks taken back, shared or not. */
function baseOf(review: Review): Content {
  if (review.kind === 'whole') return review.before
  const { text } = withHunksReverted(review.marked, idsOf(review))
  return review.wasAbsent && text === '' ? ABSENT : { kind: 'text', text }
}

export function isShared(review: Review): boolean {
  return review.kind === 'whole' ? review.isShared : review.marked.hunks.some(hunk => hunk.isShared)
}

function unlessSettled(review: TextReview): Review | undefined {
  const { marked, wasAbsent, isAbsent } = review
  return marked.hunks.length > 0 || (marked.text === '' && wasAbsent !== isAbsent)
    ? review
    : undefined
}

export function reviewOf(before: Content): Review {
  const text = textIn(before)
  if (text === undefined) return { kind: 'whole', before, after: before, isShared: false }
  const isAbsent = before.kind === 'absent'
  return { kind: 'text', marked: { text, hunks: [], nextId: 1 }, wasAbsent: isAbsent, isAbsent }
}

/** The review once `author` has left `content` in the file, or `undefined` if nothing of Claude's remains. */
export function reviewAfter(review: Review, content: Content, author: Author): Review | undefined {
  const known = contentOf(review)
  const isUntouched =
    content.kind === 'unknown' ? known.kind === 'unknown' : isSameContent(known, content)
  if (author === 'user' && isUntouched) return review
  const isAbsent = content.kind === 'absent'
  // A file that the user has deleted has nothing of Claude's left in it.
  if (author === 'user' && isAbsent) return undefined
  const text = textIn(content)
  if (review.kind === 'text' && text !== undefined)
    return unlessSettled({ ...review, isAbsent, marked: advance(review.marked, text, author) })

  const isByUser = author === 'user'
  const before = !isByUser && isShared(review) ? known : baseOf(review)
  if (!isByUser && text !== undefined && textIn(before) !== undefined)
    return reviewAfter(reviewOf(before), content, author)
  return isSameContent(before, content)
    ? undefined
    : { kind: 'whole', before, after: content, isShared: isByUser }
}

export function kept(review: Review, ids: ReadonlySet<number>): Review | undefined {
  if (review.kind === 'whole') return undefined
  const hunks = review.marked.hunks.filter(hunk => !ids.has(hunk.id))
  return hunks.length > 0 ? { ...review, marked: { ...review.marked, hunks } } : undefined
}

/** The file without these hunks, or without all of Claude's work. */
export function reverted(review: Review, chosen?: ReadonlySet<number>): Reverted {
  if (review.kind === 'whole') {
    if (review.isShared) return { obstacle: 'overlap' }
    const isHeld = review.before.kind !== 'unknown' && review.after.kind !== 'unknown'
    return isHeld ? { content: review.before, rest: undefined } : { obstacle: 'not-held' }
  }
  const ids = chosen ?? idsOf(review)
  if (review.marked.hunks.some(hunk => hunk.isShared && ids.has(hunk.id)))
    return { obstacle: 'overlap' }
  const marked = withHunksReverted(review.marked, ids)
  const isLast = marked.hunks.length === 0
  const isAbsent = isLast && review.wasAbsent && marked.text === ''
  const rest: Review = { ...review, marked, isAbsent }
  return { content: contentOf(rest), rest: isLast ? undefined : rest }
}
