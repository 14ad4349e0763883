import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { slugOf } from '../src/index.js'

test.each([
  ['Slow search!', 'slow-search'],
  ['../../src', 'src'],
  ['搜索 太慢', '搜索-太慢'],
  ['Cafe\u0301 खोज', 'café-खोज'],
  ['🎉', 'topic'],
])('%s gives the name %s', (topic, slug) => {
  expect(slugOf(topic, 'topic')).toBe(slug)
})

test('any text gives a short, safe file name', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), text => {
      const slug = slugOf(text, 'capture')
      expect(slug).toMatch(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*$/u)
      expect(Buffer.byteLength(slug)).toBeLessThan(200)
    }),
    { seed: 1 },
  )
})
