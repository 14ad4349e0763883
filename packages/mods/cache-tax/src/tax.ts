import { costOf, ratesFor } from '@modyard/prices'
import type { Cache, CachedPrefix, Reading } from '@modyard/usage'
import type { TurnUsage } from 'claude-code'

export type Guard = 'stop' | 'warn' | 'off'

/** Requests of one kind. `usd` is absent once one of them had no price. */
export type Tally = { count: number; tokens: number; usd?: number }

export const NO_TALLY: Tally = { count: 0, tokens: 0, usd: 0 }

export const GUARDED_TOKENS = 50_000

export function isTaxed(cache: Cache): cache is CachedPrefix {
  return cache.state === 'cold' && cache.tokens > GUARDED_TOKENS
}

/** Names one stretch of cold, in which a message is stopped only once. */
export function coldSpell({ model }: Reading, { expiresAt }: CachedPrefix): string {
  return `${model} ${expiresAt}`
}

export function tallied(tally: Tally, tokens: number, usd: number | undefined, count = 1): Tally {
  return {
    count: tally.count + count,
    tokens: tally.tokens + tokens,
    usd: tally.usd === undefined || usd === undefined ? undefined : tally.usd + usd,
  }
}

function promptTokensOf(usage: TurnUsage): number {
  return usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens
}

/** What the cache writes of `usage` cost, in prompts of that size. */
function writeCost(usage: TurnUsage, prompt: number, reading: Reading): number | undefined {
  const { price, promptCache } = reading
  const { cache_creation_input_tokens, ephemeral_1h_input_tokens } = usage
  const write = { cache_creation_input_tokens, ephemeral_1h_input_tokens }
  return price && costOf(write, ratesFor(price, prompt), promptCache?.ttl)
}

export function withColdWrite(tally: Tally, usage: TurnUsage, reading: Reading): Tally {
  const usd = writeCost(usage, promptTokensOf(usage), reading)
  return tallied(tally, usage.cache_creation_input_tokens, usd)
}

/** A turn's first request, and the tokens that compactions have taken out since. */
export type Opening = { usage: TurnUsage; compacted: number }

/**
 * While the cache stays warm, a turn writes only what the conversation grows by. The rest was
 * written again, and counts as the fewest cold writes that can explain it.
 */
export function withLaterColdWrites(
  tally: Tally,
  { usage, compacted }: Opening,
  total: TurnUsage,
  reading: Reading,
): Tally {
  const [first, last] = [promptTokensOf(usage), reading.context.tokens ?? 0]
  const written = total.cache_creation_input_tokens
  const grown = Math.max(0, last + compacted - first)
  const again = written - usage.cache_creation_input_tokens - grown
  const largest = Math.max(first, last, compacted)
  // Small rewrites add up over a long turn, and the host names no cause for two misses in a row.
  const least = reading.promptCache?.lastMissCauses ? first / 4 : largest
  if (again <= 0 || again < least) return tally
  const usd = writeCost(total, largest, reading)
  return tallied(tally, again, usd && (usd * again) / written, Math.ceil(again / largest))
}
