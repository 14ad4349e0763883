import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { blocksOf, fenceOf, replaceCode } from '../src/index.js'

test('a block has its text, its lines and its offsets', () => {
  const text = 'Run:\r\n\r\n1. This\r\n   ```sh title\r\n   \tmake\r\n   ```\r\n\r\n> said\r\n'
  const [code, quote] = blocksOf(text)
  expect(code).toMatchObject({ kind: 'fenced', language: 'sh', text: '\tmake', isClosed: true })
  expect(code).toMatchObject({ line: 4, lastLine: 6 })
  expect(text.slice(code?.start, code?.end)).toBe('   ```sh title\r\n   \tmake\r\n   ```\r\n')
  expect(quote).toMatchObject({ kind: 'quote', text: 'said', line: 8, lastLine: 8 })
})

test.each([
  ['a\n````\n```\nx\n````\nb', 'a\n[fenced]b'],
  ['a\n~~~\n```\n~~~\nb', 'a\n[fenced]b'],
  ['```md\n```js\nx\n```\n```\nb', '[fenced]b'],
  ['> ```\n> x\n> ```\nb', '[fenced]b'],
  ['a\n\n    x\n\nb', 'a\n\n[indented]\nb'],
  ['```x``` is a span\nb', '```x``` is a span\nb'],
  ['a\n```\nx', 'a\n[open]'],
])('the code of %j is replaced', (text, expected) => {
  expect(replaceCode(text, (_, block) => `[${block.isClosed ? block.kind : 'open'}]`)).toBe(
    expected,
  )
})

test('one line is a fence, or is not', () => {
  expect(fenceOf('~~~~ ts ')).toEqual({ mark: '~~~~', info: 'ts' })
  expect(fenceOf('```a```')).toBeUndefined()
})

test('code blocks never overlap', async () => {
  const pieces = fc.constantFrom('```', '```md', '~~~', '\n', '\r\n', '    ', '- ', '> ', 'a', '\t')
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 40 }), parts => {
      expect(replaceCode(parts.join(''), lines => lines)).toBe(parts.join(''))
    }),
    { seed: 1, numRuns: 500 },
  )
})
