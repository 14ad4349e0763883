import { expect, test } from 'vitest'

import { messagesOf, modWith } from '../plugins.js'

test("each skill's shell grants are named, and an agent's list of tools grants nothing", async () => {
  const page = field => `---\ndescription: A page\n${field}\n---\nDo it.`
  const mod = await modWith('', {
    'skills/all/SKILL.md': page('allowed-tools: Read, Bash'),
    'skills/node/SKILL.md': page('allowed-tools: Bash(node:*)'),
    'skills/reader/SKILL.md': page('allowed-tools: Read'),
    'commands/status.md': page('allowed-tools: Bash(git status)'),
    'agents/helper.md': page('name: helper\ntools: Bash'),
  })
  expect(messagesOf('grants-bash', mod)).toEqual([
    'skills/all/SKILL.md lets Claude run any command without asking: Bash.',
    'skills/node/SKILL.md lets Claude run any command without asking: Bash(node:*).',
    'commands/status.md lets Claude run these without asking: Bash(git status).',
  ])
})
