import { globSync, readFileSync, statSync } from 'node:fs'

import {
  bash,
  edit,
  read,
  Session,
  type SessionOptions,
  type ToolCall,
  write,
} from '@modyard/testing/core'

import { EDITED_FILE } from './contender.ts'
import { cpuSeconds } from './idle.ts'

/** One tenth of a soak. Memory is the host's resident set at its end. */
export type Stretch = {
  calls: number
  cpuMsPerCall: number
  megabytes: number
  transcriptKbPerCall: number
}

const STRETCHES = 10

/** Each turn adds a file, so that whatever a mod keeps for a file or a turn can pile up. */
function callsOfTurn(turn: number): ToolCall[] {
  const part = `src/part${turn % 10}`
  return [
    bash(`ls ${part}`),
    read(EDITED_FILE),
    edit(EDITED_FILE, `= ${turn}\n`, `= ${turn + 1}\n`),
    bash(`grep -c value ${part}/file${turn % 10}.js`),
    write(`${part}/new${turn}.js`, `export const turn = ${turn}\n`),
    bash('git status --short | head -3'),
    bash(`echo "// ${turn}" >> ${part}/new${turn}.js`),
    read(`${part}/new${turn}.js`),
    bash('npm test'),
    bash('git log --oneline -1'),
  ]
}

function residentMegabytes(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
}

function transcriptKb({ project }: Session): number {
  const files = globSync(project.path('~/.claude/projects/*/*.jsonl'))
  return files.reduce((sum, file) => sum + statSync(file).size, 0) / 1000
}

async function playStretch(session: Session, firstTurn: number, turns: number): Promise<Stretch> {
  const [cpuAtStart, kbAtStart] = [cpuSeconds(session.pid), transcriptKb(session)]
  for (let turn = firstTurn; turn < firstTurn + turns; turn++) {
    const { results } = await session.prompt('Go on', callsOfTurn(turn))
    const failed = results.find(result => result.isError)
    if (failed) throw new Error(`A call of ${failed.tool} failed: ${failed.text}`)
    // The harness would otherwise keep gigabytes of requests.
    session.requests.length = 0
  }
  const calls = turns * callsOfTurn(0).length
  const stretch = {
    calls: (firstTurn + turns) * callsOfTurn(0).length,
    cpuMsPerCall: (1000 * (cpuSeconds(session.pid) - cpuAtStart)) / calls,
    megabytes: residentMegabytes(session.pid),
    transcriptKbPerCall: (transcriptKb(session) - kbAtStart) / calls,
  }
  // The host sends the whole conversation with each call, which would hide what the mods add.
  await session.compact('The counter went up.')
  return stretch
}

/** Plays one conversation in each arena, a stretch at a time in turn, so all meet the same load. */
export async function soak(arenas: SessionOptions[], calls: number): Promise<Stretch[][]> {
  const turns = Math.ceil(calls / STRETCHES / callsOfTurn(0).length)
  const runs: { session: Session; stretches: Stretch[] }[] = []
  try {
    for (const arena of arenas) {
      arena.project?.stub('npm', 'echo "12 passing"')
      runs.push({ session: await Session.start(arena), stretches: [] })
    }
    for (let at = 0; at < STRETCHES; at++) {
      for (const { session, stretches } of runs) {
        stretches.push(await playStretch(session, at * turns, turns))
      }
    }
    return runs.map(run => run.stretches)
  } finally {
    await Promise.all(runs.map(({ session }) => session.close()))
  }
}
