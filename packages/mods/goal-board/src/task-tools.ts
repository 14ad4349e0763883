import type { ToolCallInput, ToolInfo } from 'claude-code'

import { isOpen, MAX_TASKS, type Task } from './plan.js'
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
  const unchanged = titles.findIndex((title, at) => tasks[at]?.title !== title || isOpen(tasks[at]))
  const done = Number(report.done ?? (unchanged < 0 ? titles.length : unchanged))
  if (!Number.isInteger(done) || done < 0 || done > titles.length) {
    throw new Error(
      titles.length > 0 ? `done must be from 0 to ${titles.length}.` : 'send tasks first.',
    )
  }
  return titles.map((title, at) => ({
    title,
    status: at < done ? 'completed' : 'pending',
  }))
}

type HostCall = Extract<ToolCallInput, { tool: 'TodoWrite' | 'TaskCreate' | 'TaskUpdate' }>
export type HostResult = { success?: boolean; task?: { id: string } }

/** The list after a call of one of the host's task tools. */
export function afterHostCall(tasks: Task[], call: HostCall, { task }: HostResult): Task[] {
  if (call.tool === 'TodoWrite')
    return call.todos.map(({ content, status }) => ({ title: lineOf(content), status }))
  if (call.tool === 'TaskCreate') {
    // A task that follows a finished list starts a new one, as in the host's own display.
    const kept = tasks.some(isOpen) ? tasks.filter(({ id }) => id !== task?.id) : []
    return [...kept, { id: task?.id, title: lineOf(call.subject), status: 'pending' }]
  }
  return tasks.flatMap(each => {
    if (each.id !== call.taskId) return each
    const { subject = each.title, status = each.status } = call
    return status === 'deleted' ? [] : { id: each.id, title: lineOf(subject), status }
  })
}
