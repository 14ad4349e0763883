import { widthOf } from '@modyard/kit'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import {
  afterNewList,
  afterPrompt,
  afterTurn,
  cleared,
  migrated,
  NO_CONVERSATION,
  textOf,
  withChosen,
} from '../src/goal.js'
import { NO_PLAN, progressOf, withTasks, withWork } from '../src/plan.js'
import { asShown, parseRecord } from '../src/records.js'
import { afterHostCall, afterReport } from '../src/task-tools.js'
import { boardOf } from '../src/views.js'
import { goalIn, intentOf, lineOf } from '../src/wording.js'

const MINUTE = 60_000
const RECORD = {
  version: 1,
  id: 'a',
  project: 'api',
  goal: 'Ship',
  status: 'busy',
  activeAt: 0,
  seenAt: 0,
  done: 1,
  total: 2,
}

describe('the goal', () => {
  test.each([
    ['Fix it\nand more', 'Fix it'],
    ['\uFEFF\r\n\r\n  Fix it \r\nmore', 'Fix it'],
    ['\x1b[31m修正\x07 it', '修正 it'],
    ['a'.repeat(1e6), `${'a'.repeat(160)}…`],
    [`a${'🎉'.repeat(100)}`, `a${'🎉'.repeat(79)}…`],
  ])('is the first line with text (%#)', (text, line) => expect(lineOf(text)).toBe(line))

  test.each([
    '<pasted_content id="2d05">\n\n# Fix it\nmore\n</pasted_content id="2d05">',
    '<ide_opened_file>The user opened a.ts</ide_opened_file>\nFix it',
    '<ide_selection>a\nb</ide_selection><system-reminder>c</system-reminder>Fix it',
    'Implement the following plan:\n\n# Fix it\n\nContext',
    'Hi Claude!\n[Image #1] Fix it',
    '```text\r\nFix it\r\n```',
  ])('is what the person wrote in %j', text => {
    expect(goalIn(text)).toBe('Fix it')
  })

  test.each(['#12 is broken', '<div> is not closed', 'Port it to C# today'])('keeps %j', text => {
    expect(goalIn(text)).toBe(text)
  })

  test.each([
    'hi',
    'Hello there!',
    'Good morning, Claude 👋',
    'thanks, that works',
    'go on',
    '你好',
    '...',
  ])('is not %j', text => expect(goalIn(text)).toBe(''))

  test.each([
    ['Add a dark theme', 'task'],
    ['Thanks! Now rate-limit the public API', 'task'],
    ['can you write the release notes?', 'task'],
    ['把登录页面改成深色主题', 'task'],
    ['commit and push', 'followUp'],
    ['ok, but the button is still grey', 'followUp'],
    ['make it a bit darker', 'followUp'],
    ['how does the cache work here?', 'followUp'],
    ['option 2', 'followUp'],
    ['I want a dark theme', 'task'],
    ['I see no change in the browser', 'followUp'],
    ['+ const theme = load(name)', 'followUp'],
    ["Next, let's move the settings to Postgres", 'task'],
    ['Write tests for the parser', 'task'],
    ['Feed the queue from the webhook', 'task'],
    ['Füge ein dunkles Design hinzu', 'task'],
    ['create a draft PR please', 'followUp'],
    ['fix the failing tests', 'followUp'],
    ['can we add a test for the empty case?', 'followUp'],
    ['can you check whether the hook fires twice?', 'followUp'],
    ['go with option B', 'followUp'],
    ['implement 1 and 3', 'followUp'],
    ['can you update the earlier replies as well?', 'followUp'],
    ["let's get back to the plan", 'followUp'],
    ['can you make the label shorter?', 'unclear'],
    ['could we prefill the search box?', 'unclear'],
    ['Update the install guide for Windows', 'task'],
    ['try signing with a stronger hash', 'task'],
    ['try the upload again', 'followUp'],
    ['now can we add a search box?', 'task'],
    ['The export crashes on an empty table', 'unclear'],
    ['TypeError: name is undefined', 'unclear'],
    ['Missing index slows the search', 'unclear'],
  ])('%j is read as: %s', (line, intent) => expect(intentOf(line)).toBe(intent))

  const said = (before, text, more) => afterPrompt(before, { text, ...more })
  const begun = said(NO_CONVERSATION, 'Fix the login')
  const ended = (before, answer, haveTasksMoved = false, reason = 'answer') =>
    afterTurn(before, { reason, answer }, haveTasksMoved)
  const planned = {
    ...begun,
    plan: withTasks(NO_PLAN, afterReport([], { tasks: ['a', 'b'], done: 1 })),
  }

  test.each([
    ['an answer', ended(begun, 'Fixed.'), true],
    ['an offer of more', ended(begun, 'Fixed. Anything else?'), true],
    ['a question', ended(begun, 'I see two ways. **Which do you prefer?**'), false],
    ['an interruption', ended(begun, '', false, 'aborted'), false],
    ['a turn that left tasks open', ended(planned, 'Half done.', true), false],
    ['a turn that left its open tasks alone', ended(planned, 'Fixed.'), true],
    ['/goals set', ended(withChosen(begun, 'Ship'), 'Fixed.'), false],
  ])('after %s, a new task replaces it: %#', (_, before, isReplaced) => {
    const { goal, plan } = said(before, 'Add a dark theme')
    expect(textOf(goal)).toBe(isReplaced ? 'Add a dark theme' : textOf(before.goal))
    expect(progressOf(plan).total).toBe(isReplaced ? 0 : before.plan.tasks.length)
  })

  test('is steered by a prompt in mid-turn, and follows one that leads to a new list', () => {
    expect(said(begun, 'Add a dark theme', { turnId: 't' })).toBe(begun)
    const after = said(ended(planned, 'Half done.', true), 'Add a dark theme')
    expect(textOf(afterNewList(after))).toBe('Add a dark theme')
    const answered = said(ended(begun, 'Which store?'), 'Use Postgres for sessions')
    expect(textOf(afterNewList(answered))).toBe('Fix the login')
  })

  test('follows a plan, whatever its title', () => {
    const plan = 'Implement the following plan:\n\n# Discounts\n\nAdd codes.'
    expect(textOf(said(ended(begun, 'Fixed.'), plan).goal)).toBe('Discounts')
  })

  test('follows a report only once Claude plans for it, or every task is done', () => {
    const report = 'The export crashes on an empty table'
    const reported = said(ended(begun, 'Fixed.'), report)
    expect([reported.goal, afterNewList(reported)].map(textOf)).toEqual(['Fix the login', report])
    const done = { ...begun, plan: withTasks(NO_PLAN, afterReport([], { tasks: ['a'], done: 1 })) }
    expect(textOf(said(done, report).goal)).toBe(report)
  })

  test("gives way to the host's /goal, and comes back when that is cleared", () => {
    const adopted = said(begun, '/goal green', { command: { name: 'goal', args: 'green' } })
    const texts = [adopted, cleared(adopted), cleared(begun)].map(({ goal }) => textOf(goal))
    expect(texts).toEqual(['green', 'Fix the login', ''])
  })

  test('opens as it was kept without a format version', () => {
    const kept = {
      version: 1,
      goal: { first: 'Fix the login', chosen: 'Ship' },
      plan: planned.plan,
    }
    expect(migrated(kept)).toMatchObject({
      goal: { prompted: 'Fix the login', chosen: 'Ship' },
      plan: planned.plan,
    })
  })
})

describe('the ETA', () => {
  /** Plays reports, and minutes of work between them. */
  const etaAfter = (...events) =>
    progressOf(
      events.reduce(
        (plan, event) =>
          typeof event === 'number'
            ? withWork(plan, event * MINUTE)
            : withTasks(plan, afterReport(plan.tasks, event)),
        NO_PLAN,
      ),
    ).etaMs / MINUTE
  const tasks = ['a', 'b', 'c', 'd', 'e']

  test.each([
    ['is absent until a task has finished', [{ tasks }, 9], Number.NaN],
    ['is the mean times the tasks left', [{ tasks }, 2, { done: 1 }, 4, { done: 2 }], 9],
    ['leaves out the time before the plan', [30, { tasks }, 2, { done: 1 }], 8],
    ['shares the time of tasks that finish together', [{ tasks }, 6, { done: 3 }], 4],
    ['counts the turn so far for a plan that comes late', [6, { tasks, done: 3 }], 4],
    ['grows with a longer list', [{ tasks }, 2, { done: 1 }, { tasks: [...tasks, 'f'] }], 10],
    ['keeps the mean when a task is reopened', [{ tasks }, 4, { done: 2 }, { done: 1 }], 8],
    [
      'starts afresh with a new list',
      [{ tasks }, 50, { done: 5 }, 9, { tasks: ['x', 'y'] }, 1, { done: 1 }],
      1,
    ],
    ['is absent once all is done', [{ tasks }, 2, { done: 5 }], Number.NaN],
  ])('%s', (_, events, minutes) => expect(etaAfter(...events)).toBe(minutes))
})

describe('tasks', () => {
  test.each([
    [{ done: 1 }, 'send tasks first'],
    [{ tasks: ['a'], done: 2 }, 'from 0 to 1'],
    [{ tasks: ['a'], done: 0.5 }, 'from 0 to 1'],
    [{ tasks: 'a' }, 'list'],
    [{ tasks: [{}] }, 'strings'],
    [{ tasks: Array(501).fill('a') }, 'at most 500'],
  ])('a wrong report is told the mend (%#)', (report, mend) =>
    expect(() => afterReport([], report)).toThrow(mend),
  )

  test('the current task is the one in progress, and a deleted one does not count', () => {
    const tasks = [
      ...['1', '2', '3'].map(id => [
        { tool: 'TaskCreate', subject: `Task ${id}` },
        { task: { id } },
      ]),
      [{ tool: 'TaskUpdate', taskId: '3', status: 'in_progress', subject: 'Last' }, {}],
      [{ tool: 'TaskUpdate', taskId: '2', status: 'deleted' }, {}],
    ].reduce((list, [call, result]) => afterHostCall(list, call, result), [])
    expect(progressOf({ ...NO_PLAN, tasks })).toMatchObject({ done: 0, total: 2, task: 'Last' })
  })
})

describe('a record', () => {
  test.each([
    ['stays between heartbeats', {}, 2, 'busy'],
    ['leaves minutes after its session died', {}, 3, undefined],
    ['stays as done if it died with nothing left', { done: 2 }, 3, 'idle'],
    ['goes after 12 hours as done', { done: 2 }, 721, undefined],
    [
      'goes after 12 idle hours, though its session runs',
      { status: 'idle', seenAt: 721 * MINUTE },
      721,
      undefined,
    ],
    ['stays through a turn of any length', { seenAt: 721 * MINUTE }, 721, 'busy'],
  ])('%s', (_, fields, minutes, status) =>
    expect(asShown({ ...RECORD, ...fields }, minutes * MINUTE)?.status).toBe(status),
  )

  test.each([
    '',
    'null',
    '{"version":1',
    JSON.stringify({ ...RECORD, version: 2 }),
    JSON.stringify({ ...RECORD, goal: 1 }),
  ])('that is damaged or from another release is refused: %s', text =>
    expect(() => parseRecord(text)).toThrow(/JSON|null|no record/),
  )
})

test('the board fits the terminal and holds no control characters', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', ' ', '語', '🎉', '\n', '\x1b'),
    maxLength: 90,
    size: 'max',
  })
  const record = fc.record({
    project: text,
    goal: text,
    task: text,
    status: fc.constantFrom('busy', 'waiting', 'idle'),
  })
  const property = fc.property(
    fc.array(record, { minLength: 1 }),
    fc.integer({ min: 40, max: 200 }),
    (records, columns) => {
      const lines = boardOf(
        records.map(fields => ({ ...RECORD, ...fields })),
        'a',
        columns,
      ).split('\n')
      expect(lines).toHaveLength(1 + 2 * records.length)
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns)
      expect(lines.join('')).not.toContain('\x1b')
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 50 })
})
