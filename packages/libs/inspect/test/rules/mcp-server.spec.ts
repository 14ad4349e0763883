import { expect, test } from 'vitest'

import { messagesOf, modWith } from '../plugins.js'

test('each MCP server is shown with what it starts or where it connects', async () => {
  const mcpServers = {
    near: { command: 'node', args: ['server.js'] },
    far: { type: 'http', url: 'https://example.com/mcp' },
  }
  const text = messagesOf(
    'mcp-server',
    await modWith('', { '.mcp.json': JSON.stringify({ mcpServers }) }),
  ).join('\n')
  expect(text).toContain('near: node server.js')
  expect(text).toContain('far: https://example.com')
})
