import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { countdown, LAST_MINUTE, LAST_MINUTES } from '../src/countdown.js'

test.each([
  [LAST_MINUTES, ['59m', '5m', '4m 59s', '1m 01s', '60s', '1s']],
  [LAST_MINUTE, ['59m', '5m', '4m', '1m', '60s', '1s']],
])('it shows whole minutes, and seconds from %i ms', (from, texts) => {
  const lefts = [3_600_000, 300_001, 299_000, 60_001, 60_000, 1]
  expect(lefts.map(left => countdown(left, from).text)).toEqual(texts)
})

test('its text holds for exactly as long as it says', async () => {
  const lefts = fc.integer({ min: 1001, max: 3_600_000 })
  const property = fc.property(lefts, fc.constantFrom(LAST_MINUTE, LAST_MINUTES), (left, from) => {
    const { text, holdsMs } = countdown(left, from)
    expect(countdown(left - holdsMs + 1, from).text).toBe(text)
    expect(countdown(left - holdsMs, from).text).not.toBe(text)
  })
  await fc.assert(property, { seed: 1 })
})
