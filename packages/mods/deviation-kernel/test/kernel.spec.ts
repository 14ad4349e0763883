import { readFileSync } from 'node:fs'

import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { withRefusal } from '../src/add.js'
import { exemption } from '../src/exempt.js'
import { parseKernel } from '../src/kernel.js'

const R1 = 'R1: no global clock | tells: Date.now, wall time, /a|b{1,2}/i | instead: pass a tick'
const CLEAN = `# Kernel\n\n- ${R1}\n- R2: no locks\n\n## Exempt\n\n- docs/**\n- *.md\n`

function read(text) {
  const { refusals, exempt, problems } = parseKernel(text)
  const rules = refusals.map(({ id, text, tells, instead }) => [
    id,
    text,
    tells.map(tell => tell.label),
    instead,
  ])
  return { rules, exempt, problems }
}

const tellsOf = list => read(`- R1: x | tells: ${list}`).rules[0][2]
const asset = name =>
  readFileSync(new URL(`../assets/deviation-kernel/${name}`, import.meta.url), 'utf8')

test('reads refusals, their fields and the exempt globs', () => {
  expect(read(CLEAN)).toEqual({
    rules: [
      ['R1', 'no global clock', ['Date.now', 'wall time', '/a|b{1,2}/i'], 'pass a tick'],
      ['R2', 'no locks', [], ''],
    ],
    exempt: ['docs/**', '*.md'],
    problems: [],
  })
})

test.each(
  Object.entries({
    'plus bullets': text => text.replace(/^- /gm, '+ '),
    'star bullets': text => text.replace(/^- /gm, '*   '),
    'numbered bullets': text => text.replace(/^- /gm, '1. '),
    'numbers with a bracket': text => text.replace(/^- /gm, '12) '),
    'no bullets': text => text.replace(/^- /gm, ''),
    checkboxes: text => text.replace(/^- R/gm, '- [x] R'),
    'an indent': text => text.replace(/^- /gm, '\t- '),
    'a block quote': text => text.replace(/^/gm, '> '),
    'a bold id': text => text.replace(/(R\d):/g, '**$1**:'),
    'a bold id and colon': text => text.replace(/(R\d):/g, '**$1:**'),
    'a bold id and text': text => text.replace(/R\d: [a-z ]*[a-z]/g, '**$&**'),
    'an id in backticks': text => text.replace(/(R\d):/g, '`$1`:'),
    'a dash after the id': text => text.replace(/(R\d):/g, '$1 —'),
    'bold fields': text => text.replace(/(tells|instead):/g, '**$1:**'),
    'fields in capitals': text => text.replace(/tells|instead|Exempt/g, word => word.toUpperCase()),
    'fields in another order': text => text.replace(/( \| tells:.*)( \| instead:.*)/, '$2$1'),
    'no spaces at the bars': text => text.replaceAll(' | ', '|'),
    'full-width marks': text => text.replaceAll(': ', '：').replaceAll(', ', '，'),
    'non-breaking spaces': text => text.replaceAll(' ', '\u00A0'),
    'a wrap before each bar': text => text.replaceAll(' | ', '\n  | '),
    'a wrap after each bar': text => text.replaceAll(' | ', ' |\n  '),
    'a wrap inside a tell, with no indent': text => text.replace('wall time', 'wall\ntime'),
    'fields as nested bullets': text => text.replaceAll(' | ', '\n  - '),
    CRLF: text => text.replaceAll('\n', '\r\n'),
    CR: text => text.replaceAll('\n', '\r'),
    'a byte order mark': text => `\uFEFF${text.replace('# Kernel\n\n', '')}`,
    'trailing spaces': text => text.replaceAll('\n', '  \n'),
    'front matter': text => `---\ntitle: Kernel\n---\n${text}`,
    'a setext heading': text => text.replace('## Exempt', 'Exempt\n------'),
    'a longer heading': text => text.replace('## Exempt', '### Exempt paths:'),
    'quoted globs with remarks': text =>
      text.replace('docs/**', '`docs/**` as prose').replace('*.md', '*.md (notes)'),
    'globs on one line': text => text.replace('docs/**\n- ', 'docs/**, '),
    'globs in a fence': text => text.replace('- docs/**\n- *.md', '```\ndocs/**\n*.md\n```'),
    'a sentence above the globs': text =>
      text.replace('## Exempt\n', '## Exempt\nThese files may say anything.\n'),
    'Windows separators': text => text.replace('docs/**', 'docs\\**'),
    'a refusal that is commented out': text => `${text}\n<!--\n- R3: old | tells: x\n-->`,
    'an example in a fence': text => `\`\`\`\n- R9: sample | tells: x\n\`\`\`\n${text}`,
    'a fence that nothing closes': text => `\`\`\`\n${text}`,
    'escaped bars': text => text.replaceAll(' | ', ' \\| '),
    'semicolons between fields': text => text.replaceAll(' | ', '; '),
    'dashes between fields': text => text.replaceAll(' | ', ' — '),
    'nothing between fields': text => text.replaceAll(' | ', ' '),
    'fields in parentheses': text => text.replace(/ \| (tells.*) \| (.*)/, ' ($1; $2)'),
    'bullets with no number': text => text.replace(/R\d: /g, ''),
    'a numbered list': text => text.replace(/- R(\d):/g, '$1.'),
    'no colon after the id': text => text.replace(/(R\d):/g, '$1'),
    'a nested list of tells': text =>
      text
        .replaceAll(' | ', '\n  - ')
        .replace(/: Date.*/, ':\n    - Date.now\n    - wall time\n    - /a|b{1,2}/i'),
    'a list beneath an open field': text =>
      text.replace(/ (Date.now), (wall time), (.*) \| /, '\n  - $1\n  - $2\n  - $3\n  - '),
    'headings for refusals': text =>
      text
        .replace(/^- R/gm, '\n## R')
        .replace(' | tells: ', '\n\nWhy: it drifts.\n\nTells:\n\n- ')
        .replace(' | ', '\n\n'),
    'a table': text =>
      text.replace(
        /- R1[^]*locks/,
        '| # | Refusal | Tells | Instead |\n|---|:--|--|--|\n| R1 | no global clock | Date.now<br>wall time, /a\\|b{1,2}/i | pass a tick |\n| 2 | no locks | | |',
      ),
    'a table with no numbers or outer bars': text =>
      text
        .replace(
          /- R1[^]*locks/,
          'Do instead | Rule | Tells\n--|--|--\npass a tick | no global clock | Date.now, wall time, /a|b{1,2}/i\n— | no locks | none',
        )
        .replace('— |', '| |'),
    'a table of something else': text => `| Name | Age |\n|--|--|\n| a | 1 |\n\n${text}`,
    'a heading of several words': text => text.replace('Exempt', 'Exempt files and folders'),
    'a heading in other words': text => text.replace('Exempt', 'Files that are ignored'),
    'exempt globs behind a label': text =>
      text.replace(/## Exempt[^]*/, '**Exempt:** docs/**, *.md'),
    'labels with no colon': text =>
      text
        .replace(' | tells: ', '\n  - Tells\n    - ')
        .replace(' | instead: ', '\n  - **Instead**\n    - '),
    'fields under headings': text =>
      text.replace(/^- R/gm, '## R').replace(/ \| (tells|instead): /g, '\n### $1\n'),
    'a sentence right beneath the tells': text =>
      text.replace(/( \| tells:.*)( \| instead:.*)/, '$2$1\nThis is why we do it.'),
    'a refusal that is struck out': text => text.replace('- R2', '- ~~R7: old | tells: x~~\n- R2'),
    'globs with only a space between': text => text.replace('docs/**\n- ', 'docs/** '),
    'fields in brackets': text => text.replace(/ \| (tells.*) \| (.*)/, ' [$1] [$2]'),
    'tells alone in parentheses': text => text.replace(/ \| (tells.*) \| /, ' ($1) '),
    'slashes between fields': text => text.replaceAll(' | ', ' / '),
    'other forms of the labels': text =>
      text.replace('tells:', 'Tell(s):').replace(' | instead:', '\n  Use instead::'),
    'a reason beneath the tells': text =>
      text.replace(' | instead', '\n  Why: it drifts\n  instead'),
    'a sentence after the tells': text => text.replace(' | instead', '. It drifts, badly. instead'),
    'a tell to a line': text => text.replace('tells: ', 'tells: |\n  ').replaceAll(', ', '\n  '),
    'globs in the heading': text => text.replace(/## Exempt[^]*/, '## Exempt: docs/** | *.md'),
    'globs with a noun or a full stop': text =>
      text.replace('docs/**', 'docs/**.').replace('*.md', '*.md files'),
    'a path in a remark': text => text.replace('docs/**', '`docs/**` describes `src/`'),
    'advice that is ignored': text => `${text}\n## Ignored advice\n\n- Use a \`src/\` folder\n`,
    'a later section of notes': text => `${text}\n## Notes\n\n- ES6: allowed\n- src/**\n`,
  }),
)('reads a file with %s as a clean one', (_, vary) => {
  expect(read(vary(CLEAN))).toEqual(read(CLEAN))
})

test.each([
  ['/x{2,3}/, /[,/]/, a', ['/x{2,3}/', '/[,/]/', 'a']],
  ['`a, b`, "c d", “e”, `/f+/`', ['a, b', 'c d', 'e', '/f+/']],
  ['foo(a, b), for(;;), sleep(', ['foo(a, b)', 'for(;;)', 'sleep(']],
  ['/etc/passwd, /tmp, //, || true', ['/etc/passwd', '/tmp', '//', '|| true']],
  ['\\_\\_init\\_\\_, **kwargs', ['__init__', '**kwargs']],
  [
    'Map<K, V>, Arc<Mutex, Vec<T>, a < b, c > d',
    ['Map<K, V>', 'Arc<Mutex', 'Vec<T>', 'a < b', 'c > d'],
  ],
  ['a; b,, c.', ['a', 'b', 'c']],
  ['全局时钟、锁', ['全局时钟', '锁']],
  ...[
    '[a, b]',
    '["a", "b"]',
    "['a','b']",
    '{a, b}',
    '\\[a, b\\]',
    'a;b',
    'a (or b)',
    '«a», „b“',
    '<code>a</code>, <code>b</code>',
    'a, b # for now',
    'a or b',
    'a / b',
    'a|b',
    'a | b',
    'a \\| b',
    '`a` `b`',
    '"a" and "b"',
    '`a`/`b`',
    'e.g. a, b, etc.',
    '*a*, **b**',
  ].map(list => [list, ['a', 'b']]),
  ...['a, b, and c', 'a, b and c', 'a, b or c'].map(list => [list, ['a', 'b', 'c']]),
  [
    'setTimeout/setInterval, Date.now() time.sleep',
    ['setTimeout', 'setInterval', 'Date.now()', 'time.sleep'],
  ],
  [
    'new Date(), `a or b`, a || b, lib/old.js, @scope/name',
    ['new Date()', 'a or b', 'a || b', 'lib/old.js', '@scope/name'],
  ],
  ['none', []],
  ['either a or b, or similar', ['a', 'b']],
  ['1. a, 2. b', ['a', 'b']],
])('splits the tells %s', (list, labels) => {
  expect(tellsOf(list)).toEqual(labels)
})

test.each([
  ['- R3: x | tells: sleep(ms)', 'those very arguments'],
  ['- R3: x | tells: regex: a.*b', 'a regex is written'],
  ['- R3: x\n  tels: y', 'neither'],
  ['  - keywords: y', 'not a refusal'],
  ['- R3: x | tells: compare and swap', 'one text'],
  ['- R3: x | tells: mutex/semaphore', 'one text'],
  ['- R3: x | tells: any use of the clock', 'a description'],
  ['- R3: x | tells: `a` in b', 'enclose all'],
  ...['lodash moment axios', 'setTimeout oder setInterval', '"a, b"'].map(tell => [
    `- R3: x | tells: ${tell}`,
    'one text',
  ]),
  ...['❌ mutex', 'mutex)', 'set…'].map(tell => [`- R3: x | tells: ${tell}`, 'marks']),
  ['- R3: x | tells: /\\\\bnow/', 'two backslashes'],
  ['- R3: x. Tells are a and b.', 'neither'],
  ['  - Banned: y', 'not a refusal'],
  ['  - acquireLock', 'no tell'],
  ['| R3 | no clocks | tick |', 'not a refusal'],
  ['- R3: x | tels: y', 'neither'],
  ['- R3: x | y, z', 'neither'],
  ['- R3: x | tells: y | insted: z', 'neither'],
  ['- R3: | tells: y', 'does not say'],
  ['- R3: x | tells: /(/', 'is not checked'],
  ['- R3: x | tells: /a.*b', 'a regex is written'],
  [`- R3: x | tells: /${'[a]'.repeat(60)}`, 'a regex is written'],
  [`- R3: x | tells: /a(?=${'\\x41'.repeat(60)}+)/`, 'lookaround'],
  ['- R1: again', 'also on line 3'],
  [`- R3: ${'x'.repeat(5000)}`, 'over 4000'],
])('reports faulty line %# by its number, and keeps the rest', (line, reason) => {
  const { problems, rules } = read(CLEAN.replace('no locks\n', `no locks\n${line}\n`))
  expect(problems).toEqual([{ line: 5, text: expect.stringContaining(reason) }])
  expect(rules.slice(0, 2)).toEqual(read(CLEAN).rules)
})

test('reports a file of prose, an open conflict and an exemption in words', () => {
  const lineOf = text => read(text).problems.map(({ line }) => line)
  expect(lineOf('# Kernel\n\nWe use no clock.')).toEqual([3])
  expect(lineOf('# Kernel\n\n- Boots fast\n- Has a scheduler')).toEqual([3])
  expect(read('- No clock\n- Messages only').rules).toHaveLength(2)
  expect(lineOf('<<<<<<< HEAD\n- R1: a')).toEqual([1])
  expect(lineOf('- R1: a\n## Exempt\n- anything in the docs folder')).toEqual([3])
})

test.each([
  'Nothing in `src/` is exempt.',
  '- `tests/**` but not `tests/core/**`',
  '- ~/project/docs/**',
  '- /\\.test\\.ts$/',
])('under Exempt, %s exempts nothing and is reported', line => {
  expect(read(`- R1: a\n## Exempt\n${line}`)).toMatchObject({ exempt: [], problems: [{ line: 3 }] })
})

test('a folder with paths nested beneath it is not exempt as a whole', () => {
  const { exempt, problems } = read('- R1: a\n## Exempt\n- src/\n  - legacy/\n- app/not-found/**')
  expect([exempt, problems.map(({ line }) => line)]).toEqual([['legacy/', 'app/not-found/**'], [3]])
})

test('an exemption from one refusal is reported as one from all', () => {
  expect(read('- R1: a\n## Exempt\n- a.ts (R1 only)').problems[0].text).toContain('every refusal')
})

test('lines with tells and no bullet or number are a refusal each', () => {
  expect(read('No clock | tells: a\nNo lock | tells: b').rules).toEqual([
    ['R1', 'No clock', ['a'], ''],
    ['R2', 'No lock', ['b'], ''],
  ])
})

test('keeps the tells beside one that cannot be read', () => {
  expect(tellsOf('a, /(/, b')).toEqual(['a', 'b'])
})

test('reads any text, and every line that starts a refusal is read or reported', async () => {
  const bits = fc.constantFrom(
    'R1: ',
    '| tells: ',
    '| instead: ',
    '/',
    '`',
    '(',
    ',',
    ' ',
    '*',
    'a',
    '\\',
    '[',
    '\n',
    '## Exempt\n',
  )
  await fc.assert(
    fc.property(fc.string({ unit: bits, maxLength: 20 }), tail => {
      const { refusals, problems } = parseKernel(`- R7: ${tail}`)
      expect([...refusals, ...problems].map(each => each.line)).toContain(1)
    }),
    { seed: 3, numRuns: 1000 },
  )
})

test('the example and the template have no problems', () => {
  expect(read(asset('example.md'))).toMatchObject({ rules: { length: 3 }, problems: [] })
  expect(read(asset('template.md'))).toEqual({ rules: [], exempt: [], problems: [] })
})

test.each([
  ['docs/**', 'docs/a/b.ts', true],
  ['docs/**', 'src/docs.ts', false],
  ['./docs/', 'docs/a.ts', true],
  ['./docs/', 'a/docs/b.ts', false],
  ['docs/', 'a/Docs/b/c.ts', true],
  ['docs/', 'docs', false],
  ['legacy', 'a/legacy/b.ts', true],
  ['src/*.ts', 'src/a/b.ts', false],
  ['src/*.ts', 'a/src/b.ts', false],
  ['src/**/gen/*.ts', 'src/gen/b.ts', true],
  ['src/**/gen/*.ts', 'src/a/b/gen/c.ts', true],
  ['docs/**\n- !docs/api/**', 'docs/api/a.ts', false],
  ['docs/**\n- !docs/api/**', 'docs/a.ts', true],
  ['*.md', 'a/b.md', true],
  ['app/[id]/page.tsx', 'app/[id]/page.tsx', true],
  ['**/*.{spec,test}.{js,ts}', 'a/b.test.ts', true],
])('the glob %s and the path %s: %s', (glob, path, isExempt) => {
  expect(exemption(parseKernel(`## Exempt\n- ${glob}`).exempt)(path)).toBe(isExempt)
})

describe('adding a refusal', () => {
  test.each([
    [
      '- R4: a\r\n  | tells: b\r\n\r\n## Later\r\n',
      '- R4: a\r\n  | tells: b\r\n- R5: new\r\n\r\n## Later\r\n',
    ],
    ['1. R1: a\n   - why\n', '1. R1: a\n   - why\n2. R2: new\n'],
    ['+ **R1**: a', '+ **R1**: a\n+ R2: new\n'],
    ['# Kernel\n\n## Exempt\n- docs\n', '# Kernel\n\n- R1: new\n\n## Exempt\n- docs\n'],
    ['', '- R1: new\n'],
    ['- R1: a\n```\nx\n```\n', '- R1: a\n```\nx\n```\n- R2: new\n'],
    ['## R1: a\n````\nx\n````\n', '## R1: a\n````\nx\n````\n\n## R2: new\n'],
    ['## R1: a\n\nWhy so.\n\n## Exempt\n', '## R1: a\n\nWhy so.\n\n## R2: new\n\n## Exempt\n'],
    ['# Kernel\nWhy.\n## Notes\nMore.\n', '# Kernel\nWhy.\n\n- R1: new\n\n## Notes\nMore.\n'],
    ['| Rule | Tells |\n|-|-|\n| a | b |\n', '| Rule | Tells |\n|-|-|\n| a | b |\n\n- R2: new\n'],
    ['# K\n\n<!--\nHow\n-->\n\n## Exempt\n', '# K\n\n<!--\nHow\n-->\n\n- R1: new\n\n## Exempt\n'],
  ])('goes in place in %j', (before, after) => {
    expect(withRefusal(before, 'new').text).toBe(after)
  })

  test('is refused when it cannot be read', () => {
    expect(() => withRefusal('', 'x | tells: /(/')).toThrow('is not checked')
  })
})

test('an exempt file whose name looks like a refusal is exempt', () => {
  expect(read('- R1: a\n## Exempt\n- R2.md')).toMatchObject({ exempt: ['R2.md'], problems: [] })
})
