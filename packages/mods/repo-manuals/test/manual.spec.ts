import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { readManual, scopeOf } from '../src/manual.js'

test.each([
  ['paths: src/**', 'src/a/b.ts', 'lib/src.ts'],
  ['paths: "**/*.{ts,tsx}"', 'a/b.tsx', 'a/b.js'],
  ['paths: *.sql, docs/*.md', 'docs/a.md', 'docs/deep/a.md'],
  ['paths:\r\n  - /api/**\r\n  - "文書/*"', '文書/a.md', 'web/api/a.ts'],
  ['paths: [a.c, "{b,c}/{d,e}.c"]', 'c/d.c', 'c/f.c'],
])('a rule with %j applies to %s and not to %s', (paths, yes, no) => {
  const applies = scopeOf(`\uFEFF---\n${paths}\n---\nRule`)
  expect([applies(yes), applies(no), applies('')]).toEqual([true, false, false])
})

test('a rule without paths applies everywhere', () => {
  expect([scopeOf('Rule')('a'), scopeOf('---\ntitle: a\n---\n')('')]).toEqual([true, true])
})

test('imports are found in prose only', () => {
  const text =
    '@a.md me@b.md **@c.md** `@d.md` @e\\ f.md#part\n\n```\n@g.md\n```\n<!-- @h.md -->\n- @~/i.md'
  expect(readManual(text).imports).toEqual(['a.md', 'c.md', 'e f.md', '~/i.md'])
})

test('front matter and comments are left out, except in code', () => {
  expect(
    readManual('\uFEFF---\r\na: 1\r\n---\r\n<!-- no\r\n-->\r\nA\r\n```\r\n<!-- yes -->\r\n```\r\n')
      .text,
  ).toBe('A\n```\n<!-- yes -->\n```')
})

test('no pattern or path makes a rule throw', async () => {
  await fc.assert(
    fc.property(fc.string(), fc.string(), (pattern, path) => {
      expect(scopeOf(`---\npaths: ${JSON.stringify(pattern)}\n---\n`)(path)).toBeTypeOf('boolean')
    }),
    { seed: 1, numRuns: 500 },
  )
})
