import { oneLine } from '@modyard/kit'

export type Row = Record<string, unknown>

const YES = /^(?:y|yes|t|true|on|-?1(?:\.0*)?)$/i
const NO = /^(?:n|no|f|false|off|0(?:\.0*)?)$/i
/** Each flag's own words. An `x` under `active` may be a tick or a cross. */
const WORDS = {
  active: { yes: /^(?:active|open)$/i, no: /^(?:inactive|closed)$/i },
  is_liability: { yes: /^(?:liability|debt|x)$/i, no: /^asset$/i },
}

export function needColumns(rows: Row[], query: string, columns: string[]): void {
  const missing = columns.find(column => rows[0] && !(column in rows[0]))
  if (missing) throw new Error(`${query} gives no "${missing}" column`)
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? oneLine(String(value)).trim() : ''
}

/** `undefined` for an empty cell. A value that is neither yes nor no throws. */
export function flagOf(row: Row, column: keyof typeof WORDS): boolean | undefined {
  const text = textOf(row[column])
  if (text === '') return undefined
  if (YES.test(text) || WORDS[column].yes.test(text)) return true
  if (NO.test(text) || WORDS[column].no.test(text)) return false
  throw new Error(`${column} of "${textOf(row.name)}" is "${text.slice(0, 20)}": write 1 or 0`)
}

/** A number, also as `1,234.50`. `1,234` is none, as it has two meanings. */
export function amountOf(value: unknown): number | undefined {
  const text = textOf(value).replace(/^[+-]?\d{1,3}(?:,\d{3})+\.\d+$/, grouped =>
    grouped.replaceAll(',', ''),
  )
  return /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined
}

/** The day of a date that starts with its year, as `YYYY-MM-DD`. */
export function dayIn(value: unknown): string | undefined {
  const [, year, ...rest] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/.exec(textOf(value)) ?? []
  const day = [year, ...rest.map(part => part.padStart(2, '0'))].join('-')
  return year && !Number.isNaN(Date.parse(day)) ? day : undefined
}

/** Whether a date that cannot be read is, however it is read, of a year before that of `day`. */
export function isOfEarlierYear(date: string, day: string): boolean {
  const year = Number(day.slice(0, 4))
  const whole = /(?<!\d)(?:19|20)\d\d(?!\d)/.exec(date)?.[0]
  if (whole) return Number(whole) < year
  const [, first, last] = /^(\d\d?)[-/. ]\w+[-/. ](\d\d?)$/.exec(date) ?? []
  return first !== undefined && Number(last) < year % 100 && Number(first) !== year % 100
}
