import { expect, test } from 'vitest'

import { standardsFrom } from '../../src/approvals/standards.js'
import { messagesOf, modWith } from '../plugins.js'

test('an approval holds for its id, or for its name in any marketplace', async () => {
  const mod = await modWith('')
  const approval = { footprint: mod.footprint, findings: [] }
  const plugins = new Map(['a@shop', 'b', 'sample'].map(id => [id, approval]))
  const isNew = id =>
    messagesOf('not-approved', mod, standardsFrom({ plugins }, id, mod)).length > 0
  expect(['a@shop', 'a@other', 'b@other', 'c@shop'].filter(isNew)).toEqual(['a@other', 'c@shop'])
})
