import { counted, type Part } from '@modyard/kit'
import { dollars, tokenCount } from '@modyard/prices'
import {
  type Cache,
  cacheState,
  contextRow,
  hasPrefix,
  inMinutes,
  priceNotes,
  type Reading,
  report,
  type ReportRow,
} from '@modyard/usage'

import type { Warming } from './keepwarm.js'
import { guardEffect } from './messages.js'
import { NO_END, NO_PINGS, type Plan, planFor, reach } from './pings.js'
import type { ColdWrite, Guard, Tally } from './tax.js'

function isWaiting({ act }: Plan): boolean {
  return act === 'unreachable' || act === 'overBudget'
}

function spending({ count, tokens, usd }: Tally, noun: string): string {
  return `${counted(count, noun)}, ${usd === undefined ? `${tokenCount(tokens)} tokens` : dollars(usd)}`
}

export function bandParts({ until, pings }: Warming, plan: Plan | undefined, now: number): Part[] {
  if (until === undefined || !plan) return []
  const left = until === NO_END ? 'always' : inMinutes(until - now)
  const parts: Part[] = [{ text: `keepwarm ${left}`, isDim: true, priority: 62 }]
  if (isWaiting(plan)) parts.push({ text: 'waits for a message', isDim: true, priority: 45 })
  if (pings.count > 0) parts.push({ text: spending(pings, 'ping'), isDim: true, priority: 35 })
  return parts
}

export function offerParts({ tokens, usd, isSubscription }: ColdWrite, accept: () => void): Part[] {
  const price = usd === undefined ? `${tokenCount(tokens)} tokens` : dollars(usd)
  const basis = usd !== undefined && isSubscription ? ' API equiv.' : ''
  return [
    { text: `Cold write: ${price}${basis}`, isDim: true, priority: 70 },
    {
      text: 'Keep warm for 6h with paid pings',
      brief: 'Keep warm 6h, paid',
      priority: 90,
      onPress: accept,
    },
    { text: 'ctrl+x w', isDim: true, priority: 80 },
  ]
}

function windowState(until: number | undefined, now: number): string {
  if (until === undefined || until <= now) return 'off'
  return until === NO_END ? 'on, with no end' : `on for ${inMinutes(until - now)}`
}

export function keepwarmStatus(
  { until, stretch }: Warming,
  reading: Reading,
  cache: Cache,
): string {
  const headline = `Keep-warm is ${windowState(until, reading.now)}.`
  if (until === undefined || until <= reading.now) return headline
  if (!hasPrefix(cache) || isWaiting(planFor(until, stretch, reading, cache))) {
    return `${headline} Pings begin after your next message.`
  }
  const each = cache.cost ? `, for about ${dollars(cache.cost.hit)} each at API prices` : ''
  const { ms } = reach(stretch, reading, cache)
  const limit =
    reading.now + ms < until
      ? ` They cover ${inMinutes(ms)} of idleness, after which a cold write is cheaper.`
      : ''
  return `${headline} Pings refresh the cache just before it expires${each}.${limit}`
}

function priceRows(reading: Reading, cache: Cache): ReportRow[] {
  if (!hasPrefix(cache) || !cache.cost) return []
  const { hit, miss } = cache.cost
  const basis = reading.isSubscription ? ' (API equivalents)' : ''
  const { pings, ms } = reach(NO_PINGS, reading, { ...cache, expiresAt: 0 })
  const even = `${counted(pings, 'ping')}, or ${inMinutes(ms)} idle, cost one cold write`
  return [
    ['Cold price', `${dollars(miss)}, against ${dollars(hit)} warm${basis}`],
    ['Break-even', pings < Infinity && even],
  ]
}

export function statement(
  guard: Guard,
  coldWrites: Tally,
  { until, pings }: Warming,
  reading: Reading,
  cache: Cache,
): string {
  const sent = pings.count > 0 ? `; ${spending(pings, 'ping')}` : ''
  const basis = reading.isSubscription && coldWrites.usd ? ' (API equivalent)' : ''
  const rows: ReportRow[] = [
    contextRow(reading),
    ...priceRows(reading, cache),
    ['Paid', coldWrites.count > 0 ? spending(coldWrites, 'cold write') + basis : 'no cold write'],
    ['Keep-warm', windowState(until, reading.now) + sent],
    ['Guard', guardEffect(guard)],
  ]
  return report(`The cache ${cacheState(reading, cache)}.`, rows, priceNotes(reading))
}
