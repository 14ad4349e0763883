import { type Part, shortDuration } from '@modyard/kit'
import { dollars, tokenCount } from '@modyard/prices'

import type { Reading } from './reading.js'
import { sessionCost } from './spending.js'

/** The fill, in percent, from which a shorter conversation is worth suggesting. */
export const FULL_CONTEXT = 55

export const MINUTE = 60_000

/** Whole minutes, and at least one, for a band that is drawn no more often. */
export function inMinutes(ms: number): string {
  return shortDuration(Math.max(1, Math.floor(ms / MINUTE)) * MINUTE)
}

export function contextPart({ context }: Reading, priority: number): Part | undefined {
  const { tokens = 0, window, percent } = context
  if (percent === undefined) return undefined
  const fill = `${percent === 0 ? '<1' : percent}%`
  return {
    text: `ctx ${tokenCount(tokens)}/${tokenCount(window)} ${fill}`,
    brief: `ctx ${fill}`,
    priority,
    ...(percent >= FULL_CONTEXT ? { color: 'warning' } : { isDim: true }),
  }
}

/** Dollars for a band, with their label where a subscription pays. */
export function bandDollars(usd: number, reading: Reading): string {
  return `${dollars(usd)}${reading.isSubscription ? ' API equiv.' : ''}`
}

export function costPart(reading: Reading, priority: number, also = ''): Part | undefined {
  const usd = sessionCost(reading)
  if (usd === undefined) return undefined
  const brief = `session ${bandDollars(usd, reading)}`
  return { text: brief + also, brief, priority, isDim: true }
}
