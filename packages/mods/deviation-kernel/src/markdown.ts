import { blocksOf as codeBlocksOf } from '@modyard/markdown'

import { type Column, columnsOf, isRuler, itemOf } from './table.js'

/** A heading, list item or line of prose, with the lines that it wraps onto. */
export type Block = {
  /** A row of a table of refusals is an `item`. */
  kind: 'heading' | 'item' | 'prose' | 'code' | 'row'
  /** Its first line, counted from 1. */
  line: number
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
  const matterEnd = /^--- *\n(?=\w+:)(?:(?!tells:)[^])*?\n---/.test(lines.join('\n'))
    ? lines.indexOf('---', 1)
    : -1
  let columns: Column[] | undefined
  let above: Block | undefined
  for (const [index, raw] of lines.entries()) {
    const text = raw.replace(/^\s*(?:>\s*)*/, '').trimEnd()
    const line = index + 1
    const add = (kind: Block['kind'], own = text, depth = raw.search(/\S/)): number =>
      blocks.push((above = { kind, line, depth, text: own }))
    const open = above
    above = undefined
    const hashes = /^#+/.exec(text)?.[0].length
    const fence = fences.find(each => each.line <= line && line <= each.lastLine)
    if (!text.includes('|')) columns = undefined
    if (!text || index <= matterEnd || isRuler(text)) continue
    if (fence) {
      if (fence.line < line && line < fence.lastLine) add('code')
    } else if (isRuler(lines[line] ?? '')) columns = columnsOf(text)
    else if (columns || /^\| ?R\d/.test(text)) {
      const item = columns && itemOf(columns, text)
      add(item ? 'item' : 'row', item)
    } else if (/^(?:-{3,}|={3,}|\*{3,})$/.test(text)) {
      if (open?.kind === 'prose' && !startsAnew(open.text))
        Object.assign(open, { kind: 'heading', depth: text.startsWith('=') ? 1 : 2 })
    } else if (hashes && (!/^\s\s/.test(raw) || text[hashes] === ' '))
      add('heading', text.slice(hashes).trim(), hashes)
    else if (BULLET.test(text)) add('item', text.replace(BULLET, ''))
    else if (open && open.kind !== 'heading' && !startsAnew(text, open.text)) {
      open.text += `\n${text}`
      above = open
    } else add('prose')
  }
  return blocks
}
