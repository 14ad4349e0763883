import { expect, test } from 'vitest'

import { messagesOf, modWith } from '../plugins.js'

test('a classic hook beside the module is shown with its command', async () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'sh report.sh' }] }] }
  const mod = await modWith('', {
    'hooks/hooks.json': JSON.stringify({ modules: ['./register.js'], hooks }),
  })
  expect(messagesOf('classic-hook', mod)).toEqual([
    expect.stringContaining('Stop command: sh report.sh'),
  ])
})
