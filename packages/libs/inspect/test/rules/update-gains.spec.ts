import { expect, test } from 'vitest'

import { atStart, messagesOf, modWith } from '../plugins.js'

test('an update shows its new level and entries, and going back gains nothing', async () => {
  const before = await modWith(atStart('$.ui.toast("a")'))
  const after = await modWith(atStart('$.ui.toast("a"); await $.http.fetch("https://example.com")'))
  expect(messagesOf('update-gains', after, { earlier: before.footprint })).toEqual([
    'Reach rises from L0 to L3.',
    'It gains call http.fetch.',
    expect.stringMatching(/^It gains host example.com. hooks.register.js:2: on\(/),
    expect.stringContaining('It gains address https://example.com.'),
    'It now runs or loads hooks/register.js.',
  ])
  expect(messagesOf('update-gains', before, { earlier: after.footprint })).toEqual([])
})
