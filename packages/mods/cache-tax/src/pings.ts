import {
  costOf,
  hitsPerMiss,
  prefixCost,
  type Price,
  tokenCount,
  type Ttl,
  TTL_MS,
} from '@modyard/prices'
import { type Cache, type CachedPrefix, MINUTE, type Reading } from '@modyard/usage'
import type { ModelCompleteResult, ModelUsage } from 'claude-code'
import parseDuration from 'parse-duration'

export const DEFAULT_WINDOW_MS = 360 * MINUTE
/** The end of a window that has none. JSON has no infinity. */
export const NO_END = Number.MAX_SAFE_INTEGER

/** Names no effort level: on some models, one of its own would miss the cache. */
export const PING = 'This message only keeps the prompt cache warm. Without thinking, reply: ok'

/** How long before expiry a ping goes. */
const LEAD_MS: Readonly<Record<Ttl, number>> = { '5m': 30_000, '1h': 120_000 }
/** Any later, and a ping could arrive after expiry and pay for the cold write itself. */
const LAST_CHANCE_MS = 3000

/** The API's usual ratios, to budget the pings of a model with no price. Never shown. */
const RATIOS: Price = { input: 1, output: 5, cacheRead: 0.1, cacheWrite5m: 1.25, cacheWrite1h: 2 }

/** The pings since the conversation's last reply, which together may cost one cold write. */
export type Stretch = {
  spent: number
  lastCost: number
  /** The expiry that the last ping was sent for. None gets two. */
  pingedFor?: number
}

export const NO_PINGS: Stretch = { spent: 0, lastCost: 0 }

export type Plan =
  | { act: 'ping'; inMs: number; prefix: CachedPrefix }
  /** `covered`: no ping is needed now. `unreachable`: none can help until the next reply. */
  | { act: 'pinging' | 'covered' | 'unreachable' | 'overBudget' | 'end' }

/** The length of a window as typed, such as `90m` or `1h 30m`; a minute at least. */
export function windowMs(typed: string): number | undefined {
  // The parser skips what it does not know, and reads `1,5h` as 15 hours.
  const isPlain = /^(?:\d+(?:\.\d+)? ?(?:[dhm]|days?|hours?|hrs?|min(?:ute)?s?) ?)+$/i.test(typed)
  const ms = isPlain ? parseDuration(typed) : null
  return ms !== null && ms >= MINUTE ? ms : undefined
}

export function pingCost(usage: ModelUsage, { price }: Reading, { ttl }: CachedPrefix): number {
  return costOf(usage, price ?? RATIOS, ttl)
}

/** How many more pings the budget allows, and for how long from now they keep the cache warm. */
export function reach(
  { spent, lastCost }: Stretch,
  reading: Reading,
  { tokens, ttl, expiresAt }: CachedPrefix,
): { pings: number; ms: number } {
  const { hit, miss } = prefixCost(tokens, reading.price ?? RATIOS, ttl)
  const pings = hitsPerMiss({ hit: Math.max(hit, lastCost), miss: Math.max(0, miss - spent) })
  const left = expiresAt > reading.now ? expiresAt - reading.now : TTL_MS[ttl]
  return { pings, ms: left + pings * (TTL_MS[ttl] - LEAD_MS[ttl]) }
}

export function planFor(until: number, stretch: Stretch, reading: Reading, cache: Cache): Plan {
  const { now, isResumed } = reading
  if (now >= until) return { act: 'end' }
  // The host has nothing to fork in a resumed conversation until its first reply.
  if (cache.state !== 'warm' || isResumed) return { act: 'unreachable' }
  if (cache.expiresAt >= until) return { act: 'covered' }
  if (cache.expiresAt === stretch.pingedFor) return { act: 'pinging' }
  const left = cache.expiresAt - now
  if (left < LAST_CHANCE_MS) return { act: 'unreachable' }
  if (reach(stretch, reading, cache).pings < 1) return { act: 'overBudget' }
  return { act: 'ping', inMs: Math.max(0, left - LEAD_MS[cache.ttl]), prefix: cache }
}

/** Why a ping shows that pinging does not work here, if it does. */
export function faultOf(result: ModelCompleteResult): string | undefined {
  const { cache_read_input_tokens: read, cache_creation_input_tokens: written } = result.usage
  if (read > 0) {
    const wrote = `a ping wrote ${tokenCount(written)} tokens to read ${tokenCount(read)}`
    return written * 10 >= read ? wrote : undefined
  }
  const hasFailed = !result.isAnswered && result.reason === 'api-error'
  return hasFailed ? `a ping failed (${result.error})` : 'a ping read nothing from the cache'
}
