import { parseArgs } from 'node:util'

import { BARE, type Contender, contenderOf } from './contender.ts'
import { markdownOf, median } from './report.ts'
import { rivalNamed } from './rivals.ts'
import { suiteAndMembers } from './suite.ts'
import { waitingOf, wholeArenaOf } from './whole-session.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '7' } },
})
const named = positionals.map(spec => contenderOf(spec, process.env.INIT_CWD ?? process.cwd()))
const contenders = [
  BARE,
  rivalNamed('cc-safety-net') as Contender,
  ...(named.length > 0 ? named : suiteAndMembers('essentials').slice(0, 1)),
]
const entries = contenders.map(contender => ({
  name: contender.name,
  arena: wholeArenaOf(contender),
  times: [] as number[],
}))
process.on('SIGINT', () => process.exit(130))

// The first session is not timed, and fails if a hook does.
for (const { arena } of entries) await waitingOf({ ...arena, debug: true })
for (let round = 1; round <= Number(values.rounds); round++) {
  console.error(`Round ${round} of ${values.rounds}`)
  for (const { arena, times } of entries) times.push(await waitingOf(arena))
}

const added = entries.map(({ times }) =>
  median(times.map((ms, round) => ms - (entries[0]?.times[round] ?? 0))),
)
const rows = entries.map(({ name, times }, at) => [
  name,
  `${median(times).toFixed(0)} ms`,
  `${added[at]?.toFixed(0)} ms`,
  ((added[at] ?? 0) / (added[1] ?? 1)).toFixed(2),
])
console.log(markdownOf(['', 'Waiting', 'Added', 'Against cc-safety-net'], rows))
