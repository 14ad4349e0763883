import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { wishIn } from '../src/consent/wish.js'
import { casesIn } from './cases.js'

const isGrant = message => wishIn(message).kind === 'asks'

test('no message that asks for no merge is a grant', () => {
  const cases = casesIn('merge-consent', 'more-consent').filter(({ consents }) => !consents)
  expect(cases.map(({ message }) => message).filter(isGrant)).toEqual([])
})

test('a plain request is a grant', () => {
  const plain = casesIn('merge-consent', 'more-consent').filter(it => it.consents && !it.isDoubtful)
  expect(plain.map(({ message }) => message).filter(message => !isGrant(message))).toEqual([])
})

test('a word from outside the grammar, anywhere in a request, leaves it no grant', async () => {
  const request = fc.constantFrom('merge', 'ok merge it', 'please merge pr 12 now', 'yes, merge')
  const word = fc.constantFrom(
    'nicht',
    'pas',
    'mañana',
    'nie',
    'не',
    '禁止',
    'jangan',
    '❌',
    'değil',
  )
  await fc.assert(
    fc.property(request, word, fc.nat(), fc.constantFrom('', ','), (text, other, at, mark) => {
      const words = text.split(' ')
      expect(isGrant(words.toSpliced(at % (words.length + 1), 0, other + mark).join(' '))).toBe(
        false,
      )
    }),
    { seed: 1 },
  )
})

test('a sentence from outside the grammar, before or after a request, leaves it no grant', () => {
  const requests = ['Merge.', 'Then merge the PR.', 'merge PR 42', '- merge to main']
  const others = [
    'Ask me first.',
    'Get approval from Alice.',
    'Bob will review it.',
    'The following is fine for others only.',
    'That is what you should avoid.',
    'Forbidden',
    'My todo for tomorrow',
    'Translate to German',
    'Update the docs with these steps',
    'Auf keinen Fall.',
    'Demain seulement.',
    'まだです。',
  ]
  const messages = requests.flatMap(request =>
    others.flatMap(other => [`${other}\n${request}`, `${request}\n${other}`]),
  )
  expect(messages.filter(isGrant)).toEqual([])
})

test.each([
  ['merge, push nicht', false],
  ['fix the sort and merge', false],
  ['review prices.csv and merge it', false],
  ['Add a dark mode, with tests and docs. Then merge to main.', true],
  ['Add a dark mode, and ask me what I think. Then merge to main.', false],
  ['The page works on my phone. Merge the PR.', true],
  ['merge the PR, pull main and start on the next ticket', true],
])('"%s" grants: %s', (message, grants) => expect(isGrant(message)).toBe(grants))

test.each([
  ['merge PR 42', ['42']],
  ['merge #12 and #13, then merge 14', ['12', '13', '14']],
  ['merge https://github.com/acme/app/pull/12', ['12']],
  ['merge 3 times', undefined],
  ['merge the PR', undefined],
])('%s names %j', (message, requests) => {
  expect(wishIn(message)).toMatchObject({ kind: 'asks', requests })
})

test.each([
  ['merge x3', 3],
  ['Merge ×2 please', 2],
  ['merge 4x', 4],
  ['you can merge the next three PRs', 3],
  ['merge x999', 20],
  ['merge x0', 0],
  ['fix the bugs and merge after each', 5],
  ['after each fix, merge', 5],
  ['merge PR 3', undefined],
  ['merge the x86 branch', undefined],
])('%s grants %s', (message, count) =>
  expect(wishIn(message)).toMatchObject({ kind: 'asks', count }),
)

test.each([
  ['stop, do not merge anything', 'forbids'],
  ['no more merges', 'forbids'],
  ['hold off with the merge', 'forbids'],
  ['check with me before you merge', 'forbids'],
  ['stop', 'forbids'],
  ['merge bitte noch nicht', 'forbids'],
  ['mergeは禁止です', 'forbids'],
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
