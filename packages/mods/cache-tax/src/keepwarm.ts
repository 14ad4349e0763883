import { type Host, messageOf } from '@modyard/kit'
import type { Cache, CachedPrefix, Reading } from '@modyard/usage'

import { BUDGET_SPENT, stopped, WINDOW_OVER } from './messages.js'
import { faultOf, NO_PINGS, PING, pingCost, type Plan, planFor, type Stretch } from './pings.js'
import { NO_TALLY, tallied, type Tally } from './tax.js'

/** One conversation's keep-warm. It is kept in memory alone, so no other session shares it. */
export type Warming = {
  /** When the window ends: infinite for `always`, and absent while it is off. */
  until?: number
  stretch: Stretch
  pings: Tally
  /** The prompt's size when last seen. A new one shows a reply in mid-turn. */
  tokens?: number
  /** A turn's first request, while under way, has refreshed the cache, though the host does not show it yet. */
  isRequesting?: boolean
  lastAct?: Plan['act']
}

/** A conversation starts with no window, or after `/keepwarm always` with an endless one. */
export function newWarming(isAlways = false): Warming {
  return { until: isAlways ? Infinity : undefined, stretch: NO_PINGS, pings: NO_TALLY }
}

function stop($: Host, warming: Warming, why: string): void {
  if (warming.until !== undefined) $.ui.log(why)
  warming.until = undefined
  warming.stretch = { ...warming.stretch, pingedFor: undefined }
}

/** Sends one ping, reads its usage back, and closes the window if it did not work. */
export async function ping(
  $: Host,
  warming: Warming,
  reading: Reading,
  prefix: CachedPrefix,
): Promise<void> {
  warming.stretch = { ...warming.stretch, pingedFor: prefix.expiresAt }
  try {
    const result = await $.model.fork({ prompt: PING })
    if (!('usage' in result)) return stop($, warming, stopped('there was no request to repeat'))
    const cost = pingCost(result.usage, reading, prefix)
    const { stretch, pings } = warming
    warming.stretch = { ...stretch, spent: stretch.spent + cost, lastCost: cost }
    warming.pings = tallied(pings, result.usage.cache_read_input_tokens, reading.price && cost)
    const fault = faultOf(result)
    if (fault) stop($, warming, stopped(fault))
  } catch (error) {
    stop($, warming, stopped(`a ping failed (${messageOf(error)})`))
  }
}

/** What to do next, while the window is open. Tells the user once when pinging ends. */
export function nextStep(
  $: Host,
  warming: Warming,
  reading: Reading,
  cache: Cache,
): Plan | undefined {
  if (warming.tokens !== reading.context.tokens) warming.stretch = NO_PINGS
  warming.tokens = reading.context.tokens
  if (warming.until === undefined) return undefined
  const plan: Plan = warming.isRequesting
    ? { act: 'covered' }
    : planFor(warming.until, warming.stretch, reading, cache)
  if (plan.act === 'overBudget' && warming.lastAct !== plan.act) $.ui.log(BUDGET_SPENT)
  warming.lastAct = plan.act
  if (plan.act !== 'end') return plan
  stop($, warming, WINDOW_OVER)
  return undefined
}
