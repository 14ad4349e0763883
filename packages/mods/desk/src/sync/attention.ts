import {
  addDays,
  byUrgency,
  type Day,
  isOpen,
  isOverdue,
  isStale,
  type Task,
  tasksOf,
} from '@modyard/desk-home'

import type { Job } from './job.js'
import { quotedTasks } from './quoting.js'

const SOON_DAYS = 7

/** Open tasks under the first heading that fits each, most urgent first. Empty headings are left out. */
export function groupsOf(tasks: readonly Task[], today: Day): [heading: string, tasks: Task[]][] {
  const soon = addDays(today, SOON_DAYS)
  const tests: Record<string, (task: Task) => boolean> = {
    Overdue: task => isOverdue(task, today),
    'Due today': task => task.due === today,
    'Due within a week': task => task.due !== undefined && task.due <= soon,
    Blocked: task => task.status === 'blocked',
    Stale: task => isStale(task, today),
    'Other tasks': () => true,
  }
  const headings = Object.keys(tests)
  const open = tasks.filter(isOpen).sort(byUrgency)
  const groups = Map.groupBy(open, task => headings.find(heading => tests[heading]?.(task)) ?? '')
  return [...groups].sort(([a], [b]) => headings.indexOf(a) - headings.indexOf(b))
}

export async function listAttention(job: Job): Promise<string> {
  const lists = groupsOf((await tasksOf(job.place)).tasks, job.today)
    .filter(([heading]) => heading !== 'Other tasks')
    .map(async ([heading, tasks]) => `${heading}:\n${await quotedTasks(job, tasks, 15)}`)
  return (await Promise.all(lists)).join('\n') || 'Nothing needs attention.'
}
