import { expect, test } from 'vitest'

import { endingOf, endingsIn } from '../src/endings.js'

test('tells a command that failed from one that was refused or goes on', () => {
  expect(endingOf({ result: { stdout: 'ok' } })).toMatchObject({ status: 'zero' })
  expect(endingOf({ isError: true, result: '', text: 'Exit code 2\nno' })).toMatchObject({
    status: 'nonzero',
  })
  expect(endingOf({ result: { interrupted: true } })).toMatchObject({ status: 'stopped' })
  expect(endingOf({ result: { backgroundTaskId: 'b1' } })).toBe('background')
  expect(endingOf({ result: { taskId: 'm1' } })).toBe('background')
  expect(endingOf({ deny: 'my-guard: ask first' })).toBeUndefined()
})

test('reads the end of a background command from its notification', () => {
  const text = '<task-notification><tool-use-id>t1</tool-use-id><status>failed</status>'
  expect(endingsIn(text)).toEqual([['t1', { status: 'nonzero', output: '' }]])
})
