import { expect, test } from 'vitest'

import { judge } from '../src/audit/audit.js'
import { atStart, modWith } from './plugins.js'

const checking = command =>
  JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } })

test.each([
  [
    'a Python hook',
    ['', { 'hooks/hooks.json': checking('python3 "${CLAUDE_PLUGIN_ROOT}/a.py"'), 'a.py': 'pass' }],
    /Whether it answers permission questions.*may do more, the network included/,
  ],
  [
    "a stranger's program",
    [atStart('await $.process.run(["acme"])')],
    /What acme does is not known/,
  ],
  ['a reader of the sign-in', [atStart('await $.fs.read(".credentials.json")')], /Claude sign-in/],
  [
    'a skill with code that it does not name',
    ['', { 'skills/a/SKILL.md': '---\ndescription: A\n---\nRun it.', 'skills/a/b.py': 'pass' }],
    /may run \(skills\/a\/b\.py\).*may do more, the network included\. It can steer/,
  ],
  [
    'a skill that may use an MCP tool',
    ['', { 'skills/a/SKILL.md': '---\ndescription: A\nallowed-tools: Write, mcp__github__*\n---' }],
    /use mcp__github__\* without asking.*may do more/,
  ],
  [
    'a skill',
    ['', { 'skills/a/SKILL.md': '---\ndescription: A\n---\nBe brief.' }],
    /Read what it tells Claude/,
  ],
])('the report of %s does not reassure', async (_, plugin, words) => {
  const { summary, advice, can } = judge(await modWith(...plugin), { taken: [] })
  expect([...summary, advice].join(' ')).toMatch(words)
  expect(can.join()).not.toContain('was found')
})
