import { dollars, tokenCount } from '@modyard/prices'
import {
  type Cache,
  type CachedPrefix,
  cacheState,
  contextRow,
  costRow,
  hasPrefix,
  priceNotes,
  type Reading,
  report,
  type ReportRow,
} from '@modyard/usage'
import type { PromptCacheMissCause } from 'claude-code'

/** The host's other causes read well as they are spelt, such as `model_changed`. */
const CAUSES: Partial<Record<PromptCacheMissCause, string>> = {
  ttl_expired_5m: 'idle for over 5 minutes',
  ttl_expired_1h: 'idle for over an hour',
  cache_scope_or_ttl_changed: 'cache scope or lifetime changed',
  betas_changed: 'beta features changed',
  overage_changed: 'extra usage began or ended',
  extra_body_changed: 'extra request fields changed',
  defer_loading_changed: 'deferred tools changed',
  messages_rewritten: 'earlier messages were rewritten',
  likely_server_side: 'probably the server, as nothing changed here',
  unknown: 'cause unknown',
}

function prefixRows(reading: Reading, { tokens, ttl, cost }: CachedPrefix): ReportRow[] {
  const basis = reading.isSubscription ? ' (API equivalent)' : ''
  return [
    ['Prefix', `${tokenCount(tokens)} tokens, kept for ${ttl} after each request`],
    ['On a hit', cost && `${dollars(cost.hit)} for the next request to read it${basis}`],
    ['On a miss', cost && `${dollars(cost.miss)} to write it again${basis}`],
  ]
}

export function breakdown(reading: Reading, cache: Cache): string {
  const causes = reading.promptCache?.lastMissCauses ?? []
  const why = causes.map(cause => CAUSES[cause] ?? cause.replaceAll('_', ' ')).join(', ')
  const rows: ReportRow[] = [
    ...(hasPrefix(cache) ? prefixRows(reading, cache) : []),
    ['Speed', reading.speed === 'fast' && 'fast mode, which these prices include'],
    ['Last miss', why || (hasPrefix(cache) && 'none on record')],
    contextRow(reading),
    costRow(reading),
  ]
  return report(`The cache ${cacheState(reading, cache)}.`, rows, priceNotes(reading))
}
