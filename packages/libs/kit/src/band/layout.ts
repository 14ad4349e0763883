import type { ThemeKey, UiPressArgument } from 'claude-code'

import { oneLine } from '../text.js'
import { keepStart, widthOf } from '../width.js'

export type Span = { text: string; color?: ThemeKey; isDim?: boolean; isBold?: boolean }

export type Part = Omit<Span, 'text'> & {
  /** Text in the part's own style, or spans with a style each. */
  text: string | readonly Span[]
  /** 0 to 100. The lowest goes first when the row is too narrow. */
  priority: number
  /** Lets the text be cut down to this many columns before any part is dropped. */
  shrinksTo?: number
  /** Makes the part a button. */
  onPress?: (press: UiPressArgument) => unknown
}

/** A part as it is drawn, with its place: the `index`th part of the `band`th band. */
export type Cell = { band: number; index: number; part: Part; spans: Span[]; width: number }

const SHARED_ROWS = 2

export function separatorBetween(before: Cell, after: Cell): string {
  if (before.band !== after.band) return ' │ '
  return before.part.onPress || after.part.onPress ? '  ' : ' · '
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

/** The host draws a button as `[ label ]`. */
function frameWidth(part: Part): number {
  return part.onPress ? 4 : 0
}

function cellOf(part: Part, band: number, index: number): Cell {
  const styled = typeof part.text === 'string' ? [{ ...part, text: part.text }] : part.text
  const spans = styled.map(span => ({ ...span, text: oneLine(span.text) }))
  const width = sum(spans.map(span => widthOf(span.text))) + frameWidth(part)
  return { band, index, part, spans, width }
}

function leastWidth(cell: Cell): number {
  return Math.min(cell.width, (cell.part.shrinksTo ?? Infinity) + frameWidth(cell.part))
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
function withoutLeastImportant(row: Cell[]): Cell[] {
  const spare = row.filter(cell => row.some(other => other !== cell && other.band === cell.band))
  const least = (spare.length > 0 ? spare : row).reduce((lowest, cell) =>
    cell.part.priority <= lowest.part.priority ? cell : lowest,
  )
  return row.filter(cell => cell !== least)
}

function fit(cells: Cell[], columns: number): Cell[] {
  let row = cells
  while (row.length > 1 && rowWidth(row, leastWidth) > columns) row = withoutLeastImportant(row)
  if (row.length === 1) return row.map(cell => cutTo(cell, columns))
  // The widest parts give way first, so that parts of one kind end up equally wide.
  const under =
    (cap: number) =>
    (cell: Cell): number =>
      Math.max(leastWidth(cell), Math.min(cell.width, cap))
  let cap = columns
  while (cap > 0 && rowWidth(row, under(cap)) > columns) cap--
  return row.map(cell => cutTo(cell, under(cap)(cell)))
}

/** Ranks a way to fill the rows: most bands shown, then most parts, then the narrowest rows. */
function merit(rows: Cell[][]): number {
  const cells = rows.flat()
  const widest = Math.max(...rows.map(row => rowWidth(row)))
  return new Set(cells.map(cell => cell.band)).size * 1e6 + cells.length * 1e3 - widest
}

/** Fits bands, in order, into two rows. */
function share(bands: Cell[][], columns: number): Cell[][] {
  if (bands.length <= SHARED_ROWS) return bands.map(row => fit(row, columns))
  return bands
    .slice(1)
    .map((_, at) =>
      [bands.slice(0, at + 1), bands.slice(at + 1)].map(row => fit(row.flat(), columns)),
    )
    .reduce((best, rows) => (merit(rows) > merit(best) ? rows : best))
}

/** The rows of one plugin's bands. A band with a button has a row; the rest share at most two. */
export function layOut(bands: readonly (readonly Part[])[], columns: number): Cell[][] {
  const shown = bands
    .map((parts, band) => parts.map((part, index) => cellOf(part, band, index)))
    .map(cells => cells.filter(cell => cell.width > 0))
    .filter(cells => cells.length > 0)
  const asks = (cells: Cell[]): boolean => cells.some(cell => cell.part.onPress)
  const quiet = shown.filter(cells => !asks(cells))
  return [...share(quiet, columns), ...shown.filter(asks).map(row => fit(row, columns))]
}
