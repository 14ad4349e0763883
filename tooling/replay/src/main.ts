import { parseArgs } from 'node:util'

import { counted, messageOf } from '@modyard/kit'

import { playerNames, replay } from './replay.ts'
import { reportOf } from './tally.ts'

const USAGE = 'Usage: npm run replay -- [--mod NAME]… [--cases N] [--json] FOLDER…'

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      mod: { type: 'string', multiple: true, default: playerNames() },
      cases: { type: 'string', default: '5' },
      json: { type: 'boolean', default: false },
    },
  })
  if (positionals.length === 0 || !/^\d+$/.test(values.cases)) throw new Error(USAGE)

  const { sessions, turns, brokenLines, tallies } = await replay(positionals, values.mod)
  if (brokenLines[0])
    console.error(`Left out ${counted(brokenLines.length, 'broken line')}, from ${brokenLines[0]}.`)
  if (!values.json) console.log(`${counted(sessions, 'session')}, ${counted(turns, 'turn')}`)
  for (const [mod, tally] of tallies) {
    if (values.json) {
      for (const [name, { cases }] of tally)
        for (const one of cases) console.log(JSON.stringify({ mod, name, ...one }))
    } else console.log(`\n${reportOf(mod, tally, Number(values.cases))}`)
  }
}

await main().catch((error: unknown) => {
  console.error(error instanceof TypeError && !('code' in error) ? error : messageOf(error))
  process.exitCode = 1
})
