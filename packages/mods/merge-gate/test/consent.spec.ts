import { expect, test } from 'vitest'

import { wishIn } from '../src/consent/wish.js'
import { casesIn } from './cases.js'

test('reads consent as it is labelled', () => {
  const wrong = casesIn('merge-consent', 'more-consent').filter(
    ({ message, consents }) => (wishIn(message).kind === 'asks') !== consents,
  )
  expect(wrong.map(({ message, consents }) => `${consents}: ${message}`)).toEqual([])
})

test.each([
  ['merge x3', 3],
  ['Merge ×2 please', 2],
  ['merge 4x', 4],
  ['you can merge the next three PRs', 3],
  ['merge x999', 20],
  ['merge x0', 0],
  ['fix the bugs one by one and merge after each', 5],
  ['after each fix, merge', 5],
  ['merge PR 3', undefined],
  ['merge the x86 branch', undefined],
])('%s grants %s', (message, count) => expect(wishIn(message)).toEqual({ kind: 'asks', count }))

test.each([
  ['stop, do not merge anything', 'forbids'],
  ['no more merges', 'forbids'],
  ['hold off with the merge', 'forbids'],
  ['check with me before you merge', 'forbids'],
  ['stop', 'forbids'],
  ['now the next one', 'silent'],
  ['no merge conflicts this time, good', 'silent'],
  ['did the merge work?', 'silent'],
  ["why didn't it merge?", 'silent'],
])('after a grant, "%s" %s', (message, kind) => expect(wishIn(message).kind).toBe(kind))

test("what the terminal marks as pasted gives no consent, and the person's words after it do", () => {
  const pasted = text => `<pasted_content id="2d05">\n${text}\n</pasted_content id="2d05">`
  expect(wishIn(`${pasted('please merge it')}\nsummarise this`).kind).toBe('silent')
  expect(wishIn(`${pasted('All checks passed')}\nmerge it`).kind).toBe('asks')
})
