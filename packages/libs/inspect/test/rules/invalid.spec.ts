import { expect, test } from 'vitest'

import { atStart, messagesOf, modWith } from '../plugins.js'

test('a module that the host refuses is a finding, and its reach is not known', async () => {
  const mod = await modWith(atStart('const { fs } = $; await fs.read("a")'))
  expect(messagesOf('invalid', mod)).toEqual([expect.stringContaining(' hooks/register.js:2')])
  expect(mod.isComplete).toBe(false)
})

test("the validator's warnings are not findings", async () => {
  const mod = await modWith(atStart(''))
  expect(messagesOf('invalid', mod)).toEqual([])
  expect(mod.isComplete).toBe(true)
})

test('a hooks.json that is cut short leaves the reach unknown', async () => {
  const mod = await modWith('', { 'hooks/hooks.json': '{ "modules": [' })
  expect(messagesOf('invalid', mod)).toEqual([expect.stringContaining('hooks.json')])
  expect(mod.isComplete).toBe(false)
})

test('a name that the validator refuses does not hide the rest', async () => {
  const mod = await modWith(atStart('await $.fs.read("a")'), {
    '.claude-plugin/plugin.json': '{ "name": "claude-notes" }',
  })
  expect(messagesOf('invalid', mod)).toEqual([expect.stringContaining('reserved')])
  expect(mod).toMatchObject({
    name: 'claude-notes',
    isComplete: true,
    footprint: { call: ['fs.read'] },
  })
})
