import { expect, test } from 'vitest'

import { withBlock } from '../src/sync/dashboard.js'
import { catalogueOf, linksIn, mended } from '../src/sync/link-targets.js'
import { nextId } from '../src/task-ids.js'
import { readRequest } from '../src/task-request.js'
import { dateLine } from '../src/today.js'

const SATURDAY = '2027-01-02'

test.each([
  [
    'Fix the P1 outage: due soon',
    { title: 'Fix the P1 outage: due soon', priority: 'P2', due: undefined },
  ],
  ['Call due: Friday', { title: 'Call', due: '2027-01-08' }],
  ['Call p0', { title: 'Call', priority: 'P0' }],
  [
    'due:fri Call Project:"My work" priority=3',
    { title: 'Call', project: 'My work', due: '2027-01-08', priority: 'P3' },
  ],
  ['Call --due=+2w --priority p1', { title: 'Call', due: '2027-01-16', priority: 'P1' }],
  ['Call due 2027-02-01 priority: P0', { title: 'Call', due: '2027-02-01', priority: 'P0' }],
  ['Plan the project: kitchen', { title: 'Plan the project: kitchen', project: undefined }],
])('reads the request %j', (typed, request) => {
  expect(readRequest(typed, SATURDAY)).toMatchObject(request)
})

test.each([
  ['due:today', 'needs a title'],
  ['a --due', 'needs a value'],
  ['a priority:high', 'not a priority'],
  ['a due:today due:tomorrow', 'given twice'],
])('refuses the request %j', (typed, message) => {
  expect(() => readRequest(typed, SATURDAY)).toThrow(message)
})

test.each([
  ['homestead', ['hd-009'], 'hd-010'],
  ['alpha-lab', [], 'alp-001'],
  ['École', [], 'ec-001'],
  ['仕事', [], 'ta-001'],
  ['shared', ['al-001'], 'al-1000'],
])('the next id in %s is no other task’s', (name, ids, id) => {
  expect(
    nextId({ name, ids }, [
      { name, ids },
      { name: 'agent-layer', ids: ['al-999'] },
    ]),
  ).toBe(id)
})

test('the date comes with its Hijri date', () => {
  expect(dateLine('2024-03-11')).toBe('Monday 11 March 2024 · 1 Ramadan 1445 AH')
})

test.each([
  [
    '[[Idea]] [[concepts/idea#part|name]] ![[pic.png]] [a](concepts/idea.md "t")',
    ['Idea', 'concepts/idea', 'pic.png', 'concepts/idea.md'],
  ],
  [
    '[[old/idea]] [a](idea.md) [b](<old/my (new) note.md>)',
    ['concepts/idea', 'idea.md', 'concepts/my%20%28new%29%20note.md'],
  ],
  [
    '[[old/twin]] [[gone]] [a](old/README.md) [b](../../out/idea.md)',
    [undefined, undefined, undefined, undefined],
  ],
  ['[a](https://x.test/idea.md) [b](#top) `[[old/idea]]`', []],
])('the links in %s', (text, right) => {
  const files = [
    'concepts/idea.md',
    'concepts/my (new) note.md',
    'a/twin.md',
    'b/twin.md',
    'a/README.md',
    'a/pic.png',
  ]
  const catalogue = catalogueOf(files.map(path => `knowledge/${path}`))
  expect(linksIn(text).map(link => mended(link, 'knowledge/index.md', catalogue))).toEqual(right)
})

test("the dashboard's block is replaced, and the user's words around it stay", () => {
  const first = `${withBlock('above\r\n', 'one <!-- desk: to here -->')}below`
  expect(withBlock(first, 'two')).toMatch(
    /^above\r\n\r\n<!--.*-->\r\n\r\ntwo\r\n\r\n<!--.*-->\r\nbelow$/,
  )
})
