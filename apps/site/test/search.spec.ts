import { join } from 'node:path'

import { WORKSPACE } from '@modyard/mod-list'
import { expect, test } from 'vitest'

import { readCatalogue } from '../src/catalogue.ts'
import { entriesOf } from '../src/search-entries.ts'
import { makeSearch } from '../src/search.ts'
import heldOut from './held-out.json' with { type: 'json' }
import problems from './problems.json' with { type: 'json' }

const catalogue = await readCatalogue(join(WORKSPACE, 'apps/marketplace/dist'))
const search = makeSearch(entriesOf(catalogue))

// The ranking reads the READMEs, so rewording one may move a close call.
test.for([
  ['tuned on', problems],
  ['held out', heldOut],
])('most problems %s find their mod first, and nearly all among the first three', ([, set]) => {
  const cases = Object.entries(set)
  for (const [among, share] of [
    [1, 0.75],
    [3, 0.9],
  ]) {
    const missed = cases.filter(([words, mod]) => !search(words).slice(0, among).includes(mod))
    expect(1 - missed.length / cases.length, missed.join('\n')).toBeGreaterThanOrEqual(share)
  }
})

test('each name and each command finds its own plugin first', () => {
  for (const { name, commands, members } of catalogue.plugins) {
    for (const query of [name, ...(members.length > 0 ? ['/modyard'] : commands)])
      expect(search(query)[0], query).toBe(name)
  }
})

test.for([
  ['  SUBAGENT  pins ', 'fable-pin'],
  ['/keepw', 'cache-tax'],
  ['/kernel add', 'deviation-kernel'],
  ['what does `/stash` do?', 'copy-band'],
  ['/sync', 'desk'],
  ['/undo', 'diff-review'],
  ['nuked', 'wipe-guard'],
  ['clipbaord', 'copy-band'],
  ['will I run out this week?', 'usage-band'],
  ['brainst', 'idea-agents'],
  ['ｍｅｒｇｉｎｇ', 'merge-gate'],
])('%j finds %s first', ([query, name]) => {
  expect(search(query)[0]).toBe(name)
})

test('words that fit no plugin find none', () => {
  expect(['kubernetes zebra', 'is it a zebra'].flatMap(search)).toEqual([])
})

test("a command of the host's that a mod only hooks is not among its own", () => {
  const { commands } = catalogue.plugins.find(({ name }) => name === 'secret-guard')
  expect(commands).toEqual(['/secret-guard', '/secrets'])
})
