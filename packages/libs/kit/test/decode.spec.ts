import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { decodeExactly, decodeText, encodeExactly, encodeLike, withoutMark } from '../src/decode.js'

const TEXT = 'Café 🎉 \uFFFD\r\n語\n'

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['marked UTF-8', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('%s is read, and written back byte for byte', (_, bytes) => {
  expect(decodeText(bytes, 'a.md')).toBe(TEXT)
  expect(Buffer.from(encodeLike(bytes, TEXT))).toEqual(bytes)
  expect(withoutMark(decodeExactly(bytes))).toBe(TEXT)
  expect(Buffer.from(encodeExactly(decodeExactly(bytes)))).toEqual(bytes)
})

test.each([
  [Buffer.from('one\r\nCafé', 'latin1'), 'a.md:2 is not UTF-8 text'],
  [Buffer.from([...Buffer.from('\uFFFD\n\n'), 0xe9]), 'a.md:3 is not UTF-8 text'],
  [Buffer.from([0x61, 0x0a, 0xef, 0xbf]), 'a.md:2 is not UTF-8 text'],
  [Buffer.from('one', 'utf16le'), 'UTF-16 with no byte order mark'],
  [Buffer.from('\uFEFFone', 'utf16le').subarray(0, 5), 'a.md:1 is not'],
  [Buffer.from('\uFEFFa\uD83Cb', 'utf16le'), 'damaged'],
])('what does not decode is named with its cause: %#', (bytes, message) => {
  expect(() => decodeText(bytes, 'a.md')).toThrow(message)
  expect(decodeExactly(bytes)).toBeUndefined()
})

test('an exact text always gives back its bytes', async () => {
  const pieces = [
    'fffe',
    'feff',
    'efbbbf',
    'efb790',
    'd0fd',
    'fdd1',
    'efbfbd',
    '00',
    '61',
    '0a00',
    '3cd8',
    '89df',
    'c3a9',
  ]
  const files = fc.array(fc.constantFrom(...pieces), { maxLength: 5 })
  await fc.assert(
    fc.property(files, parts => {
      const bytes = Buffer.from(parts.join(''), 'hex')
      const text = decodeExactly(bytes)
      expect(text === undefined ? bytes : Buffer.from(encodeExactly(text))).toEqual(bytes)
    }),
    { seed: 1, numRuns: 5000 },
  )
})
