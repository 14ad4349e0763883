import type { Refusal } from './kernel.js'
import type { Tell } from './tells.js'

/** A refusal that a change brings back, and a line that shows it. */
export type Trip = { refusal: Refusal; file: string; line: number; quote: string }

/** A fragment is a part of a file, so its line numbers say nothing. */
export type Change = { before: string; after: string; isFragment?: boolean }

type Line = { line: number; text: string; column: number }

const QUOTE_REACH = 80

/** The line of each position, for positions in ascending order. */
function linesAt(lines: string[], positions: number[]): Line[] {
  let index = 0
  let offset = 0
  return positions.map(at => {
    while (at > offset + (lines[index]?.length ?? Infinity))
      offset += (lines[index++]?.length ?? 0) + 1
    return { line: index + 1, text: lines[index] ?? '', column: at - offset }
  })
}

/** The first occurrence that no equal line of the old text accounts for, if there are more now. */
function addedBy(before: string, after: string, { search }: Tell): Line | undefined {
  const now = search(after)
  const then = now.length > 0 ? search(before) : now
  if (now.length <= then.length) return undefined
  const old = new Map<string, number>()
  for (const { text } of linesAt(before.split('\n'), then)) old.set(text, (old.get(text) ?? 0) + 1)
  return linesAt(after.split('\n'), now).find(({ text }) => {
    const left = old.get(text) ?? 0
    old.set(text, left - 1)
    return left <= 0
  })
}

function quoteOf({ text, column }: Line): string {
  const from = text.length > 2 * QUOTE_REACH ? Math.max(0, column - QUOTE_REACH) : 0
  const to = from + 2 * QUOTE_REACH
  return `${from > 0 ? '…' : ''}${text.slice(from, to).trim()}${to < text.length ? '…' : ''}`
}

/** One trip for each refusal with a tell that occurs more often after the change than before. */
export function tripsOf(refusals: readonly Refusal[], file: string, change: Change): Trip[] {
  const [before = '', after = ''] = [change.before, change.after].map(text =>
    text.normalize().replaceAll('\r\n', '\n'),
  )
  return refusals.flatMap(refusal => {
    const added = refusal.tells
      .values()
      .map(tell => addedBy(before, after, tell))
      .find(Boolean)
    if (!added) return []
    return { refusal, file, line: change.isFragment ? 0 : added.line, quote: quoteOf(added) }
  })
}
