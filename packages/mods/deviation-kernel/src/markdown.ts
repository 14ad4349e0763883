import { blocksOf as codeBlocksOf } from '@modyard/markdown'

import { type Column, columnsOf, isRuler, itemOf } from './table.js'

/** A heading, list item or line of prose, with the lines that it wraps onto. */
export type Block = {
  /** A row of a table of refusals is an `item`. */
  kind: 'heading' | 'item' | 'prose' | 'code' | 'row'
  /** The first and last line, counted from 1. */
  line: number
  lastLine: number
  /** A heading's level, or the indent of anything else. */
  depth: number
  /** Without its bullet or hashes; wrapped lines are joined by a line feed. */
  text: string
}

const LINE_BREAK = /\r\n?|\n/

const BULLET = /^(?:(?:[-*+•–]|\d+\\?[.)])\s+|[-•](?=R\d))(?:\[[ xX]\]\s+)?/

/** Blanks HTML comments and keeps their lines. One in the middle of a line may be a tell, and stays. */
export function withoutComments(text: string): string[] {
  const lines = text.split(LINE_BREAK)
  const lastEnd = lines.findLastIndex(line => line.includes('-->'))
  let isInComment = false
  return lines.map((line, index) => {
    isInComment ||= index <= lastEnd && line.trimStart().startsWith('<!--')
    if (!isInComment) return line.replace(/\s<!--(?:(?!<!--).)*-->\s*$/, '')
    const end = line.indexOf('-->')
    isInComment = end < 0
    return isInComment ? '' : line.slice(end + 3)
  })
}

/** `startsAnew` picks the lines that begin a block though they have no bullet and follow `above`. */
export function blocksOf(
  lines: string[],
  startsAnew: (text: string, above?: string) => boolean,
): Block[] {
  const blocks: Block[] = []
  // A fence that nothing closes would hide the rest of the file.
  const fences = codeBlocksOf(lines.join('\n')).filter(
    ({ kind, isClosed }) => kind === 'fenced' && isClosed,
  )
  // Front matter may hold a list, which is none of refusals.
  const matterEnd =
    lines[0]?.trim() === '---' && /^\w+:/.test(lines[1] ?? '') ? lines.indexOf('---', 1) : -1
  let columns: Column[] | undefined
  for (const [index, raw] of lines.entries()) {
    const text = raw.replace(/^\s*(?:>\s*)*/, '').trimEnd()
    const at = { line: index + 1, lastLine: index + 1, depth: raw.search(/\S/) }
    const last = blocks.at(-1)
    const open = last?.lastLine === index ? last : undefined
    const hashes = /^#+/.exec(text)?.[0].length
    if (at.line > (fences[0]?.lastLine ?? Infinity)) fences.shift()
    const [fence] = fences
    if (!text.includes('|')) columns = undefined
    if (
      !text ||
      index <= matterEnd ||
      isRuler(text) ||
      at.line === fence?.line ||
      at.line === fence?.lastLine
    )
      continue
    if (fence && at.line > fence.line) blocks.push({ ...at, kind: 'code', text })
    else if (isRuler(lines[index + 1] ?? '')) columns = columnsOf(text)
    else if (columns || /^\| ?R\d/.test(text)) {
      const item = columns && itemOf(columns, text)
      blocks.push({ ...at, kind: item ? 'item' : 'row', text: item ?? text })
    } else if (/^(?:-{3,}|={3,}|\*{3,})$/.test(text)) {
      if (open?.kind === 'prose' && !startsAnew(open.text)) {
        Object.assign(open, { kind: 'heading', depth: text.startsWith('=') ? 1 : 2 })
      }
    } else if (hashes && (at.depth < 2 || text[hashes] === ' ')) {
      blocks.push({ ...at, kind: 'heading', depth: hashes, text: text.slice(hashes).trim() })
    } else if (BULLET.test(text))
      blocks.push({ ...at, kind: 'item', text: text.replace(BULLET, '') })
    else if (open && open.kind !== 'heading' && !startsAnew(text, open.text)) {
      open.text += `\n${text}`
      open.lastLine = at.line
    } else blocks.push({ ...at, kind: 'prose', text })
  }
  return blocks
}
