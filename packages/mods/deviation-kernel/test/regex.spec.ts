import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { regexSearch } from '../src/regex/search.js'

const { pattern } = fc.letrec(tie => ({
  atom: fc.oneof(
    { depthSize: 'small', withCrossShrink: true },
    fc.constantFrom(
      'a',
      'b',
      'B',
      ' ',
      '.',
      '[ab]',
      '[^a]',
      '\\w',
      '\\s',
      '\\.',
      '\\n',
      '😀',
      '\\x61',
    ),
    fc.tuple(fc.constantFrom('(', '(?:'), tie('pattern')).map(parts => `${parts.join('')})`),
  ),
  piece: fc.oneof(
    {
      weight: 5,
      arbitrary: fc
        .tuple(
          tie('atom'),
          fc.constantFrom('', '', '', '*', '+', '?', '+?', '{2}', '{1,2}', '{0,3}', '{2,}'),
        )
        .map(parts => parts.join('')),
    },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        '^',
        '$',
        '\\b',
        '\\B',
        '(?=a|b )',
        '(?!b)',
        '(?<=a)',
        '(?<![ .])',
      ),
    },
  ),
  pattern: fc
    .array(
      fc.array(tie('piece'), { minLength: 1, maxLength: 3 }).map(pieces => pieces.join('')),
      { minLength: 1, maxLength: 2 },
    )
    .map(branches => branches.join('|')),
}))

test("finds a match exactly where JavaScript's engine does", async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', 'A', ' ', '.', '\n', '😀'),
    maxLength: 8,
  })
  await fc.assert(
    fc.property(pattern, fc.constantFrom('', 'i', 's', 'u'), text, (source, flags, sample) => {
      let search
      try {
        search = regexSearch(source, flags)
      } catch (error) {
        if (/matches empty text|over 2500 steps/.test(error.message)) return
        throw error
      }
      expect(search(sample).length > 0).toBe(new RegExp(source, `m${flags}`).test(sample))
    }),
    { seed: 7, numRuns: 3000 },
  )
})

test.each([
  ['x{2,3}', 'xx xxx x', 2],
  ['\\d+', '1 22 333', 3],
  ['mutex', 'mutexmutex', 2],
  ['lock.*wait', 'lock wait; lock wait', 2],
  ['^import', 'import a\nimport b\n import c', 2],
  ['catch \\{\\s*\\}', 'catch {\n}', 1],
  ['\\p{Script=Greek}+', 'αβ γ', 2],
  ['a{', 'a{', 1],
  ['(?<name>a)[/]', 'a/', 1],
])('counts /%s/ in %j', (source, text, count) => {
  expect(regexSearch(source, '')(text)).toHaveLength(count)
})

test('finds a long gap, and refuses a search that would take many seconds', () => {
  expect(regexSearch('[a-z].{80}x', '')(`${'a '.repeat(5000)}a${' '.repeat(80)}x`)).toHaveLength(1)
  expect(() => regexSearch('a.{0,1000}x', '', 100_000)(`${'a'.repeat(1000)}x`)).toThrow('too slow')
})

test('a bounded repeat reaches from the latest of its starts, and no further', () => {
  const search = regexSearch('a.{2,5}b', '')
  expect(['a-a--a-b', 'a---a-----b', 'a------b', 'a-b'].map(text => search(text).length)).toEqual([
    1, 1, 0, 0,
  ])
})

// A backtracking engine would not finish these within the test's time.
test.each([
  ['lock.*wait.*mutex', `mutex ${'lock wait '.repeat(6000)}`],
  ['(a+)+b$', `${'a'.repeat(60_000)}b!`],
  ['(a|a)*bc+d', `bc ${'a'.repeat(60_000)} bc`],
  ['(\\w+\\s?)+:x', `:x ${'word '.repeat(12_000)}`],
])('runs /%s/ over a repetitive line', (source, text) => {
  expect(regexSearch(source, '')(text)).toEqual([])
})

test.each([
  ['(a)\\1', 'backreference'],
  ['a(?=b+)', 'lookaround'],
  ['a*', 'empty text'],
  ['(a{99}){99}', 'over 2500 steps'],
  ['a(?:){999999999}', 'over 2500 steps'],
  ['[[:alpha:]]x', 'not JavaScript'],
  ['\\Aa', 'not JavaScript'],
  ['(a', 'Invalid regular expression'],
])('says why it cannot run /%s/', (source, reason) => {
  expect(() => regexSearch(source, '')).toThrow(reason)
})
