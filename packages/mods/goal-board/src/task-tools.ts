import type { BuiltinToolInputs, ToolInfo } from 'claude-code'

import { MAX_TASKS, type Task } from './plan.js'
import { lineOf } from './wording.js'

export const HOST_TASK_TOOL = /^(?:TaskCreate|TodoWrite)$/

/** Every request carries this, so each word counts. */
export const PROGRESS_TOOL: ToolInfo = {
  name: 'goal_progress',
  mcp: false,
  title: 'Progress',
  description:
    'For 3+ steps: send tasks (titles), then done (count) after each, alongside your next call',
  inputSchema: {
    type: 'object',
    // Gateways to other providers refuse the whole request over an array with no `items`.
    properties: { tasks: { type: 'array', items: { type: 'string' } }, done: { type: 'number' } },
  },
}

/** The list after a call of the mod's own tool. Throws what the model should be told. */
export function afterReport(tasks: Task[], report: { tasks?: unknown; done?: unknown }): Task[] {
  const given = report.tasks ?? tasks.map(task => task.title)
  if (
    !Array.isArray(given) ||
    given.length > MAX_TASKS ||
    given.some(title => typeof title !== 'string')
  ) {
    throw new Error(`tasks must be a list of at most ${MAX_TASKS} strings.`)
  }
  const titles = (given as string[]).map(lineOf)
  const unchanged = titles.findIndex(
    (title, at) => tasks[at]?.title !== title || tasks[at].status !== 'completed',
  )
  const done = Number(report.done ?? (unchanged < 0 ? titles.length : unchanged))
  if (!Number.isInteger(done) || done < 0 || done > titles.length) {
    throw new Error(
      titles.length > 0 ? `done must be from 0 to ${titles.length}.` : 'send tasks first.',
    )
  }
  return titles.map((title, at) => ({
    id: `#${at}`,
    title,
    status: at < done ? 'completed' : 'pending',
  }))
}

export function afterTodoWrite({ todos }: BuiltinToolInputs['TodoWrite']): Task[] {
  return todos.map(({ content, status }, at) => ({ id: `#${at}`, title: lineOf(content), status }))
}

/** A task that follows a finished list starts a new one, as in the host's own display. */
export function afterTaskCreate(tasks: Task[], id: string, subject: string): Task[] {
  const kept = tasks.some(task => task.status !== 'completed') ? tasks : []
  return [...kept.filter(task => task.id !== id), { id, title: lineOf(subject), status: 'pending' }]
}

export function afterTaskUpdate(
  tasks: Task[],
  { taskId, subject, status }: BuiltinToolInputs['TaskUpdate'],
): Task[] {
  return tasks.flatMap(task => {
    if (task.id !== taskId) return [task]
    if (status === 'deleted') return []
    return [
      { id: taskId, title: subject ? lineOf(subject) : task.title, status: status ?? task.status },
    ]
  })
}
