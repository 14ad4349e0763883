import { tool } from '@modyard/testing'
import { expect, test } from 'vitest'

import { startProbe } from './probe.js'

const mcpServers = {
  disk: { command: process.execPath, args: [`${import.meta.dirname}/fixtures/mcp-server.mjs`] },
}

test('an MCP tool is watched for those who ask, unless it is marked read-only', async () => {
  const { session, take, changesOf } = await startProbe({
    files: { 'a.txt': 'old' },
    git: true,
    mcpServers,
  })
  expect(await changesOf(tool('mcp__disk__save', { path: 'a.txt' }))).toEqual({
    'a.txt': ['old', 'new'],
  })

  await session.prompt('Go', [
    tool('mcp__disk__look', { path: 'b.txt' }),
    tool('mcp__disk__save', { path: 'c.txt' }),
  ])
  expect(await take()).toMatchObject({
    reports: [{ changes: [{ path: 'c.txt', author: 'unsure' }] }],
  })
})
