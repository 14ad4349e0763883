import { ABSENT, type Content, isSameContent, textIn } from '@modyard/changes'

import {
  advance,
  type Author,
  type Hunk,
  type Marked,
  unmarked,
  withHunksKept,
  withHunksReverted,
} from './hunks.js'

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

/** The file with all of Claude's hunks taken back, shared or not. */
function baseOf(review: Review): Content {
  if (review.kind === 'whole') return review.before
  const { text } = withHunksReverted(review.marked, idsOf(review))
  return review.wasAbsent && text === '' ? ABSENT : { kind: 'text', text }
}

export function isShared(review: Review): boolean {
  return review.kind === 'whole' ? review.isShared : review.marked.hunks.some(hunk => hunk.isShared)
}

function unlessSettled(review: Review): Review | undefined {
  if (review.kind === 'whole')
    return isSameContent(review.before, review.after) ? undefined : review
  const { marked, wasAbsent, isAbsent } = review
  return marked.hunks.length > 0 || (marked.text === '' && wasAbsent !== isAbsent)
    ? review
    : undefined
}

export function reviewOf(before: Content): Review {
  const text = textIn(before)
  if (text === undefined) return { kind: 'whole', before, after: before, isShared: false }
  const isAbsent = before.kind === 'absent'
  return { kind: 'text', marked: unmarked(text), wasAbsent: isAbsent, isAbsent }
}

/** The review once `author` has left `content` in the file, or `undefined` if nothing of Claude's remains. */
export function reviewAfter(review: Review, content: Content, author: Author): Review | undefined {
  const known = contentOf(review)
  const isUntouched =
    isSameContent(known, content) || (known.kind === 'unknown' && content.kind === 'unknown')
  if (author === 'user' && isUntouched) return review
  const text = textIn(content)
  if (review.kind === 'whole' || text === undefined) {
    if (author === 'user') {
      return content.kind === 'absent'
        ? undefined
        : unlessSettled({ kind: 'whole', before: baseOf(review), after: content, isShared: true })
    }
    const before = isShared(review) ? known : baseOf(review)
    if (text !== undefined && textIn(before) !== undefined)
      return reviewAfter(reviewOf(before), content, author)
    return unlessSettled({ kind: 'whole', before, after: content, isShared: false })
  }
  const isAbsent = content.kind === 'absent'
  // A file that the user has deleted has nothing of Claude's left in it.
  if (isAbsent && author === 'user') return undefined
  return unlessSettled({ ...review, isAbsent, marked: advance(review.marked, text, author) })
}

export function kept(review: Review, ids: ReadonlySet<number>): Review | undefined {
  if (review.kind === 'whole') return undefined
  const marked = withHunksKept(review.marked, ids)
  return marked.hunks.length > 0 ? { ...review, marked } : undefined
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
