import { priceOf } from '@modyard/prices'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { cacheOf, cacheState, contextPart, costPart, priceNotes } from '../src/index.js'
import { lastReplyOf } from '../src/transcript.js'

const MINUTE = 60_000

function reading(changes = {}) {
  return {
    now: 0,
    model: 'claude-opus-5-6',
    price: priceOf('claude-opus-5-6'),
    priceProblems: [],
    rateLimits: [],
    context: { tokens: 200_000, window: 1e6, percent: 20 },
    promptCache: { ttl: '5m', expiresAt: 5 * MINUTE, recacheTokens: 200_000 },
    ...changes,
  }
}

describe('the cache', () => {
  test.each([
    [{ now: 5 * MINUTE - 1000 }, 'is warm for another 1s'],
    [{ now: 5 * MINUTE }, 'went cold 0s ago'],
    [{ formerModel: 'claude-fable-5-2' }, 'went cold with the switch from Fable 5.2 to Opus 5.6'],
    [{ formerModel: 'claude-fable-5-2', now: 65 * MINUTE }, 'went cold 1h ago'],
    [{ context: { window: 1e6 } }, 'is rebuilt'],
    [{ promptCache: { ttl: '5m', expiresAt: 1 } }, 'is rebuilt'],
    [{ promptCache: { ttl: '5m' } }, 'is not in use'],
    [{ promptCache: undefined }, 'is unknown'],
    [{ promptCache: undefined, context: { window: 1e6 } }, 'is empty'],
  ])('with %j it %s', (changes, words) => {
    expect(cacheState(reading(changes), cacheOf(reading(changes)))).toContain(words)
  })

  test('another lifetime counts from the same request, at its own write price', () => {
    expect(cacheOf(reading({ now: 30 * MINUTE, ttl: '1h' }))).toMatchObject({
      state: 'warm',
      expiresAt: 60 * MINUTE,
      cost: { hit: 0.04, miss: 1.6 },
    })
  })

  test('a model with no price has a cache with no cost, and a note with the mend', () => {
    const unpriced = reading({ model: 'mine', price: undefined, prices: {} })
    expect(cacheOf(unpriced)).toMatchObject({ state: 'warm', cost: undefined })
    expect(priceNotes(unpriced)).toEqual([expect.stringMatching(/^mine has no.*modelPricing/)])
  })
})

test('a figure that the host lacks, or guessed, makes no part', () => {
  expect(contextPart(reading({ context: { window: 1e6 } }), 1)).toBeUndefined()
  for (const cost of [undefined, { usd: 0 }, { usd: 3, hasUnknownPrice: true }]) {
    expect(costPart(reading({ cost }), 1)).toBeUndefined()
  }
})

describe("a transcript's last reply", () => {
  function row(minute: number, usage: object, more = {}, model = 'claude-opus-5') {
    const timestamp = new Date(minute * MINUTE).toISOString()
    return JSON.stringify({ type: 'assistant', timestamp, message: { model, usage }, ...more })
  }
  const READ = { cache_read_input_tokens: 9 }

  test("is not a subagent's, an error note, a quotation or a cut line", () => {
    const lines = [
      row(0, READ).slice(9),
      row(1, READ),
      row(2, READ, { isSidechain: true }),
      row(3, { input_tokens: 0 }, {}, '<synthetic>'),
      JSON.stringify({ type: 'user', toolUseResult: JSON.parse(row(4, READ)) }),
      row(5, READ).slice(0, -9),
    ]
    for (const end of ['\n', '\r\n']) {
      expect(lastReplyOf(lines.join(end))).toEqual({
        model: 'claude-opus-5',
        cache: { ttl: '5m', expiresAt: 6 * MINUTE },
      })
    }
  })

  test.each([
    [{ ephemeral_1h_input_tokens: 1 }, undefined, '1h'],
    [{ ephemeral_5m_input_tokens: 1 }, '1h', '5m'],
    [undefined, '1h', '1h'],
  ])('that wrote %j and asked for %s lasts %s', (cache_creation, promptCacheRequested, ttl) => {
    const tail = row(0, { ...READ, cache_creation }, { promptCacheRequested })
    expect(lastReplyOf(tail)?.cache.ttl).toBe(ttl)
  })

  test('belongs to the model that was asked for', () => {
    const tail = row(0, READ, { requestedModel: 'claude-fable-5' })
    expect(lastReplyOf(tail)?.model).toBe('claude-fable-5')
  })

  test('that cached nothing has no expiry', () => {
    expect(lastReplyOf(row(0, { input_tokens: 9 }))?.cache).toEqual({ ttl: '5m' })
  })

  test('is found wherever a tail starts before it', async () => {
    const before = `${row(0, READ)}\n${row(1, READ)}\n`
    const property = fc.property(fc.nat(before.length), start => {
      expect(lastReplyOf(before.slice(start) + row(2, READ))?.cache.expiresAt).toBe(7 * MINUTE)
    })
    await fc.assert(property, { seed: 1 })
  })
})
