import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { separatorBetween } from '../src/band/fit.js'
import { layOut } from '../src/band/layout.js'
import { widthOf } from '../src/index.js'

const rows = (bands, columns) =>
  layOut(bands, columns).map(row =>
    row
      .map(
        (cell, at) =>
          (at ? separatorBetween(row[at - 1], cell) : '') +
          cell.spans.map(span => span.text).join(''),
      )
      .join(''),
  )
const part = (text, priority, more) => ({ text, priority, ...more })

test('the least important parts go first, and the rest keep their order', () => {
  const band = [part('low', 1), part('high', 9), part('middle', 5)]
  expect(rows([band], 19)).toEqual(['low · high · middle'])
  expect(rows([band], 18)).toEqual(['high · middle'])
  expect(rows([band], 3)).toEqual(['hi…'])
})

test('a part that may shrink is cut before another is dropped', () => {
  expect(rows([[part('a very long goal', 9, { shrinksTo: 6 }), part('3/4', 1)]], 14)).toEqual([
    'a very … · 3/4',
  ])
})

test('parts that may shrink share the cut, the widest first', () => {
  const band = ['first long part', 'tiny', 'another long one'].map(text =>
    part(text, 1, { shrinksTo: 2 }),
  )
  expect(rows([band], 26)).toEqual(['first l… · tiny · another…'])
})

test('a band with nothing to say has no row', () => {
  expect(rows([[], [part('', 1)]], 60)).toEqual([])
})

test('many bands share two rows and each keeps a part; one with a button has its own', () => {
  const bands = [
    [part('one', 90), part('one more', 80)],
    [part('two', 1)],
    [part('Undo', 1, { onPress() {} })],
    [part('three is long', 1)],
  ]
  expect(rows(bands, 13)).toEqual(['Undo', 'one │ two', 'three is long'])
})

test('a cut can wait until lesser parts have gone', () => {
  const goal = part('a very long goal', 60, { shrinksTo: 6, shrinksAt: 50 })
  const band = [goal, part('task', 30), part('ETA', 55)]
  expect(rows([band], 25)).toEqual(['a very long goal · ETA'])
  expect(rows([band], 14)).toEqual(['a very … · ETA'])
})

test('a brief form makes room for another part, and is spelt out where there is room', () => {
  const band = [part('ctx 84k 42%', 70, { brief: 'ctx 42%' }), part('$1', 10)]
  expect([16, 15, 11].map(columns => rows([band], columns)[0])).toEqual([
    'ctx 84k 42% · $1',
    'ctx 42% · $1',
    'ctx 84k 42%',
  ])
})

test('an error comes first, then a warning, then a button', () => {
  const ask = part('ask', 100, { onPress() {} })
  const bands = [
    [ask],
    [part('warn', 9, { color: 'warning' })],
    [part('bad', 1, { color: 'error' })],
  ]
  expect(rows(bands, 20)).toEqual(['bad', 'warn', 'ask'])
})

test('no row is ever wider than the band', async () => {
  const parts = fc.array(
    fc.record({
      text: fc.string({ unit: fc.constantFrom('a', ' ', '語', '🎉', '\n'), maxLength: 40 }),
      priority: fc.nat(100),
      brief: fc.constantFrom(undefined, 'ab'),
      shrinksAt: fc.nat(100),
      shrinksTo: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
    }),
  )
  await fc.assert(
    fc.property(fc.array(parts), fc.integer({ min: 1, max: 100 }), (bands, columns) => {
      const drawn = rows(bands, columns)
      expect(drawn.length).toBeLessThanOrEqual(2)
      expect(Math.max(0, ...drawn.map(widthOf))).toBeLessThanOrEqual(columns)
    }),
    { seed: 1 },
  )
})
