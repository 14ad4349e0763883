import { type Scene, tool } from '@modyard/testing/core'

const server = `${import.meta.dirname}/test/fixtures/chrome-server.mjs`

export default {
  caption: 'Browser calls go to the profile that you named, or do not run.',
  files: {
    '~/connected.json': '["7c1e40aa"]',
    '~/.claude/chrome-browsers.json':
      '{ "default": "work", "browsers": { "work": "b94d02f7", "home": "7c1e40aa" } }',
  },
  mcpServers: { claude_in_chrome: { command: process.execPath, args: [server] } },
  beats: [
    {
      prompt: 'Open the team dashboard',
      model: [
        tool('mcp__claude_in_chrome__navigate', { url: 'https://example.com' }),
        'Your work profile is not connected, so I opened nothing.',
      ],
    },
    { command: '/chromep' },
    { see: 'not connected' },
    { command: '/chromep home' },
    { see: 'Browser calls now go to home.' },
  ],
} satisfies Scene
