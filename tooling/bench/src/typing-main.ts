// How long a key that is typed at launch takes to show.
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'

import { type SessionOptions, Terminal } from '@modyard/testing/core'

import { arenaOf, BARE } from './contender.ts'
import { markdownOf, median } from './report.ts'
import { ONE_RULE_KERNEL, suiteAndMembers } from './suite.ts'

const TYPING_MS = 2000
const BETWEEN_KEYS_MS = 10
const KEY = 'ж'

type Launch = { promptMs: number; worstKeyMs: number }

async function launchOf(arena: SessionOptions): Promise<Launch> {
  const terminal = await Terminal.spawn({ ...arena, columns: 160, rows: 45 })
  const startedAt = performance.now()
  const shownKeys = (): number => terminal.text.split(KEY).length - 1
  try {
    while (!terminal.find(/^❯/)) await sleep(1)
    const promptAt = performance.now()
    let worstKeyMs = 0
    for (let keys = 1; performance.now() - promptAt < TYPING_MS; keys++) {
      const typedAt = performance.now()
      terminal.write(KEY)
      await terminal.until(() => shownKeys() >= keys, 'a typed key')
      worstKeyMs = Math.max(worstKeyMs, performance.now() - typedAt)
      await sleep(BETWEEN_KEYS_MS)
    }
    return { promptMs: promptAt - startedAt, worstKeyMs }
  } finally {
    await terminal.close()
  }
}

process.on('SIGINT', () => process.exit(130))

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '7' } } })
const [essentials = BARE] = suiteAndMembers('essentials')
const on = arenaOf(essentials, ONE_RULE_KERNEL)
const entries = Object.entries({
  [BARE.name]: arenaOf(BARE, ONE_RULE_KERNEL),
  'essentials, every mod off': { ...on, env: { ...on.env, CLAUDE_MODS_DISABLE: 'all' } },
  essentials: on,
}).map(([name, arena]) => ({ name, arena, launches: [] as Launch[] }))

for (let round = 0; round < Number(values.rounds); round++)
  for (const { arena, launches } of entries) launches.push(await launchOf(arena))

const rows = entries.map(({ name, launches }) => [
  name,
  `${median(launches.map(({ promptMs }) => promptMs)).toFixed(0)} ms`,
  `${median(launches.map(({ worstKeyMs }) => worstKeyMs)).toFixed(0)} ms`,
])
console.log(markdownOf(['', 'Prompt drawn', 'Slowest key'], rows))
