import * as fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'

import {
  addDays,
  dayOf,
  daysBetween,
  lessonsOf,
  readDay,
  readTask,
  stampOf,
  usualDuration,
} from '../src/index.js'

const PATH = 'projects/home/tasks/AL-007-rent.md'

const SAVED = Date.parse('2027-01-02T12:00Z')

afterEach(() => vi.unstubAllEnvs())

test.each([
  '2027-01-25',
  '2027-1-25',
  '2027/01/25',
  '20270125',
  '2027-01-25T23:30',
  '2027-01-25 09:00:00',
  '2027-01-25T00:00:00.000Z',
  '2027-01-26T03:00:00Z',
  '[[2027-01-25]]',
  '25/01/2027',
  '1/25/2027',
  '25.1.2027',
  '25-Jan-2027',
  'Monday, January 25th, 2027',
  '２０２７年１月２５日',
  '٢٠٢٧–٠١–٢٥',
])('%s is 25 January in Los Angeles', text => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  expect(readDay(text)).toBe('2027-01-25')
})

test.each([
  ['01/02/2027', 'Write 2027-02-01 or 2027-01-02'],
  ['2027-02-30', 'is not a date'],
  ['soon', 'is not a date'],
])('%s is refused with the mend', (text, message) => {
  expect(() => readDay(text)).toThrow(message)
})

test('days and stamps are local', () => {
  vi.stubEnv('TZ', 'Asia/Kathmandu')
  const ms = Date.parse('2027-01-01T20:00:00Z')
  expect([dayOf(ms), stampOf(ms)]).toEqual(['2027-01-02', '2027-01-02T01:45:00+05:45'])
})

test('counting days is exact across changes of the clock', async () => {
  vi.stubEnv('TZ', 'Europe/Berlin')
  await fc.assert(
    fc.property(fc.integer({ min: -4000, max: 4000 }), days => {
      expect(daysBetween('2027-03-27', readDay(addDays('2027-03-27', days)))).toBe(days)
    }),
    { seed: 1 },
  )
})

test('a task takes what it lacks from its file', () => {
  const { task, problems } = readTask(
    '---\ntitle: Rent\ndue:\n---\n',
    PATH,
    new Date(2027, 0, 2, 12).getTime(),
  )
  expect(problems).toEqual([])
  expect(task).toMatchObject({
    id: 'al-007',
    status: 'open',
    priority: 'P2',
    due: undefined,
    updated: '2027-01-02',
    project: 'home',
  })
})

test.each([
  ['---\ntitle: a\ndue: soon\n---\n', true, 'line 3: due "soon" is not a date'],
  ['---\npriority: soon\n---\n', true, 'line 2: priority "soon" is not a priority'],
  ['---\nstatus: maybe\n---\n', true, 'line 2: status "maybe" is not one of'],
  ['---\nstatus: open\ndone: true\n---\n', true, 'its status is open, but it is marked as done'],
  ['Status: done\n\nStatus: blocked', true, 'its status is given as done and blocked'],
  ['due:: 01/02/2027', true, 'line 1: due "01/02/2027" could be two days'],
  ['---\nremind: 2026-12-30\n---\n', true, 'line 2: remind is not read as its due date'],
  ['---\ndates:\n  by: 2026-12-30\n---\n', true, 'line 2: dates.by is not read as its due date'],
  ['---\ndates:\n  due: soon\n---\n', true, 'line 2: dates.due "soon" is not a date'],
  ['---\na: 1\n', false, 'its front matter never ends'],
])('the problem in %j is named', (text, isKept, message) => {
  const { task, problems } = readTask(text, PATH, 0)
  expect(problems).toEqual([expect.stringContaining(`${PATH}: ${message}`)])
  expect(task !== undefined).toBe(isKept)
})

test("a lesson's mark survives line ends, rules between lessons and later lessons", async () => {
  const first = '# Feedback\n\n## 2027-01-01T10:00:00Z — tone\n\nBe brief\n```\n## not a lesson\n'
  const [alone] = await lessonsOf(first)
  const both = await lessonsOf(
    `\uFEFF${first}\n---\n\n## 2027-01-02 09:00\n\nAsk\n`.replaceAll('\n', '\r\n'),
  )
  expect(both).toEqual([alone, expect.objectContaining({ text: '## 2027-01-02 09:00\n\nAsk' })])
})

test('one long run does not move the usual duration', () => {
  expect([usualDuration([]), usualDuration([60, 9000, 50]), usualDuration([60, 50])]).toEqual([
    undefined,
    60,
    55,
  ])
})

test('control characters in a task are no part of its keys or values', () => {
  const { task } = readTask(
    '---\r\u001B[31mdue: 2027-01-31\u001B[0m\rtitle: Rent\0\r---\r',
    PATH,
    0,
  )
  expect(task).toMatchObject({ title: 'Rent', due: '2027-01-31' })
})

test.each([
  ...['due_date', 'dueDate', 'Due Date', 'due-date', 'deadline', 'date_due', 'target_date'].map(
    key => `---\n${key}: 2026-12-30\n---\n`,
  ),
  '---\ndue:: 2026-12-30\n---\n',
  '---\ndue: 📅 2026-12-30\n---\n',
  '---\ndue: [[2026-12-30]]\n---\n',
  '---\ntitle: Rent 📅 2026-12-30\n---\n',
  '---\ndue: 2026-12-30\n---\n- [ ] A part 📅 2026-01-01',
  '---\ndue:\n---\ndue:: 2026-12-30\r\n',
  '---\ntitle: Rent\n due: 2026-12-30\n---\n',
  '---\n  title: Rent\n  due: 2026-12-30\n---\n',
  '# Rent\n\nDue: 2026-12-30\n',
  '- **Due date:** 30 Dec 2026.',
  '+++\ndue = "2026-12-30"\n+++\n',
  'DEADLINE: <2026-12-30 Wed>',
  '- [ ] Pay @due(2026-12-30) [status:: done]',
  '🗓️ Dec 30, 2026',
  '📅 [[2026-12-30]]',
  'Pay it [due:: [[2026-12-30]]] `due:: 2020-01-01`',
  '- [x] One 📅 2026-01-01\n- [ ] Two 📅 2027-03-01\n- [ ] Three 📅 2026-12-30 ⏫',
])('%j is due on 30 December', text => {
  expect(readTask(text, PATH, 0)).toMatchObject({
    task: { due: '2026-12-30', status: 'open' },
    problems: [],
  })
})

test.each([
  ['status: To Do', { status: 'open' }],
  ['status: in-progress', { status: 'active' }],
  ['Status: "[[On hold]]"', { status: 'blocked' }],
  ['status: ✅ Completed', { status: 'done' }],
  ["status: won't do", { status: 'cancelled' }],
  ['done: true', { status: 'done' }],
  ['completed_at: 2026-12-01', { status: 'done' }],
  ['cancelled: true', { status: 'cancelled' }],
  ['status: #done', { status: 'done' }],
  ['title: "a" or "b"', { title: '"a" or "b"' }],
  ['done: false', { status: 'open' }],
  ['completed: 2026-12-01', { status: 'done' }],
  ['closed: 2026-12-01', { status: 'done' }],
  ['status: open\nclosed: 2026-12-01', { status: 'open' }],
  ['priority: High', { priority: 'P1' }],
  ['priority: 🔽', { priority: 'P3' }],
  ['title: Fix bug #123', { title: 'Fix bug #123' }],
  ['title: #123 in C# # mine', { title: '#123 in C#' }],
])('%j means %j', (lines, task) => {
  expect(readTask(`---\n${lines}\n---\n`, PATH, SAVED)).toMatchObject({ task, problems: [] })
})

test('a plain note is a task, known by its name', () => {
  const { task } = readTask('# Pay the rent\n', 'projects/home/tasks/2026/My Rent.md', 0)
  expect(task).toMatchObject({ id: 'my-rent', title: 'Pay the rent', project: 'home' })
})

test('lessons under no heading are lessons', async () => {
  const log =
    '# Feedback\n<!-- mine -->\n\n- Be brief\n  always\n- Ask\n\nUse tabs:\n\n```\n- a\n\nb\n```\n\n---\n\n## 2027-01-02\n\nLast\n'
  expect((await lessonsOf(log)).map(({ text }) => text)).toEqual([
    '- Be brief\n  always',
    '- Ask',
    'Use tabs:\n\n```\n- a\n\nb\n```',
    '## 2027-01-02\n\nLast',
  ])
})

test.each([
  '---\nscheduled: 2026-12-30\n---\n',
  '---\nscheduled: 2026-12-01\ndue: 2026-12-30\nremind: 2026-12-20\n---\n',
  '---\ndates:\n  created: 2026-01-01\n  due: 2026-12-30\n---\n',
  '---\r\ndates:\r\n\tdue: 2026-12-30\r\n---\r\n',
  '---\ndates: { start: 2026-01-01, deadline: 30 Dec 2026 }\n---\n',
  '---\ndue:\n  date: 2026-12-30\n  is_recurring: false\n---\n',
  '---\ndates:\n  - due: 2026-12-30\nparts:\n  - title: a\n    due: 2026-01-01\n---\n',
  'Due by 2026-12-30',
  'Due 30 Dec 2026',
  '# Rent\n\n## Due\n\n2026-12-30\n',
  '## Deadline\r\n- 30 December 2026\r\n',
  '**Due:**\n30 Dec 2026',
  '### Due: Dec 30th, 2026',
  'Due date - 30/12/2026',
  '**Due** 2026/12/30',
  'Due\t2026-12-30',
  'Due：2026-12-30',
  '1. Due: 2026-12-30',
  'The deadline is Wednesday, December 30, 2026.',
  'It is due on the 30th of December 2026',
  '# Rent (due 30.12.2026)',
  '| **Due date** | 30 Dec 2026 |',
  'Owner: me | Due: 30 Dec 2026',
  'Due: 30 Dec 2026 | Owner: me',
  'Target date: 2026-12-30',
  '| Due | 2026-12-30 |',
  '- [ ] Pay ⏳ 2026-12-30',
  'SCHEDULED: <2026-12-30 Wed>',
])('the task %j is due on its day', text => {
  expect(readTask(text, PATH, 0)).toMatchObject({ task: { due: '2026-12-30' }, problems: [] })
})

test('a day that is plainly no deadline is passed over', () => {
  const text =
    '---\ndateCreated: 2026-01-01\nstart: 2026-01-02\ndates:\n  edited: 2026-01-03\n---\n'
  expect(readTask(text, PATH, 0)).toMatchObject({ task: { due: undefined }, problems: [] })
})

test.each([
  ['# Ship\n## Backend\nStatus: done\n## Frontend\nnot started', 'line 3: Status "done" may be'],
  ['---\ntitle: Bug\n---\n> Status: Resolved\n> but it fails', 'line 4: Status "Resolved" may be'],
  ['# Move\n- boxes\n  - status: done', 'line 3: status "done" may be'],
  ['# Refund\r\n\r\nOrder 123\r\nStatus: Cancelled\r\n', 'line 4: Status "Cancelled" may be'],
  ['Order: 123\nStatus: Cancelled', 'line 2: Status "Cancelled" may be'],
  ['# Ship\n# Backend\ndone:: true', 'line 3: done "true" may be'],
  ['# Ship\n- Backend [status:: done]', 'line 2: status "done" may be'],
  ['# Ship\n- [x] Backend\nStatus: done', 'line 3: Status "done" may be'],
  ['# Ship\n\n## Status\n\nDone\n', 'line 3: Status "Done" may be'],
  [
    '---\ncompletion_date: 2027-06-01\n---\n',
    'line 2: completion_date "2027-06-01" is still to come',
  ],
  ['---\ncompletion: 1\n---\n', 'line 2: completion "1" is neither true nor false'],
  ['# Rent\nDue 8 Jan', 'line 2: Due "8 Jan" is not a date'],
  ...['done?', '~~done~~', '[ ] done', '❌ done'].map(status => [
    `---\nstatus: "${status}"\n---\n`,
    `line 2: status "${status}" is not one of`,
  ]),
  ['---\ntags: a\n---\n- [ ] Pay by 30 Dec 2026', 'line 4: by is not read as its due date'],
  ['Due next Friday', 'line 1: Due "next Friday" is not a date'],
  ['Pay it, due 1/8', 'line 1: due "1/8" is not a date'],
  ['## Due\n\nsoon', 'line 1: Due "soon" is not a date'],
  ['---\nid: a\ntitle: Rent due 01/02/2027\n---\n', 'line 3: due "01/02/2027" could be two days'],
])('the task %j stays open, and its line is named', (text, message) => {
  expect(readTask(text, PATH, SAVED)).toMatchObject({
    task: { status: 'open', due: undefined },
    problems: [expect.stringContaining(message)],
  })
})

test.each([
  ['Status: done', 'done'],
  ['# Rent\r\n\r\n- **Priority:** P1\r\n- **Status:** done\r\n\r\nPaid.', 'done'],
  ['Rent\n====\n\nstatus:: cancelled', 'cancelled'],
  ['+++\ntitle = "Rent"\nstatus = "done"\n+++\n', 'done'],
  ['---\ndone: true\n---\n## Part\nStatus: done', 'done'],
  ['---\nstatus: active\n---\n## Part\nStatus: done', 'active'],
  ['# Rent\n\n| Status | blocked |', 'blocked'],
  ['# Rent\n\n| Status | Part |\n|-|-|\n| done | a |', 'open'],
  ['## Status\n\nWe wrote to them twice, and wait.', 'open'],
  ['Due to rain, 50.00 is due 2 us.\nDue diligence first.\n## Due\n## Notes', 'open'],
])('the task %j is %s, with nothing to mend', (text, status) => {
  expect(readTask(text, PATH, SAVED)).toMatchObject({ task: { status }, problems: [] })
})
