import { counted, oneLine, printable } from '@modyard/kit'

import type { Hunk } from './hunks.js'
import { linesOf, withoutLineEnd } from './lines.js'
import type { Pending } from './pending.js'
import { contentOf, hunksIn, isShared, type TextReview } from './review.js'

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

export function sumOf<T>(items: readonly T[], sizeOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + sizeOf(item), 0)
}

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

/** Why a file gets no hunks. */
function kindOf({ review, isSkimmed, now, chosen }: Pending): string | false {
  if (!review || isSkimmed) return false
  if (review.kind === 'text') {
    const removed = sumOf(review.marked.hunks, hunk => sumOf(hunk.removed, line => line.length))
    return review.marked.text.length + removed > MAX_SHOWN_TEXT && 'too large to show'
  }
  const versions = [now, chosen[0]?.before].filter(version => version !== undefined)
  if (versions.some(version => !version.id)) return 'no copy held'
  if (versions.some(version => version.isLink)) return 'link'
  const bytes = Number.parseInt(versions[0]?.stamp ?? '', 10)
  if (Number.isNaN(bytes)) return 'binary'
  return `${bytes > 4_000_000 ? 'too large to show' : 'binary'}, ${shownSize(bytes)}`
}

export function summaryOf(file: Pending): Summary {
  const { review, originName } = file
  const kind = kindOf(file)
  const isNew =
    review && (review.kind === 'text' ? review.wasAbsent : review.before.kind === 'absent')
  const tags = [
    isNew ? 'new' : originName && `moved from ${oneLine(originName)}`,
    review && contentOf(review).kind === 'absent' && 'deleted',
    kind,
    review && isShared(review) && 'overlaps another edit',
  ]
  return {
    added: sumOf(hunksIn(review), hunk => hunk.end - hunk.start),
    removed: sumOf(hunksIn(review), hunk => hunk.removed.length),
    tags: tags.filter(Boolean).join(', '),
    blocks: () => (review?.kind === 'text' && !kind ? blocksOf(review) : []),
  }
}
