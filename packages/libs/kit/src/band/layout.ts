import { type Cell, cellOf, fit, sum } from './fit.js'
import { type Part, QUIET, urgencyOf } from './parts.js'

/** A part is worth about two that are ten points below it, and less where it is shortened. */
function worthOf({ part, width, whole }: Cell): number {
  const loss = part.brief ? 0.01 : 0.3
  return 2 ** (part.priority / 10) * (1 - loss * (1 - width / whole.width))
}

function merit(rows: Cell[][]): number {
  const cells = rows.flat()
  return new Set(cells.map(cell => cell.band)).size * 1e6 + sum(cells.map(worthOf))
}

/** Fits bands into two rows: a run of neighbours in one, and the rest in the other. */
function share(bands: Cell[][], columns: number): Cell[][] {
  if (bands.length <= 2) return bands.map(row => fit(row, columns))
  const ways: Cell[][][] = []
  for (let start = 0; start < bands.length - 1; start++) {
    for (let end = bands.length - 1; end > start; end--) {
      const rows = [bands.slice(start, end), bands.toSpliced(start, end - start)]
      ways.push(rows.map(row => fit(row.flat(), columns)))
    }
  }
  // Of equal ways the first stays, so that bands do not change rows as their figures move.
  return ways.reduce((best, rows) => (merit(rows) > merit(best) + 1e-6 ? rows : best))
}

export function urgencyIn(cells: Cell[]): number {
  return Math.max(...cells.map(cell => urgencyOf(cell.part)))
}

/**
 * The rows of one plugin's bands, the urgent first and the quiet in their order. A band with a button has a row, and the
 * rest share at most two.
 */
export function layOut(bands: readonly (readonly Part[])[], columns: number): Cell[][] {
  const shown = bands
    .map((parts, band) => parts.map((part, index) => cellOf(part, band, index)))
    .map(cells => cells.filter(cell => cell.width > 0))
    .filter(cells => cells.length > 0)
  const asks = (cells: Cell[]): boolean => cells.some(cell => cell.part.onPress)
  const quiet = shown.filter(cells => !asks(cells))
  const rows = [...share(quiet, columns), ...shown.filter(asks).map(row => fit(row, columns))]
  const rank = (row: Cell[]): number => Math.max(QUIET, urgencyIn(row))
  return rows.sort((a, b) => rank(b) - rank(a))
}
