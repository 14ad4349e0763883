import type { Measured } from './measure.ts'
import type { Round } from './round.ts'

/** Medians over the rounds. `ratio` and `addedMs` compare each round with the bare one before it. */
export type Timing = { ms: number; ratio: number; addedMs: number }

export type Row = {
  name: string
  start: Timing
  bash: Timing
  edit: Timing
  idlePercent?: number
  addedBytes: number
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1)
  return middle.reduce((sum, value) => sum + value, 0) / middle.length
}

export function rowOf({ name, rounds, bare, idlePercent }: Measured): Row {
  const paired = (field: keyof Round, compare: (own: number, base: number) => number): number =>
    median(rounds.map((round, index) => compare(round[field], bare[index]?.[field] ?? Number.NaN)))
  const timing = (field: keyof Round): Timing => ({
    ms: paired(field, own => own),
    ratio: paired(field, (own, base) => own / base),
    addedMs: paired(field, (own, base) => own - base),
  })
  return {
    name,
    start: timing('startMs'),
    bash: timing('bashMs'),
    edit: timing('editMs'),
    idlePercent,
    addedBytes: Math.round(paired('bytes', (own, base) => own - base)),
  }
}

export function tableOf(rows: Row[]): string {
  const timed = ({ ms, ratio }: Timing, digits: number): string =>
    `${ms.toFixed(digits)} ms, ${ratio.toFixed(2)}x`
  const heading = ['', 'Start', 'Bash call', 'Edit call', 'Idle CPU', 'Bytes added']
  const body = rows.map(row => [
    row.name,
    timed(row.start, 0),
    timed(row.bash, 1),
    timed(row.edit, 1),
    row.idlePercent === undefined ? '' : `${row.idlePercent.toFixed(2)}%`,
    String(row.addedBytes),
  ])
  return markdownOf(heading, body)
}

/** A Markdown table that also lines up in a terminal. */
export function markdownOf(heading: string[], body: string[][]): string {
  const widths = heading.map((title, at) =>
    Math.max(title.length, ...body.map(cells => cells[at]?.length ?? 0)),
  )
  const padded = (cell: string, at: number): string =>
    cell[at === 0 ? 'padEnd' : 'padStart'](widths[at] ?? 0)
  return [heading, widths.map(width => '-'.repeat(width)), ...body]
    .map(cells => `| ${cells.map(padded).join(' | ')} |`)
    .join('\n')
}
