import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { parseCatalogue } from '../src/find/catalogue.js'
import { search } from '../src/find/search.js'

const parse = mods => parseCatalogue(JSON.stringify({ mods }), 'mods.json').mods
const MODS = parse([
  { name: 'popular', description: 'A cache meter and more', stars: 900, reach: { level: 3 } },
  { name: 'cache-meter', description: 'Shows hits', stars: 1, reach: { level: 0 } },
  { name: 'unread', description: 'Warms the cache', stars: 5, reach: { level: null } },
  { name: 'menu', description: 'Café 菜单 for C++', calls: ['$.http.fetch'], reach: { level: 3 } },
])

test.each([
  ['cache meter', {}, ['cache-meter', 'popular']],
  ['a meter for the CACHES', {}, ['cache-meter', 'popular']],
  ['cache', {}, ['cache-meter', 'popular', 'unread']],
  ['cache', { maxReach: 3 }, ['cache-meter', 'popular']],
  ['cache', { maxReach: 0 }, ['cache-meter']],
  ['cache', { reach: 3 }, ['popular']],
  ['cafe 菜单 c++', {}, ['menu']],
  ['http.fetch', {}, ['menu']],
  ['.*', {}, []],
])('%j with %j finds %j', (query, filters, names) => {
  const { mods, isPartial } = search(MODS, query, filters)
  expect(mods.map(mod => mod.name)).toEqual(names)
  expect(isPartial).toBe(false)
})

test('when no mod has every word, the nearest are marked as partial', () => {
  expect(search(MODS, 'warms zebra')).toMatchObject({ isPartial: true, mods: [{ name: 'unread' }] })
})

test('an entry with fields of any type can still be found', async () => {
  const keys = ['id', 'description', 'hooks', 'calls', 'reach', 'sees', 'stars', 'license']
  const odd = fc.dictionary(fc.constantFrom(...keys), fc.jsonValue())
  const isFound = fields => {
    expect(search(parse([null, 7, { ...fields, name: 'odd' }]), 'odd').mods).toHaveLength(1)
  }
  await fc.assert(fc.property(odd, isFound), { seed: 1 })
})

test('fixtures, mirrors and repackaged copies are left out, or come last', () => {
  const listed = ['fixture', 'mirror', 'catalog', 'mod'].map(kind => ({
    id: kind,
    kind,
    name: kind === 'mod' ? 'my-probe' : 'probe',
  }))
  const { mods } = parseCatalogue(JSON.stringify({ mods: listed }), 'mods.json')
  expect(search(mods, 'probe').mods.map(mod => mod.id)).toEqual(['mod'])
  expect(search(mods, 'probe', { all: true }).mods.map(mod => mod.id)).toEqual([
    'mod',
    'fixture',
    'mirror',
    'catalog',
  ])
})
