import { inflateSync } from 'node:zlib'

import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { quoteName, unquoteName } from '../src/names.js'
import { zlibOf } from '../src/objects.js'

test.each([1, 65_534, 65_535, 65_536, 200_000])('zlib reads %i stored bytes back', length => {
  const data = Buffer.alloc(length, '\xff\xfe\x07', 'latin1')
  expect(inflateSync(zlibOf(data)).equals(data)).toBe(true)
})

test('any name survives quoting', async () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '"',
    '\\',
    '\n',
    '\t',
    'é',
    '🎉',
    '\u0085y',
    '\uDCE9x',
    '1',
  )
  await fc.assert(
    fc.property(fc.array(piece), pieces => {
      expect(unquoteName(quoteName(pieces.join('')))).toBe(pieces.join(''))
    }),
    { seed: 3, numRuns: 300 },
  )
})
