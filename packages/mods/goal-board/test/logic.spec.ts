import { widthOf } from '@modyard/kit'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import {
  afterPrompt,
  afterTasks,
  afterTurnWithoutTasks,
  cleared,
  headingOf,
  migrated,
  NO_CONVERSATION,
  withChosen,
} from '../src/goal.js'
import { NO_PLAN, progressOf, withTasks, withWork } from '../src/plan.js'
import { asShown, parseRecord } from '../src/records.js'
import { afterHostCall, afterReport } from '../src/task-tools.js'
import { boardOf } from '../src/views.js'
import { goalIn, lineOf } from '../src/wording.js'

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

  test.each(['#12 is broken', '#181', '1. lint fails', '<div> is not closed', 'Port it to C#'])(
    'keeps %j',
    text => expect(goalIn(text)).toBe(text),
  )

  test.each([
    'hi',
    'Hello there!',
    'Good morning, Claude 👋',
    'thanks, that works',
    'go on',
    '你好',
    '...',
    '2',
    'C)',
    'yes, do 1,2 and 5b',
    "let's go with the second option",
  ])('is not %j', text => expect(goalIn(text)).toBe(''))

  const said = (before, text, more) => afterPrompt(before, { text, ...more })
  const begun = said(NO_CONVERSATION, 'Fix the login')
  const withList = (before, done) => ({
    ...before,
    plan: withTasks(NO_PLAN, afterReport([], { tasks: ['a', 'b'], done })),
  })
  const planned = withList(begun, 1)
  const GOAL = { goal: 'Fix the login' }
  const quoted = goal => ({ goal, began: 'Fix the login' })

  test('is never a later prompt, however that is worded', () => {
    const words = fc.constantFrom('Add', 'a', 'theme', 'commit', 'it', '?', 'ok', '修正', '\n')
    const prompts = fc.array(fc.array(words).map(each => each.join(' ')))
    const property = fc.property(prompts, fc.constantFrom(1, 2), (texts, done) => {
      const after = texts.reduce(
        (before, text) => afterTurnWithoutTasks(said(before, text)),
        withList(begun, done),
      )
      const last = texts.map(goalIn).findLast(Boolean)
      expect(headingOf(after)).toEqual(last ? quoted(last) : GOAL)
    })
    return fc.assert(property, { seed: 1 })
  })

  test.each([
    ['with no tasks', begun],
    ['with every task done', withList(begun, 2)],
  ])('%s, gives its place to the next prompt at once', (_, before) => {
    const after = said(before, 'Add a dark theme')
    expect(headingOf(after)).toEqual(quoted('Add a dark theme'))
    expect(progressOf(after.plan).total).toBe(0)
  })

  test('stays with its open tasks, and comes back when they move again', () => {
    const asked = said(planned, 'Why a cookie?')
    expect(headingOf(asked)).toEqual(GOAL)
    const answered = afterTurnWithoutTasks(asked)
    expect(headingOf(answered)).toEqual(quoted('Why a cookie?'))
    expect(headingOf(withList(answered, 2))).toEqual(GOAL)
  })

  test('stays through a question while several tasks are open, but not for good', () => {
    const asked = before => afterTurnWithoutTasks(said(before, 'Why a cookie?'))
    const once = asked(withList(begun, 0))
    expect([once, asked(once)].map(headingOf)).toEqual([GOAL, quoted('Why a cookie?')])
    expect(headingOf(asked(afterTasks(once, once.plan.tasks)))).toEqual(GOAL)
  })

  test.each([1, 2])('does not head the tasks of a later prompt, with %i of its own done', done => {
    const asked = said(withList(begun, done), 'Add a dark theme')
    const listed = tasks => headingOf(afterTasks(asked, afterReport([], { tasks })))
    for (const tasks of [['Paint'], ['Paint', 'b'], ['a', 'b', 'Paint']])
      expect(listed(tasks)).toEqual(quoted('Add a dark theme'))
    expect(listed(['a', 'b'])).toEqual(GOAL)
  })

  test('stays through a prompt in mid-turn', () => {
    expect(said(begun, 'Add a dark theme', { turnId: 't' })).toBe(begun)
  })

  test('from /goals set stays until its tasks are done', () => {
    const chosen = withChosen(begun, 'Ship')
    expect([chosen, withList(chosen, 2)].map(each => headingOf(said(each, 'Publish it')))).toEqual([
      { goal: 'Ship' },
      { goal: 'Publish it', began: 'Ship' },
    ])
  })

  test("from the host's /goal gives its place to the next prompt, as it may have been met", () => {
    const later = said(withChosen(begun, 'green', true), 'Add a dark theme')
    expect(headingOf(later)).toEqual({ goal: 'Add a dark theme', began: 'green' })
  })

  test.each([
    ['a quoted prompt', said(begun, 'Add a dark theme')],
    ['a named goal', withChosen(begun, 'Ship')],
    ['a prompt after a named goal', said(withList(withChosen(begun, 'Ship'), 2), 'Publish it')],
  ])("is cleared from %s to the first prompt's line, and then to none", (_, before) => {
    expect([cleared(before), cleared(cleared(before))].map(headingOf)).toEqual([GOAL, { goal: '' }])
  })

  test('does not begin with the finished tasks of a command or a cleared goal', () => {
    for (const before of [withList(NO_CONVERSATION, 2), cleared(withList(begun, 2))])
      expect(progressOf(said(before, 'Add a dark theme').plan).total).toBe(0)
  })

  test('follows an approved plan', () => {
    const plan = 'Implement the following plan:\n\n# Discounts\n\nAdd codes.'
    expect(headingOf(said(planned, plan))).toEqual({ goal: 'Discounts' })
  })

  test("gives way to the host's /goal, and comes back when that is cleared", () => {
    const adopted = said(begun, '/goal green', { command: { name: 'goal', args: 'green' } })
    const texts = [adopted, cleared(adopted), cleared(begun)].map(each => headingOf(each).goal)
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
