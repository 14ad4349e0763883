import { parseArgs } from 'node:util'

import { arenaOf, BARE } from './contender.ts'
import { markdownOf } from './report.ts'
import { soak, type Stretch } from './soak.ts'
import { everyMod, ONE_RULE_KERNEL } from './suite.ts'

function cellsOf({ cpuMsPerCall, megabytes, transcriptKbPerCall }: Stretch): string[] {
  return [cpuMsPerCall.toFixed(1), megabytes.toFixed(0), transcriptKbPerCall.toFixed(2)]
}

process.on('SIGINT', () => process.exit(130))

const { values } = parseArgs({ options: { calls: { type: 'string', default: '2000' } } })
if (!/^[1-9]\d*$/.test(values.calls)) throw new Error('--calls takes a whole number from 1.')
if (process.platform !== 'linux') throw new Error('The soak reads /proc, so it needs Linux.')

const contenders = [BARE, everyMod()]
const arenas = contenders.map(contender => arenaOf(contender, ONE_RULE_KERNEL))
const runs = await soak(arenas, Number(values.calls))
for (const { project } of arenas) project.remove()

const heading = contenders.flatMap(({ name }) => [
  `${name}: CPU ms a call`,
  'MB',
  'Transcript kB a call',
])
const rows = (runs[0] ?? []).map(({ calls }, at) => [
  String(calls),
  ...runs.flatMap(run => run.slice(at, at + 1).flatMap(cellsOf)),
])
console.log(markdownOf(['Calls', ...heading], rows))
