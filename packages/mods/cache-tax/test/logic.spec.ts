import { priceOf } from '@modyard/prices'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { faultOf, windowMs } from '../src/pings.js'
import { coldWriteOf, isTaxed, NO_TALLY, tallied } from '../src/tax.js'

function usage(read: number, written: number) {
  return {
    input_tokens: 0,
    output_tokens: 1,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: written,
  }
}

test.each([
  ['90m', 90],
  ['2H', 120],
  ['1.5h', 90],
  ['1h30m', 90],
  ['1 hour 30 minutes', 90],
  ['2 hrs', 120],
  ['1d', 1440],
])('the window %j is %i minutes', (typed, minutes) => {
  expect(windowMs(typed)).toBe(minutes * 60_000)
})

test.each(['90', '0m', '-5m', '1,5h', '30s', '2 months', 'not 5m', '2h please', 'of'])(
  '%j is no window',
  typed => expect(windowMs(typed)).toBeUndefined(),
)

test('hours and minutes add up, with or without spaces', async () => {
  const gap = fc.constantFrom('', ' ')
  const property = fc.property(
    fc.nat(99),
    fc.integer({ min: 1, max: 999 }),
    gap,
    gap,
    (h, m, a, b) => {
      expect(windowMs(`${h}${a}h${b}${m}${a}m`)).toBe((h * 60 + m) * 60_000)
    },
  )
  await fc.assert(property, { seed: 1 })
})

test('only a cold cache of over 50k tokens is taxed', () => {
  expect(isTaxed({ state: 'cold', tokens: 50_001 })).toBe(true)
  expect(isTaxed({ state: 'cold', tokens: 50_000 })).toBe(false)
  expect(isTaxed({ state: 'warm', tokens: 900_000 })).toBe(false)
})

test('a ping is at fault from a write of a tenth of its read', () => {
  expect(faultOf({ isAnswered: true, usage: usage(100_000, 9999) })).toBeUndefined()
  expect(faultOf({ isAnswered: true, usage: usage(100_000, 10_000) })).toContain('wrote 10k')
  expect(faultOf({ isAnswered: false, reason: 'empty-reply', usage: usage(9, 0) })).toBeUndefined()
})

test('a cold write pays the rate of its whole prompt, and an unknown one has no dollars', () => {
  const reading = { price: priceOf('claude-haiku-5-5') }
  expect(coldWriteOf(usage(30_000, 80_000), reading)).toMatchObject({ tokens: 80_000, usd: 0.05 })
  const { tokens, usd } = coldWriteOf(usage(0, 110_000), {})
  expect(tallied(tallied(NO_TALLY, 80_000, 0.05), tokens, usd)).toEqual({
    count: 2,
    tokens: 190_000,
    usd: undefined,
  })
})
