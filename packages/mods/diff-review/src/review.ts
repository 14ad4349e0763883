// One file's chosen steps, folded into the hunks that are left of them.
import { isSameVersion, type Version } from '@modyard/snapshots'

import type { Step } from './history.js'
import {
  advance,
  type Author,
  type Hunk,
  type Marked,
  overlap,
  withHunksReverted,
} from './hunks.js'

/** A file that is no text, or whose text is not needed, is known by its version alone. */
export type Content =
  | { kind: 'absent' }
  | { kind: 'text'; text: string }
  | { kind: 'whole'; version: Version }

/** What Claude has done to one file, followed line by line. An absent file is one with no lines. */
export type TextReview = { kind: 'text'; marked: Marked; wasAbsent: boolean; isAbsent: boolean }

/** The same for a file that is, or was, no text. */
export type WholeReview = { kind: 'whole'; before: Content; after: Content; isShared: boolean }

export type Review = TextReview | WholeReview

export const ABSENT: Content = { kind: 'absent' }

export function textIn(content: Content): string | undefined {
  return content.kind === 'whole' ? undefined : content.kind === 'text' ? content.text : ''
}

function isSameContent(a: Content, b: Content): boolean {
  if (a.kind === 'whole') return b.kind === 'whole' && isSameVersion(a.version, b.version)
  return a.kind === b.kind && textIn(a) === textIn(b)
}

export function hunksIn(review: Review | undefined): readonly Hunk[] {
  return review?.kind === 'text' ? review.marked.hunks : []
}

export function idsOf(review: Review | undefined): Set<number> {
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

function unlessSettled(review: TextReview): Review | undefined {
  const { marked, wasAbsent, isAbsent } = review
  return marked.hunks.length > 0 || (marked.text === '' && wasAbsent !== isAbsent)
    ? review
    : undefined
}

function reviewOf(before: Content, wasAbsent = before.kind === 'absent'): Review {
  const text = textIn(before)
  if (text === undefined) return { kind: 'whole', before, after: before, isShared: false }
  const marked = { text, hunks: [], nextId: 1 }
  return { kind: 'text', marked, wasAbsent, isAbsent: before.kind === 'absent' }
}

/** The review once `author` has left `content` in the file, or `undefined` if nothing of Claude's remains. */
function reviewAfter(review: Review, content: Content, author: Author): Review | undefined {
  const known = contentOf(review)
  const isByUser = author === 'user'
  if (isByUser && isSameContent(known, content)) return review
  const isAbsent = content.kind === 'absent'
  // A file that the user has deleted has nothing of Claude's left in it.
  if (isByUser && isAbsent) return undefined
  const text = textIn(content)
  if (review.kind === 'text' && text !== undefined)
    return unlessSettled({ ...review, isAbsent, marked: advance(review.marked, text, author) })

  const before = !isByUser && isShared(review) ? known : baseOf(review)
  if (!isByUser && text !== undefined && textIn(before) !== undefined)
    return reviewAfter(reviewOf(before), content, author)
  return isSameContent(before, content)
    ? undefined
    : { kind: 'whole', before, after: content, isShared: isByUser }
}

/** The file without these hunks, or without all of Claude's work. `undefined` where the user's overlaps it. */
export function reverted(
  review: Review,
  chosen?: ReadonlySet<number>,
): { content: Content; rest: Review | undefined } | undefined {
  if (review.kind === 'whole')
    return review.isShared ? undefined : { content: review.before, rest: undefined }
  const ids = chosen ?? idsOf(review)
  if (review.marked.hunks.some(hunk => hunk.isShared && ids.has(hunk.id))) return undefined
  const marked = withHunksReverted(review.marked, ids)
  const isLast = marked.hunks.length === 0
  const rest: Review = {
    ...review,
    marked,
    isAbsent: isLast && review.wasAbsent && marked.text === '',
  }
  return { content: contentOf(rest), rest: isLast ? undefined : rest }
}

function afterMark(
  review: Review,
  { kind, ranges }: NonNullable<Step['mark']>,
): Review | undefined {
  if (review.kind === 'whole') return review
  // Both lists are in order, so one pass finds the hunks that meet a range.
  let next = 0
  const { met = [], missed = [] } = Object.groupBy(review.marked.hunks, hunk => {
    while ((ranges[next]?.end ?? Infinity) < hunk.start) next++
    return ranges.slice(next, next + 3).some(range => overlap(range, hunk)) ? 'met' : 'missed'
  })
  if (kind === 'reverted')
    return reverted(review, new Set(met.flatMap(hunk => (hunk.isShared ? [] : hunk.id))))?.rest
  const hunks = kind === 'kept' ? missed : met
  return hunks.length > 0 ? { ...review, marked: { ...review.marked, hunks } } : undefined
}

/** Steps that follow on from each other, as one. Only the ends of a run are ever read. */
export function runsOf(steps: readonly Step[]): Step[] {
  const runs: Step[] = []
  for (const step of steps) {
    const last = runs.at(-1)
    const joins =
      last && !last.mark && !last.hunks && !step.mark && isSameVersion(last.after, step.before)
    if (joins) runs[runs.length - 1] = { ...last, after: step.after }
    else runs.push(step)
  }
  return runs
}

/** What is left of these runs in a file that now holds `now`. */
export function foldRuns(
  runs: readonly Step[],
  now: Content,
  read: (version: Version | undefined) => Content,
): Review | undefined {
  let review: Review | undefined
  for (const { before, after, mark, hunks, isInNewFile } of runs) {
    review &&= reviewAfter(review, read(mark ? after : before), 'user')
    if (mark) review &&= afterMark(review, mark)
    else if (hunks) {
      const text = textIn(read(after))
      const nextId = hunks.reduce((most, { id }) => Math.max(most, id), 0) + 1
      if (text !== undefined)
        review = unlessSettled({
          kind: 'text',
          marked: { text, hunks, nextId },
          wasAbsent: !before,
          isAbsent: !after,
        })
    } else
      review = reviewAfter(
        review ?? reviewOf(read(before), !before || isInNewFile),
        read(after),
        'claude',
      )
  }
  return review && reviewAfter(review, now, 'user')
}

/** The file with a revert taken back and later edits left in, or `undefined` where they overlap. */
export function withoutRevert(from: Content, to: Content, current: Content): Content | undefined {
  if (isSameContent(current, to) || (current.kind === 'text' && current.text === '')) return from
  if (current.kind === 'absent') return undefined
  const made = reviewAfter(reviewOf(from), to, 'claude')
  const left = made && reviewAfter(made, current, 'user')
  return left ? reverted(left)?.content : current
}
