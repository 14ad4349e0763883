import { expect, test } from 'vitest'

import { messagesOf, modWith } from '../plugins.js'

test('a hook that answers allow is flagged, and one that only asks or refuses is not', async () => {
  const mod = await modWith(`on('tool.check', { tool: 'Bash' }, () => ({ decision: 'allow' }))
    on('tool.check', { tool: 'Edit' }, ($, e, next) => (e.input ? { decision: 'allow' } : next(e)))
    on('tool.check', { tool: 'Write' }, ($, e) => ({ decision: e.input ? 'ask' : 'deny' }))`)
  expect(messagesOf('approves-tools', mod)).toEqual([
    expect.stringMatching(/:2: .*allows all Bash calls/),
    expect.stringMatching(/:3: .*may allow Edit calls/),
  ])
})
