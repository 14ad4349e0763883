import type { Part, Span } from '@modyard/kit'
import { dollars, TTL_MS } from '@modyard/prices'
import {
  bandDollars,
  type Cache,
  type CachedPrefix,
  contextPart,
  costPart,
  hasPrefix,
  type Reading,
} from '@modyard/usage'

import type { Countdown } from './countdown.js'

const BAR_CELLS = 10

function warmPart({ ttl }: CachedPrefix, { text, shownMs, isEnding }: Countdown): Part {
  const cells = Math.min(BAR_CELLS, Math.ceil((shownMs / TTL_MS[ttl]) * BAR_CELLS))
  const label: Span = { text: 'cache ', isDim: true }
  const time: Span = { text, ...(isEnding ? { color: 'warning' } : { isDim: true }) }
  const bar: Span[] = [
    { text: '━'.repeat(cells), color: isEnding ? 'warning' : 'success' },
    { text: `${'─'.repeat(BAR_CELLS - cells)} `, isDim: true },
  ]
  return { priority: 80, text: [label, ...bar, time], brief: [label, time] }
}

function statePart(cache: Cache, left: Countdown | undefined): Part | undefined {
  if (cache.state === 'warm') return left && warmPart(cache, left)
  if (cache.state === 'cold') return { text: 'cache cold', color: 'warning', priority: 80 }
  if (cache.state !== 'rewritten') return undefined
  const text = 'cache rebuilds with the next message'
  return { text, brief: 'cache rebuilds', isDim: true, priority: 30 }
}

function missPart(reading: Reading, cache: Cache): Part | undefined {
  if (!hasPrefix(cache) || !cache.cost) return undefined
  const [label, priority] = cache.state === 'warm' ? ['miss', 48] : ['next message', 65]
  return { text: `${label} ${bandDollars(cache.cost.miss, reading)}`, isDim: true, priority }
}

export function bandParts(
  reading: Reading,
  cache: Cache,
  left: Countdown | undefined,
  hasTotals: boolean,
): (Part | undefined)[] {
  const own = [statePart(cache, left), missPart(reading, cache)]
  return hasTotals ? [...own, contextPart(reading, 55), costPart(reading, 40)] : own
}

export function coolingNotice(reading: Reading, { cost, expiresAt }: CachedPrefix): string {
  const when = expiresAt - reading.now > 50_000 ? 'a minute' : 'under a minute'
  const stake = cost
    ? ` A message costs ${dollars(cost.hit)} now, and ${bandDollars(cost.miss, reading)} after that.`
    : ''
  return `The cache goes cold in ${when}.${stake}`
}
