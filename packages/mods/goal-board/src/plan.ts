export type Status = 'pending' | 'in_progress' | 'completed'
/** Only the host's `TaskCreate` gives a task an id. */
export type Task = { id?: string; title: string; status: Status }

export type Plan = {
  tasks: Task[]
  /** Claude's working time up to the last finished task. */
  finishedMs: number
  /** Its working time since then. */
  openMs: number
  /** The turns of later prompts that have left the tasks alone. */
  quietTurns?: number
  /** The work has moved on, so the tasks are not shown until Claude touches them again. */
  isSetAside?: boolean
}

export type Progress = { done: number; total: number; task?: string; etaMs?: number }

export const NO_PLAN: Plan = { tasks: [], finishedMs: 0, openMs: 0 }
export const MAX_TASKS = 500

export function isOpen(task: Task): boolean {
  return task.status !== 'completed'
}

function doneIn(tasks: Task[]): number {
  return tasks.length - tasks.filter(isOpen).length
}

export function isFinished({ done, total }: Progress): boolean {
  return total > 0 && done === total
}

/** The ETA is the mean time per finished task, times the tasks left. */
export function progressOf({ tasks, finishedMs, isSetAside }: Plan): Progress {
  if (isSetAside) return { done: 0, total: 0 }
  const open = tasks.filter(isOpen)
  const done = tasks.length - open.length
  return {
    done,
    total: tasks.length,
    task: (open.find(task => task.status === 'in_progress') ?? open[0])?.title,
    etaMs: done > 0 && open.length > 0 ? (finishedMs / done) * open.length : undefined,
  }
}

export function withWork(plan: Plan, ms: number): Plan {
  return { ...plan, openMs: plan.openMs + ms }
}

/** Those of `tasks` that the plan does not have. */
export function addedTo(plan: Plan, tasks: Task[]): Task[] {
  const known = new Set(plan.tasks.map(task => task.title))
  return tasks.filter(task => !known.has(task.title))
}

/** Finished tasks that leave the list take their share of the time with them. */
export function withTasks(plan: Plan, tasks: Task[]): Plan {
  const isNew = addedTo(plan, tasks).length === tasks.length
  const before = isNew ? 0 : doneIn(plan.tasks)
  const after = doneIn(tasks)
  const keptMs = before > 0 ? (plan.finishedMs / before) * Math.min(before, after) : 0
  if (after > before) return { tasks, finishedMs: keptMs + plan.openMs, openMs: 0 }
  const isStarting = isNew || before === plan.tasks.length
  return { tasks, finishedMs: keptMs, openMs: isStarting ? 0 : plan.openMs }
}
