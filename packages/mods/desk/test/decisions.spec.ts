import * as fc from 'fast-check'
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
  ['Triage p0', { title: 'Triage p0', priority: 'P0' }],
  ['Call due:today P0', { title: 'Call', priority: 'P0' }],
  ['Move the ticket to P1', { title: 'Move the ticket to P1', priority: 'P2' }],
  ['Document the --project flag', { title: 'Document the --project flag', project: undefined }],
  ['Rename --due option', { title: 'Rename --due option', due: undefined }],
  ['Explain "--priority" again', { title: 'Explain "--priority" again' }],
  ['Call due: 15/01/2027', { title: 'Call', due: '2027-01-15' }],
  ['Call due:15 Jan 2027 at noon', { title: 'Call at noon', due: '2027-01-15' }],
  ['Call due Jan 1', { title: 'Call', due: '2028-01-01' }],
  ['Call due: in 2 weeks priority: high', { title: 'Call', due: '2027-01-16', priority: 'P1' }],
  ['Call due:2027-01-15 14:00', { title: 'Call 14:00', due: '2027-01-15' }],
  ['The report is due friday', { title: 'The report is due friday', due: '2027-01-08' }],
  ['Ask what was due today and why', { title: 'Ask what was due today and why', due: undefined }],
  [
    'Call due: next friday',
    { title: 'Call due: next friday', remark: expect.stringContaining('no due date') },
  ],
  [
    'due:fri Call Project:"My work" priority=3',
    { title: 'Call', project: 'My work', due: '2027-01-08', priority: 'P3' },
  ],
  ['Call --due=+2w --priority p1', { title: 'Call', due: '2027-01-16', priority: 'P1' }],
  ['Call due 2027-02-01 priority: P0', { title: 'Call', due: '2027-02-01', priority: 'P0' }],
  ['Set priority: low in the config', { title: 'Set priority: low in the config', priority: 'P2' }],
  ['Call deadline:2027-01-15', { title: 'Call', due: '2027-01-15' }],
  ['Call (due friday)', { remark: expect.stringContaining('no due date') }],
  ['Plan the project: kitchen', { title: 'Plan the project: kitchen', project: undefined }],
])('reads the request %j', (typed, request) => {
  expect(readRequest(typed, SATURDAY)).toMatchObject(request)
})

test.each([
  ['due:today', 'needs a title'],
  ['Call --due', 'needs a value'],
  ['Call due: 01/02/2027', 'could be two days'],
  ['a priority:soon', 'not a priority'],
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

test('words that name no setting are all kept', async () => {
  const word = fc.constantFrom(
    'Fix',
    'the',
    'to',
    'P1',
    '#1',
    '"a b"',
    "it's",
    'due',
    'project',
    'a:b',
    '--all',
    '語',
  )
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 8 }), words => {
      expect(readRequest(words.join(' '), SATURDAY).title).toBe(words.join(' '))
    }),
    { seed: 1, numRuns: 300 },
  )
})

test("outside the desk's own folders, only a link to an archived file is mended", () => {
  const catalogue = catalogueOf(['projects/a/tasks/archive/2026/a-1.md', 'docs/guide.md'])
  const text =
    '[a](../projects/a/tasks/2026/a-1.md) [[projects/a/tasks/2026/a-1]] [b](old/guide.md)'
  expect(linksIn(text).map(link => mended(link, 'Daily/x.md', catalogue))).toEqual([
    '../projects/a/tasks/archive/2026/a-1.md',
    'projects/a/tasks/archive/2026/a-1',
    'old/guide.md',
  ])
})
