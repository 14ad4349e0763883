import { expect, test } from 'vitest'

import { readPlan, stepIn } from '../src/plan.js'
import { statusAfter } from '../src/run.js'

const plan = readPlan(
  '{ // mine\r\n"Steps": ["Test", "公開",], "reportedBy": " Model" }',
  'tools:release',
)

test('a plan needs only its steps, and may be typed loosely', () => {
  expect(plan).toEqual({
    title: 'release',
    steps: ['Test', '公開'],
    reportedBy: 'model',
    isDeskSync: false,
  })
})

test.each([
  ['{ "steps": [] }', '"steps" must list 1 to 40 names'],
  ['{ "steps": ["a", 2] }', '"steps" must list'],
  ['{ "steps": ["a"], "reported_by": "mod" }', '"reportedBy" must be'],
  ['{ "steps": ["a"], "counters": true }', '"counters" can only be'],
  ['null', '"steps" must list'],
  ['{ "version": 2, "steps": ["a"] }', 'this release reads 1'],
  ['{\n"steps" ["a"] }', 'progress.json:2'],
])('%j is refused with the mend', (text, message) => {
  expect(() => readPlan(text, 'a')).toThrow(message)
})

test('a step is known by its number or name', () => {
  expect([2, '2', 'TEST', 0, 3, 1.5, undefined].map(said => stepIn(plan, said))).toEqual([
    2,
    2,
    1,
    undefined,
    undefined,
    undefined,
    undefined,
  ])
})

test.each([
  [2, true, 'Shipped.', 'done'],
  [2, false, '', 'stopped'],
  [1, true, 'Which tag?', 'waiting'],
  [1, true, 'The tests fail.', 'stopped'],
])('at step %i, answered: %s, %j is %s', (step, isAnswered, answer, status) => {
  expect(statusAfter({ plan, step }, { isAnswered, answer })).toBe(status)
})
