import { startSession } from '@modyard/testing'
import { expect, test } from 'vitest'

import { costOf, fastPriceOf, LIST_PRICES, priceOf } from '../src/index.js'

// Reports what one request to each model adds to the host's ledger.
const TILL = `export function register(on) {
  on('session.start', async ($, e, next) => {
    await $.command.register({ name: 'till', description: 'Prices one request for each model' })
    return next(e)
  })
  on('command.run', { command: 'till' }, async ($, e) => {
    const costs = []
    for (const model of e.args.split(' ')) {
      const before = (await $.session.usage()).cost
      await $.model.complete({ model, prompt: 'Hello' })
      const after = (await $.session.usage()).cost
      costs.push(after.hasUnknownPrice ? null : after.usd - before.usd)
    }
    return { text: JSON.stringify(costs) }
  })
}`

// Each count differs, so that a wrong rate or two swapped rates change the total. The prompts are
// of exactly 100,000 tokens, one more, and 900,000. The last is served in fast mode.
const USAGES = [
  { input: 1300, output: 7000, cacheRead: 61_700, cacheWrite: 26_000, cacheWrite1h: 11_000 },
  { input: 47_001, output: 300, cacheRead: 3000, cacheWrite: 9000, cacheWrite1h: 41_000 },
  { input: 110_000, output: 17_000, cacheRead: 500_000, cacheWrite: 220_000, cacheWrite1h: 70_000 },
  {
    input: 1300,
    output: 7000,
    cacheRead: 61_700,
    cacheWrite: 26_000,
    cacheWrite1h: 11_000,
    isFast: true,
  },
]

function idOf(key: string) {
  return `claude-${key.replace(/^(\w+)-(3-\d)$/, '$2-$1')}`
}

test("every model that the host offers, and every row, costs what the host's ledger says", async () => {
  const session = await startSession({
    plugins: [{ name: 'till', source: TILL }],
    // Or the host would answer for a retired model with the current one.
    env: { CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: '1' },
  })
  const { models } = await session.control({ subtype: 'initialize' })
  const offered: string[] = models.map(model => model.resolvedModel)
  expect(offered).toContain('claude-opus-5-6')
  const spellings = [
    'us.anthropic.claude-opus-5',
    'claude-opus-4-5@20251101',
    'claude-opus-5-6[1m]',
  ]
  const ids = [...new Set([...offered, ...[...LIST_PRICES.keys()].map(idOf), ...spellings])]

  for (const usage of USAGES) {
    session.model.next('side', ...ids.map(() => ({ text: 'Hi', usage })))
    const ledger = JSON.parse(await session.command(`/till ${ids.join(' ')}`))
    const counts = {
      input_tokens: usage.input,
      output_tokens: usage.output,
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: usage.cacheWrite + usage.cacheWrite1h,
      ephemeral_1h_input_tokens: usage.cacheWrite1h,
    }
    for (const [at, id] of ids.entries()) {
      expect(priceOf(id), id).toBeDefined()
      const price = (usage.isFast && fastPriceOf(id)) || priceOf(id)
      expect(costOf(counts, price), id).toBeCloseTo(ledger[at], 8)
    }
  }
})
