// What a mod adds to one call, finely enough to tell it from a hook that does nothing.
import { setTimeout } from 'node:timers/promises'
import { parseArgs } from 'node:util'

import { bash, edit, read, Session, type ToolCall } from '@modyard/testing/core'

import { arenaOf, BARE, contenderOf, EDITED_FILE } from './contender.ts'
import { markdownOf } from './report.ts'

const CALLS = 20
/** How long a user takes over the first prompt. */
const TYPING_MS = 2000
const FILES = { '.gitignore': '.env\n', '.env': `PAY_KEY=${crypto.randomUUID()}\n` }

const PASS_THROUGH = `export function register(on) {
  on('tool.call', {}, (_, e, next) => next(e))
  on('session.append', { message: { role: 'user' } }, (_, e, next) => next(e))
}`

const KINDS: Record<string, (count: number) => ToolCall> = {
  Read: count => read(`src/part${count % 10}/file${count}.js`),
  Edit: count => edit(EDITED_FILE, `= ${count % 2}\n`, `= ${(count + 1) % 2}\n`),
  'Command that reads': count => bash(`ls src/part${count % 10}`),
  'Command that may write': () => bash('git add src/part0/file0.js'),
}

const COLUMNS = ['First request', ...Object.keys(KINDS)]

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN
}

async function msToFirstRequest(session: Session): Promise<number> {
  const sentAt = performance.now()
  const { requests } = await session.prompt(`Why does ${EDITED_FILE} count from 0?`)
  return (requests.find(({ kind }) => kind === 'main')?.at ?? NaN) - sentAt
}

/** The times from one request to the next. */
async function msOfCalls(session: Session, make: (count: number) => ToolCall): Promise<number[]> {
  await session.clear()
  const calls = Array.from({ length: CALLS }, (_, count) => make(count))
  const { requests, results } = await session.prompt('Go on', [read(EDITED_FILE), ...calls])
  const failed = results.find(({ isError }) => isError)
  if (failed) throw new Error(`A timed call of ${failed.tool} failed: ${failed.text}`)
  const times = requests.filter(({ kind }) => kind === 'main').map(({ at }) => at)
  return times.slice(2).map((at, index) => at - (times[index + 1] ?? NaN))
}

const { values, positionals } = parseArgs({
  options: {
    rounds: { type: 'string', default: '7' },
    quantile: { type: 'string', default: '0.5' },
    team: { type: 'boolean' },
  },
  allowPositionals: true,
})
const contenders = [
  BARE,
  { ...BARE, name: 'bare host again' },
  { ...BARE, name: 'pass-through hooks', source: PASS_THROUGH },
  ...positionals.map(spec => contenderOf(spec, process.cwd())),
]
const arenas = contenders.map(contender => ({
  ...arenaOf(contender, FILES),
  ...('source' in contender && { plugins: [{ name: 'pass', source: contender.source }] }),
  ...(values.team && { subscription: 'team' as const }),
}))
/** By contender, then by column. */
const times = contenders.map(() => COLUMNS.map((): number[] => []))
try {
  for (let round = 0; round < Number(values.rounds); round++) {
    const sessions = await Promise.all(arenas.map(arena => Session.start(arena)))
    // The order turns, so that no one always follows the same session.
    const order = round % 2 ? [...sessions.entries()].toReversed() : [...sessions.entries()]
    try {
      await setTimeout(TYPING_MS)
      for (const [at, session] of order) times[at]?.[0]?.push(await msToFirstRequest(session))
      for (const [kind, make] of Object.values(KINDS).entries())
        for (const [at, session] of order)
          times[at]?.[kind + 1]?.push(...(await msOfCalls(session, make)))
    } finally {
      await Promise.all(sessions.map(session => session.close()))
    }
  }
} finally {
  for (const { project } of arenas) project.remove()
}

const figures = times.map(own => own.map(each => quantile(each, Number(values.quantile))))
const rows = contenders.map(({ name }, at) => [
  name,
  ...(figures[at] ?? []).map((ms, column) => {
    const added = ms - (figures[0]?.[column] ?? NaN)
    return at === 0 ? `${ms.toFixed(1)} ms` : `${added < 0 ? '' : '+'}${added.toFixed(1)} ms`
  }),
])
console.log(markdownOf(['', ...COLUMNS], rows))
