import { dollars, tokenCount } from '@modyard/prices'
import { type CachedPrefix, cacheState, type Reading } from '@modyard/usage'

import { type Guard, GUARDED_TOKENS } from './tax.js'

export const WINDOW_OVER = 'The keep-warm window is over. /keepwarm opens another.'

export const ALWAYS_ON = 'New sessions start with it on, until /keepwarm off.'

export const BUDGET_SPENT =
  'No more pings until your next message: with another, they would cost more than a cold write.'

export function stopped(why: string): string {
  return `Keep-warm stopped, because ${why}. /keepwarm starts it again.`
}

/** The price of the message about to be sent, to follow "the cache". */
function price(reading: Reading, cache: CachedPrefix): string {
  const { tokens, cost } = cache
  const amount = cost
    ? `: ${dollars(cost.miss)} at API prices, against ${dollars(cost.hit)} warm`
    : ', at a price that is not known'
  return `${cacheState(reading, cache)}, so this message writes ${tokenCount(tokens)} tokens again${amount}.`
}

/** One line, as the host draws no line break in the reason for a stop. */
export function stopMessage(reading: Reading, cache: CachedPrefix, isWarming: boolean): string {
  const offer = isWarming ? '' : ' Before your next break, /keepwarm keeps the cache warm.'
  return `cache-tax: the cache ${price(reading, cache)} Send it again to go ahead, or /clear to start afresh.${offer}`
}

export function warning(reading: Reading, cache: CachedPrefix): string {
  return `The cache ${price(reading, cache)}`
}

export function guardEffect(guard: Guard): string {
  if (guard === 'off') return 'off: every message is sent without a word'
  const effect = guard === 'stop' ? 'is stopped once' : 'shows its price and is sent'
  return `${guard}: a cold message over ${tokenCount(GUARDED_TOKENS)} tokens ${effect}`
}
