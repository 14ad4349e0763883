import { costOf, type Price, ratesFor } from '@modyard/prices'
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

export function tallied(tally: Tally, tokens: number, usd: number | undefined): Tally {
  return {
    count: tally.count + 1,
    tokens: tally.tokens + tokens,
    usd: tally.usd === undefined || usd === undefined ? undefined : tally.usd + usd,
  }
}

/** What one request paid to cache. `usd` is absent where it has no price. */
export type ColdWrite = { tokens: number; usd?: number; isSubscription: boolean }

/** The host's ledger shows at which speed the request was served, unless others were billed meanwhile. */
function pricePaid(usage: TurnUsage, reading: Reading, ledgerBefore = NaN): Price | undefined {
  const billed = (reading.cost?.usd ?? NaN) - ledgerBefore
  const fits = (price?: Price): boolean =>
    Boolean(price && Math.abs(costOf(usage, price) - billed) < 1e-6)
  return Object.values(reading.prices ?? {}).find(fits) ?? reading.price
}

/** `reading` is from after the request, and `ledgerBefore` the session's cost before it. */
export function coldWriteOf(usage: TurnUsage, reading: Reading, ledgerBefore?: number): ColdWrite {
  const { cache_creation_input_tokens: tokens, ephemeral_1h_input_tokens } = usage
  const prompt = usage.input_tokens + usage.cache_read_input_tokens + tokens
  const write = { cache_creation_input_tokens: tokens, ephemeral_1h_input_tokens }
  const price = pricePaid(usage, reading, ledgerBefore)
  const usd = price && costOf(write, ratesFor(price, prompt), reading.promptCache?.ttl)
  return { tokens, usd, isSubscription: reading.isSubscription }
}
