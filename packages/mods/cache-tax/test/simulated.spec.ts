import { isColdWrite } from '@modyard/prices'
import { read, startSession } from '@modyard/testing'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

const SYSTEM = 12_000
const DOLLARS_PER_TOKEN = 5 / 1e6

/** What happens before each request: the conversation grows, and the cache may lose some of it. */
const events = fc.array(
  fc.record({
    growth: fc.oneof(fc.nat(3000), fc.nat(3000), fc.nat(45_000)),
    loss: fc.constantFrom('none', 'none', 'tail', 'tail', 'all', 'all but the system prompt'),
    endsTurn: fc.boolean(),
  }),
  { minLength: 1, maxLength: 14, size: 'max' },
)

/** A prefix cache, which knows when it was lost. The first request finds it empty, and is no loss. */
function simulate(history) {
  let prompt = 60_000
  const requests = [{ usage: { input: 0, cacheRead: 0, cacheWrite: prompt }, endsTurn: false }]
  for (const { growth, loss, endsTurn } of history) {
    const cacheRead = { none: prompt, tail: prompt - 2000, all: 0 }[loss] ?? SYSTEM
    const before = prompt
    prompt += growth
    const usage = { input: 0, cacheRead, cacheWrite: prompt - cacheRead }
    requests.push({ usage, endsTurn, before, wasLost: loss.startsWith('all') })
  }
  return requests
}

test('a request is a cold write exactly when the cache was lost', async () => {
  const property = fc.property(events, history => {
    for (const { usage, before = 0, wasLost = false } of simulate(history)) {
      const counts = {
        cache_read_input_tokens: usage.cacheRead,
        cache_creation_input_tokens: usage.cacheWrite,
      }
      expect(isColdWrite(counts, before)).toBe(wasLost)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('in the real host each loss is counted once, at its price, wherever in a turn it falls', async () => {
  const session = await startSession({ plugins: ['.'], files: { 'a.txt': 'a' } })
  const property = fc.asyncProperty(events, async history => {
    const requests = simulate(history)
    let steps = []
    for (const request of requests) {
      const { usage, endsTurn } = request
      if (endsTurn || request === requests.at(-1)) {
        await session.prompt('Go', [...steps, { text: 'Done.', usage }])
        steps = []
      } else steps.push({ calls: [read('a.txt')], usage })
    }
    const lost = requests.filter(request => request.wasLost)
    const [, count = 0, usd = 0] =
      /(\d+) cold writes?, \$([\d.]+)/.exec(await session.command('/cache-tax')) ?? []
    await session.clear()
    expect(Number(count)).toBe(lost.length)
    const tokens = lost.reduce((sum, { usage }) => sum + usage.cacheWrite, 0)
    expect(Math.abs(usd - tokens * DOLLARS_PER_TOKEN)).toBeLessThan(0.0051)
  })
  await fc.assert(property, { seed: 1, numRuns: 12 })
})
