import { keepStart, oneLine } from '@modyard/kit'

import type { Session, Turn } from './session.ts'

export type Sighting = {
  /** The count of which this one is a share. */
  of?: string
  /** With a turn, the sighting is listed as a case. */
  turn?: Turn
  detail?: string
}

/** Adds one to the count of that name. */
export type Count = (name: string, sighting?: Sighting) => void

/** A file in `players/` exports one of these as `play`, and is named after its mod. */
export type Player = (session: Session, count: Count) => void | Promise<void>

export type Case = { file: string; line: number; prompt: string; detail: string }
export type Tally = Map<string, { total: number; of: string | undefined; cases: Case[] }>

const DETAIL_COLUMNS = 240

export function counterFor(tally: Tally, { file }: Session): Count {
  return (name, { of, turn, detail = '' } = {}) => {
    const entry = tally.get(name) ?? { total: 0, of, cases: [] }
    tally.set(name, entry)
    entry.total++
    if (turn) entry.cases.push({ file, line: turn.line, prompt: turn.prompt, detail })
  }
}

/** Each count with its share, and up to `most` of its cases, evenly spread. */
export function reportOf(mod: string, tally: Tally, most: number): string {
  const rows = [...tally].flatMap(([name, { total, of, cases }]) => {
    const whole = tally.get(of ?? '')?.total
    const share = whole ? ` (${((100 * total) / whole).toFixed(1)}% of ${of})` : ''
    const length = Math.min(most, cases.length)
    const shown = Array.from(
      { length },
      (_, at) => cases[Math.floor((at * cases.length) / length)]!,
    )
    return [
      `${String(total).padStart(7)} ${name}${share}`,
      ...shown.map(
        ({ file, line, prompt, detail }) =>
          `          ${oneLine(file)}:${line}  ${keepStart(oneLine(detail || prompt), DETAIL_COLUMNS)}`,
      ),
    ]
  })
  return [mod, ...rows].join('\n')
}
