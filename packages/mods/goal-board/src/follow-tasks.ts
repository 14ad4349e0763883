import { type Host, messageOf, refusal } from '@modyard/kit'
import type { On } from 'claude-code'

import { progressOf } from './plan.js'
import type { GoalBoard } from './register.js'
import {
  afterHostCall,
  afterReport,
  HOST_TASK_TOOL,
  type HostResult,
  PROGRESS_TOOL,
} from './task-tools.js'
import type { Tracker } from './tracker.js'

/** Subagents share the session's tasks, but each has a to-do list of its own. */
export function followHostTasks(on: On, mod: GoalBoard, tracker: Tracker): void {
  on('tool.call', { tool: ['TodoWrite', 'TaskCreate', 'TaskUpdate'] }, async (_, e, next) => {
    const ran = await next(e)
    const result = ran.result as HostResult | undefined
    const isDone = result && !ran.isError && result.success !== false
    if (isDone && mod.isOn() && (e.tool !== 'TodoWrite' || e.agentId === undefined))
      await tracker.changeTasks(tasks => afterHostCall(tasks, e, result))
    return ran
  })
}

/** The mod's own tool, for a main conversation that has none of the host's. */
export function offerProgressTool($: Host, on: On, mod: GoalBoard, tracker: Tracker): void {
  // Added to the list, since `$.tool.register` makes every start slower.
  on('tool.list', {}, async (_, e, next) => {
    const listed = await next(e)
    const isNeeded = mod.isOn() && listed.value?.every(tool => !HOST_TASK_TOOL.test(tool.name))
    return listed.value && isNeeded ? { value: [...listed.value, PROGRESS_TOOL] } : listed
  })
  mod.onSwitch(() => $.ui.invalidate('tool.list'))
  // Team and Enterprise accounts withhold this event, so there a subagent's call is turned away below.
  on('tool.offer', { tool: 'goal_progress', for: 'list' }, (_, e, next) =>
    e.agentId === undefined ? next(e) : { isOffered: false },
  )
  // Answered ahead of the permission check: it changes nothing but the band. The declarations know
  // no added tool, and a pattern in place of the name would be tried on every call of every tool.
  on('tool.call', { tool: 'goal_progress' as 'TodoWrite' }, async (_, e) => {
    if (e.agentId !== undefined)
      return refusal('goal-board', 'only the main conversation reports progress. Go on without it.')
    if (!mod.isOn()) return { result: 'Progress is no longer shown. Go on without this tool.' }
    try {
      const plan = await tracker.changeTasks(tasks => afterReport(tasks, e as object))
      const { done, total } = progressOf(plan)
      return { result: `${done}/${total} done` }
    } catch (error) {
      return refusal('goal-board', messageOf(error))
    }
  })
  // The band says it, so the transcript hides these calls as it does the host's own task tools.
  on(
    'ui.render',
    { component: ['ToolUse', 'ToolResult'], props: { tool: 'goal_progress' } },
    ($, e, next) => (e.props.isExpanded || e.props.isErrored ? next(e) : $.ui.resolve(e).Box({})),
  )
}
