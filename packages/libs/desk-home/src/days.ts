import { dayOf } from '@modyard/kit'

/** A calendar day, `YYYY-MM-DD`. Days sort as text. */
export type Day = string

const DAY_MS = 86_400_000
const MONTHS =
  'january february march april may june july august september october november december'.split(' ')

/** The local time with its offset: `2027-01-02T09:30:00+09:00`. */
export function stampOf(ms: number): string {
  const offsetMs = -new Date(ms).getTimezoneOffset() * 60_000
  const offset = new Date(Math.abs(offsetMs)).toISOString().slice(11, 16)
  return `${new Date(ms + offsetMs).toISOString().slice(0, 19)}${offsetMs < 0 ? '-' : '+'}${offset}`
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10)
}

function dayFrom(year: unknown, month: unknown, date: unknown): Day | undefined {
  const day = [year, month, date].map(part => String(part).padStart(2, '0')).join('-')
  return !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day ? day : undefined
}

function monthNamed(name = ''): number {
  return MONTHS.findIndex(month => month.startsWith(name)) + 1
}

/** Full-width, Arabic and Persian digits become 0 to 9, and typographic dashes `-`. */
function plainly(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u0660-\u0669\u06F0-\u06F9]/g, digit => String(digit.charCodeAt(0) % 16))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .trim()
    .toLowerCase()
}

/** Every day that the text could mean: none if it is no date, and two for `01/02/2027`. */
function readingsOf(text: string): (Day | undefined)[] {
  // Midnight in UTC is how YAML writers save a plain date.
  const isMoment =
    /^\d{4}-\d\d-\d\d[t ](?!00:00:00(?:\.0+)?z)\d\d:[\d:.]+ ?(?:z|[+-]\d\d:?\d\d)$/.test(text)
  if (isMoment) {
    const ms = Date.parse(`${text.slice(0, 10)}T${text.slice(11).replace(' ', '').toUpperCase()}`)
    return Number.isNaN(ms) ? [] : [dayOf(ms)]
  }
  const date = text
    .replace(/(?:t|,? )\d\d?:\d\d.*$/, '')
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, '')
  const [, y, m, d] =
    /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/.exec(date) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(date) ??
    []
  if (y) return [dayFrom(y, m, d)]
  const [, first, mark, second, year] = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(date) ?? []
  if (year)
    return [dayFrom(year, second, first), mark === '.' ? undefined : dayFrom(year, first, second)]
  const named = (
    /^(?<date>\d\d?)(?:st|nd|rd|th)?(?: of)?[. -]+(?<month>[a-z]{3,})[.,]*[ -](?<year>\d{4})$/.exec(
      date,
    ) ?? /^(?<month>[a-z]{3,})\.? (?<date>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/.exec(date)
  )?.groups
  return named ? [dayFrom(named.year, monthNamed(named.month), named.date)] : []
}

/** A date as people type it. Throws, with the mend, when it is no date or could be two. */
export function readDay(text: string): Day {
  if (/^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])$/.test(text)) return text
  const readings = readingsOf(plainly(text.slice(0, 60)).replace(/^\[\[(.*)\]\]$/, '$1'))
  const [day, other] = new Set(readings.filter(reading => reading !== undefined))
  if (day === undefined)
    throw new Error(`"${text.slice(0, 60)}" is not a date. Write it as YYYY-MM-DD.`)
  if (other !== undefined) throw new Error(`"${text}" could be two days. Write ${day} or ${other}.`)
  return day
}
