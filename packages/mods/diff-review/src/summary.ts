import { counted, printable } from '@modyard/kit'

import type { Hunk } from './hunks.js'
import { linesOf, withoutLineEnd } from './lines.js'
import {
  contentOf,
  hunksIn,
  isShared,
  type Review,
  sizeOf,
  sizeOfReview,
  type TextReview,
} from './review.js'
import { sumOf } from './sum.js'

/** Hunks that lie close together, shown and acted on as one. */
export type Block = {
  ids: ReadonlySet<number>
  isShared: boolean
  patch: string
  hiddenLines: number
}

export type Summary = {
  added: number
  removed: number
  /** `new`, `deleted`, `binary` and the like. */
  tags: string
  /** Empty for a file that gets a summary row only. */
  blocks: () => Block[]
}

const CONTEXT = 2
/** A longer text gets a summary row. */
const MAX_SHOWN_TEXT = 500_000
const MAX_BLOCK_LINES = 200
/** A line's first 400 characters, and its sign. */
const MAX_ROW_LENGTH = 401

function rowOf(signed: string): string {
  const bare = withoutLineEnd(signed)
  return printable(bare.length > MAX_ROW_LENGTH ? `${bare.slice(0, MAX_ROW_LENGTH)}…` : bare)
}

/** `shift` is how many lines longer the earlier hunks have made the file. */
function blockOf(lines: readonly string[], hunks: readonly Hunk[], shift: number): Block {
  const from = Math.max(0, (hunks[0]?.start ?? 0) - CONTEXT)
  const all: string[] = []
  let at = from
  function add(sign: string, part: readonly string[]): void {
    for (const line of part) all.push(sign + line)
  }
  for (const { start, end, removed } of hunks) {
    add(' ', lines.slice(at, start))
    add('-', removed)
    add('+', lines.slice(start, end))
    at = end
  }
  add(' ', lines.slice(at, at + CONTEXT))
  const shown = all.slice(0, MAX_BLOCK_LINES)
  const range = (first: number, without: string): string => {
    const count = shown.filter(row => row[0] !== without).length
    return `${count === 0 ? first : first + 1},${count}`
  }
  return {
    ids: new Set(hunks.map(hunk => hunk.id)),
    isShared: hunks.some(hunk => hunk.isShared),
    patch: `@@ -${range(from - shift, '+')} +${range(from, '-')} @@\n${shown.map(rowOf).join('\n')}`,
    hiddenLines: all.length - shown.length,
  }
}

function blocksOf({ marked }: TextReview): Block[] {
  const lines = linesOf(marked.text)
  const blocks: Block[] = []
  let near: Hunk[] = []
  let shift = 0
  for (const [at, hunk] of marked.hunks.entries()) {
    near.push(hunk)
    if ((marked.hunks[at + 1]?.start ?? Infinity) - hunk.end <= 2 * CONTEXT) continue
    blocks.push(blockOf(lines, near, shift))
    shift += sumOf(near, ({ start, end, removed }) => end - start - removed.length)
    near = []
  }
  return blocks
}

function shownSize(bytes: number): string {
  if (bytes < 1000) return counted(bytes, 'byte')
  return bytes < 1_000_000
    ? `${Math.round(bytes / 1000)} kB`
    : `${(bytes / 1_000_000).toFixed(1)} MB`
}

function kindOf(review: Review): string | false {
  if (review.kind === 'text') return sizeOfReview(review) > MAX_SHOWN_TEXT && 'too large to show'
  const { before, after } = review
  if (before.kind === 'unknown' || after.kind === 'unknown') return 'no copy held'
  const content = after.kind === 'absent' ? before : after
  const bytes =
    content.kind === 'binary'
      ? Math.floor((content.base64.replace(/=+$/, '').length * 3) / 4)
      : sizeOf(content)
  return `binary, ${shownSize(bytes)}`
}

export function summaryOf(review: Review, isByScript?: boolean): Summary {
  const isText = review.kind === 'text'
  const kind = kindOf(review)
  const tags = [
    (isText ? review.wasAbsent : review.before.kind === 'absent') && 'new',
    contentOf(review).kind === 'absent' && 'deleted',
    kind,
    isShared(review) && 'overlaps your edit',
    isByScript && 'during a script',
  ]
  return {
    added: sumOf(hunksIn(review), hunk => hunk.end - hunk.start),
    removed: sumOf(hunksIn(review), hunk => hunk.removed.length),
    tags: tags.filter(Boolean).join(', '),
    blocks: () => (isText && !kind ? blocksOf(review) : []),
  }
}
