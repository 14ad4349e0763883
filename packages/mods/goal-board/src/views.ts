import { counted, keepStart, oneLine, type Part, shortDuration, widthOf } from '@modyard/kit'

import type { Heading } from './goal.js'
import { isFinished, type Progress } from './plan.js'
import type { SessionRecord } from './records.js'

const BAR_CELLS = 8
/** In the board's order: what needs the user comes first. */
const STATES = ['waiting for you', 'working', 'idle', 'done'] as const

function stateOf(record: SessionRecord): (typeof STATES)[number] {
  if (record.status === 'waiting') return 'waiting for you'
  if (record.status === 'busy') return 'working'
  return isFinished(record) ? 'done' : 'idle'
}

/** An estimate has no use for seconds past the first minute. */
function roughly(ms: number): string {
  const step = ms < 60_000 ? 1000 : 60_000
  return shortDuration(Math.max(1, Math.round(ms / step)) * step)
}

/** An ETA is shown only while Claude works: when it is idle, nothing is on its way. */
export function bandOf(
  { goal, began }: Heading,
  progress: Progress,
  isWorking: boolean,
): (Part | false)[] {
  const { done, total, task, etaMs } = progress
  const filled = Math.floor((BAR_CELLS * done) / total) || 0
  const color = isFinished(progress) ? 'success' : 'claude'
  const bar = [
    { text: '━'.repeat(filled), color } as const,
    { text: '━'.repeat(BAR_CELLS - filled), color: 'subtle' } as const,
  ]
  return [
    goal !== '' && {
      text: [
        { text: began ? '› ' : '◎ ', color },
        { text: goal, isDim: true },
      ],
      priority: 60,
      shrinksTo: 22,
      // The user has only just typed a quoted prompt that has no tasks.
      shrinksAt: began && total === 0 ? 0 : 50,
    },
    total > 0 && { text: bar, priority: 40 },
    total > 0 && {
      text: `${done}/${counted(total, 'task')}${isFinished(progress) ? ' done' : ''}`,
      isDim: true,
      priority: 58,
    },
    task !== undefined && { text: task, priority: 30, shrinksTo: 16 },
    isWorking &&
      etaMs !== undefined && { text: `ETA ${roughly(etaMs)}`, isDim: true, priority: 55 },
    !!began && { text: `began with: ${began}`, isDim: true, priority: 25, shrinksTo: 30 },
  ]
}

/** One column's texts, cut to `most` and padded to the widest. */
function columnOf(texts: string[], most: number): string[] {
  const cut = texts.map(text => keepStart(oneLine(text), most))
  const width = Math.max(...cut.map(widthOf))
  return cut.map(text => text + ' '.repeat(width - widthOf(text)))
}

/** A line for each session's project, state and goal, and others for its task under way and how it began. */
export function boardOf(records: SessionRecord[], ownId: string, columns: number): string {
  const rank = (record: SessionRecord): number => STATES.indexOf(stateOf(record))
  const sorted = records.toSorted((a, b) => rank(a) - rank(b) || b.activeAt - a.activeAt)
  const projects = columnOf(
    sorted.map(record => record.project),
    Math.floor(columns / 4),
  )
  const states = columnOf(sorted.map(stateOf), columns)

  const rows = sorted.flatMap(({ id, status, goal, began, task, done, total, etaMs }, at) => {
    const head = `${id === ownId ? '❯' : ' '} ${projects[at]}  ${states[at]}  `
    const indent = ' '.repeat(widthOf(head))
    const left = etaMs === undefined ? '' : roughly(etaMs)
    const eta = left && (status === 'idle' ? ` · ${left} of work left` : ` · ETA ${left}`)
    return [
      head + (began ? `› ${goal}` : goal || '(no goal yet)'),
      task === undefined ? [] : `${indent}${done}/${total}${eta} · ${task}`,
      began ? `${indent}began with: ${began}` : [],
    ].flat()
  })
  return [`${counted(records.length, 'session')} on this machine`, ...rows]
    .map(row => keepStart(oneLine(row), columns))
    .join('\n')
}
