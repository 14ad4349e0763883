import { replaceCode } from './blocks.js'

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ')
}

/** A span runs from a row of backticks to the next row of that length in the paragraph. */
function withoutCodeSpans(paragraph: string): string {
  const rows = [...paragraph.matchAll(/(?<!\\)`+/g)]
  const nextOfLength = new Map<number, number>()
  const ends: (number | undefined)[] = []
  for (const { 0: row, index } of rows.toReversed()) {
    ends.push(nextOfLength.get(row.length))
    nextOfLength.set(row.length, index + row.length)
  }
  let prose = ''
  for (const { index } of rows) {
    const end = ends.pop()
    if (end === undefined || index < prose.length) continue
    prose += paragraph.slice(prose.length, index) + blank(paragraph.slice(index, end))
  }
  return prose + paragraph.slice(prose.length)
}

/**
 * The text with its code (fenced, indented and inline) and HTML comments turned into spaces, so
 * that an offset in the result is the same offset in the text.
 */
export function proseOf(markdown: string): string {
  return replaceCode(markdown, blank)
    .split(/(?<=\n)(?=[ \t]*(?:\r?\n|[-*+#] ))/)
    .map(withoutCodeSpans)
    .join('')
    .replace(/<!--[^]*?(-->|$)/g, (comment, end) => (end ? blank(comment) : comment))
}
