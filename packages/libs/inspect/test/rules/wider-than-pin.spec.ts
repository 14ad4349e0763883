import { expect, test } from 'vitest'

import { formatPin } from '@modyard/footprint'
import { judge } from '../../src/audit/audit.js'
import { atStart, messagesOf, modWith } from '../plugins.js'

test('names what is new, and lets a mod shrink', async () => {
  const mod = await modWith(atStart('await $.env.get("HOME"); await $.env.get("TOKEN")'))
  const pinned = 'hook session.*\ncall env.get\ncall fs.write\nenv-read HOME'
  expect(messagesOf('wider-than-pin', mod, { pinned })).toEqual([
    'env-read TOKEN is not in FOOTPRINT.',
  ])
  expect(messagesOf('wider-than-pin', mod, { pinned: formatPin(mod.footprint) })).toEqual([])
})

test("another tool's FOOTPRINT is no finding, and a damaged one of ours is", async () => {
  const findingsWith = async FOOTPRINT =>
    judge(await modWith(atStart(''), { FOOTPRINT }), { taken: [] }).findings
  expect(await findingsWith('hooks: session.start\ncalls: none')).toEqual([])
  expect(await findingsWith('# Footprint, format 2\nfs.read')).toMatchObject([{ rule: 'invalid' }])
})
