import { MINUTE } from '@modyard/usage'

const SECOND = 1000
export const LAST_MINUTE = MINUTE
export const LAST_MINUTES = 5 * MINUTE

export type Countdown = {
  text: string
  /** The time that `text` stands for, so that a bar moves only with it. */
  shownMs: number
  isEnding: boolean
  /** How long `text` stays true. */
  holdsMs: number
}

function inSeconds(seconds: number): string {
  if (seconds <= 60) return `${seconds}s`
  return `${Math.floor(seconds / 60)}m ${String(seconds % 60).padStart(2, '0')}s`
}

/** Whole minutes, rounded down, and seconds too from `secondsFromMs` on. `leftMs` is over zero. */
export function countdown(leftMs: number, secondsFromMs: number): Countdown {
  const unit = leftMs <= secondsFromMs ? SECOND : MINUTE
  const units = Math.ceil(leftMs / unit)
  return {
    text: unit === SECOND ? inSeconds(units) : `${units - 1}m`,
    shownMs: units * unit,
    isEnding: leftMs <= LAST_MINUTE,
    holdsMs: leftMs - (units - 1) * unit,
  }
}
