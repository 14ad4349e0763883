import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { adviceFor } from '../src/advice.js'
import { parseCurrency } from '../src/currency.js'
import { windowsAfter } from '../src/pace.js'

const MINUTE = 60_000

/** The window that opened at minute 0, after readings of percent by minute. */
function after(readings: Record<number, number>, kind = 'five_hour', resetMinute = 300) {
  const resetsAt = new Date(resetMinute * MINUTE).toISOString()
  return Object.entries(readings).reduce(
    (windows, [minute, percentUsed]) =>
      windowsAfter(windows, [{ kind, percentUsed, resetsAt }], Number(minute) * MINUTE),
    [],
  )
}

describe('pace', () => {
  test.each([
    ['half gone in the first hour', { 60: 50 }, 120],
    ['half gone at half time', { 150: 50 }, undefined],
    ['one reply in the first minute', { 1: 3 }, undefined],
    ['a burst in the first minutes', { 10: 50 }, 25],
    ['a late burst under a low average', { 200: 20, 220: 60 }, 240],
    ['a rest after a fast start', { 60: 80, 80: 80 }, undefined],
    ['a burst after two idle hours', { 30: 10, 150: 10, 160: 70 }, 190],
    ['a window already used up', { 60: 100 }, undefined],
  ])('%s', (_, readings, minute) => {
    const { runsOutAt } = after(readings)[0]
    expect(runsOutAt && Math.round(runsOutAt / MINUTE)).toBe(minute)
  })

  test('a busy hour is not taken for the pace of a week', () => {
    const [week] = after({ 5000: 20, 5060: 25 }, 'seven_day', 10_080)
    expect(week.runsOutAt).toBeUndefined()
  })

  test('a window that has reset is left out, and the next starts afresh', () => {
    expect(after({ 299: 90, 300: 90 })).toEqual([])
    const next = {
      kind: 'five_hour',
      percentUsed: 5,
      resetsAt: new Date(600 * MINUTE).toISOString(),
    }
    expect(windowsAfter(after({ 290: 2 }), [next], 330 * MINUTE)[0].samples).toHaveLength(1)
  })

  test('only the last hour of samples is kept', () => {
    const readings = Array.from({ length: 290 }, (_, minute) => minute / 10)
    expect(after(readings)[0].samples).toHaveLength(61)
  })
})

describe('advice', () => {
  function stepsSaid(fills: (number | undefined)[]) {
    let told = { warnedUntil: {} }
    return fills.flatMap(fill => {
      const result = adviceFor(told, [], fill, 0)
      told = result.told
      return result.advice.map(text => Number(/\d+/.exec(text)![0]))
    })
  }

  test('comes at 55%, then once for each further 10%', () => {
    expect(stepsSaid([54, 55, 56, 64, 65, 63, 66, 88, 94, 95])).toEqual([55, 65, 88, 95])
  })

  test('starts over after a compaction', () => {
    expect(stepsSaid([70, undefined, 10, 57])).toEqual([70, 57])
    expect(stepsSaid([90, 12, 57])).toEqual([90, 57])
  })

  test('warns of a pace once in a period', () => {
    const first = adviceFor({ warnedUntil: {} }, after({ 60: 50 }), 1, 60 * MINUTE)
    expect(first.advice).toEqual(['At this pace the 5-hour window runs out 3h before it resets.'])
    expect(adviceFor(first.told, after({ 70: 70 }), 1, 70 * MINUTE).advice).toEqual([])
    const next = after({ 360: 50 }, 'five_hour', 600)
    expect(adviceFor(first.told, next, 1, 360 * MINUTE).advice).toHaveLength(1)
  })
})

describe('a currency', () => {
  test.each([
    'EUR 0.92',
    ' eur  .92 ',
    'EUR=0,92',
    'eur: 0.92',
    '0.92 EUR',
    'EUR0.92',
    'EUR @ 0.920',
    'EUR, 0.92',
  ])('is read from %j', typed =>
    expect(parseCurrency(typed, 5)).toEqual({ currency: { code: 'EUR', rate: 0.92 } }),
  )

  test.each(['', ' ', 'off', 'None', 'USD'])('is none for %j', typed =>
    expect(parseCurrency(typed, 5)).toEqual({}),
  )

  test.each(['EUR', '€ 0.9', 'euro 0.9', 'KRW 1,300', 'EUR -1', 'EUR 0', 'EUR 1 2', '1 EUR 2'])(
    'is refused, with an example, for %j',
    typed =>
      expect(parseCurrency(typed)).toEqual({ problem: expect.stringMatching(/"[A-Z]{3} \d/) }),
  )

  test('that is read can always be drawn', async () => {
    const text = fc
      .array(fc.constantFrom('EUR', 'ſek', 'k', ' ', '0', '9', '.', ',', '=', '-'))
      .map(bits => bits.join(''))
    const property = fc.property(text, typed => {
      const { code, rate } = parseCurrency(typed).currency ?? { code: 'EUR', rate: 1 }
      expect(rate.toLocaleString('en', { style: 'currency', currency: code })).not.toMatch(/NaN|-/)
    })
    await fc.assert(property, { seed: 1, numRuns: 500 })
  })
})
