import { oneLine } from '../text.js'
import { keepStart, widthOf } from '../width.js'
import type { Part, Span } from './parts.js'

type Form = { spans: Span[]; width: number }

/** A part as it is drawn, with its place: the `index`th part of the `band`th band. */
export type Cell = Form & { band: number; index: number; part: Part; whole: Form }

export function separatorBetween(before: Cell, after: Cell): string {
  if (before.band !== after.band) return ' │ '
  return before.part.onPress || after.part.onPress ? '  ' : ' · '
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

/** The host draws a button as `[ label ]`. */
function frameWidth(part: Part): number {
  return part.onPress ? 4 : 0
}

function formOf(part: Part, text: Part['text']): Form {
  const styled = typeof text === 'string' ? [{ ...part, text }] : text
  const spans = styled.map(span => ({ ...span, text: oneLine(span.text) }))
  return { spans, width: sum(spans.map(span => widthOf(span.text))) + frameWidth(part) }
}

/** A cell starts in its brief form. */
export function cellOf(part: Part, band: number, index: number): Cell {
  const whole = formOf(part, part.text)
  return { ...(part.brief ? formOf(part, part.brief) : whole), band, index, part, whole }
}

function leastWidth({ width, part }: Cell): number {
  return Math.min(width, (part.shrinksTo ?? Infinity) + frameWidth(part))
}

function rowWidth(row: Cell[], width: (cell: Cell) => number = cell => cell.width): number {
  const gaps = row.slice(1).map((cell, at) => separatorBetween(row[at] ?? cell, cell).length)
  return sum(row.map(width)) + sum(gaps)
}

function cutTo(cell: Cell, width: number): Cell {
  if (width >= cell.width) return cell
  let left = width - frameWidth(cell.part)
  const spans = cell.spans.map(span => {
    const text = keepStart(span.text, left)
    left = text === span.text ? left - widthOf(text) : 0
    return { ...span, text }
  })
  return { ...cell, spans, width }
}

/** A band's last part goes only when every band in the row is down to one. */
function leastImportant(row: Cell[]): Cell {
  const spare = row.filter(cell => row.some(other => other !== cell && other.band === cell.band))
  return (spare.length > 0 ? spare : row).reduce((lowest, cell) =>
    cell.part.priority <= lowest.part.priority ? cell : lowest,
  )
}

function shed(row: Cell[], columns: number): Cell[] {
  if (row.length < 2) return row
  const least = leastImportant(row)
  const needed = (cell: Cell): number =>
    (cell.part.shrinksAt ?? 0) > least.part.priority ? cell.width : leastWidth(cell)
  if (rowWidth(row, needed) <= columns) return row
  return shed(row.toSpliced(row.indexOf(least), 1), columns)
}

/** The widest parts give way first, so that parts of one kind end up equally wide. */
function shrink(row: Cell[], columns: number): Cell[] {
  if (row.length === 1) return row.map(cell => cutTo(cell, columns))
  const widthUnder = (cap: number, cell: Cell): number =>
    Math.max(leastWidth(cell), Math.min(cell.width, cap))
  let cap = Math.min(columns, Math.max(...row.map(cell => cell.width)))
  while (cap > 0 && rowWidth(row, cell => widthUnder(cap, cell)) > columns) cap--
  return row.map(cell => cutTo(cell, widthUnder(cap, cell)))
}

/** Gives the room that is left to the brief parts, the most important first. */
function spellOut(row: Cell[], columns: number): Cell[] {
  let room = columns - rowWidth(row)
  const spelt = new Set<Cell>()
  for (const cell of row.toSorted((a, b) => b.part.priority - a.part.priority)) {
    if (cell.whole.width - cell.width > room) continue
    room -= cell.whole.width - cell.width
    spelt.add(cell)
  }
  return row.map(cell => (spelt.has(cell) ? { ...cell, ...cell.whole } : cell))
}

/** What is drawn of these cells in one row. */
export function fit(cells: Cell[], columns: number): Cell[] {
  return spellOut(shrink(shed(cells, columns), columns), columns)
}
