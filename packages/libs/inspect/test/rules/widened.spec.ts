import { expect, test } from 'vitest'

import { standardsFrom } from '../../src/approvals/standards.js'
import { judge } from '../../src/audit/audit.js'
import { modWith } from '../plugins.js'

test('accepted findings stay accepted until the plugin widens, which is told with what it was', async () => {
  const serving = url =>
    modWith('', { '.mcp.json': JSON.stringify({ mcpServers: { docs: { type: 'http', url } } }) })
  const [before, after] = await Promise.all(
    ['https://a.example/', 'https://b.example/'].map(serving),
  )
  const plugins = new Map([['sample', judge(before, { taken: [] })]])
  const findingsOf = mod =>
    judge(mod, { taken: [], ...standardsFrom({ plugins }, 'sample@shop', mod) }).findings
  expect(findingsOf(before)).toEqual([])
  expect(findingsOf(after)).toContainEqual({
    rule: 'widened',
    message: 'mcp-server docs: was "https://a.example/", and is now "https://b.example/".',
  })
})
