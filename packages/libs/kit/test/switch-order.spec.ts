import { setTimeout as sleep } from 'node:timers/promises'

import { expect, test } from 'vitest'

import { createSwitch } from '../src/runtime/switch.js'

test('a slow reading does not take back a switch that was set after it began', async () => {
  let held = { isOn: false, projects: [] }
  const saved = {
    read: () => sleep(20, held),
    update: async change => (held = change(held)),
  }
  const faults = []
  const position = createSwitch(
    saved,
    async () => 'project',
    error => faults.push(error),
  )
  await Promise.all([position.read(), position.set(true, 'everywhere')])
  expect([position.isOn, faults]).toEqual([true, []])
})
