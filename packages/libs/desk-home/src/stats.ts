import { counted, dayOf } from '@modyard/kit'

import { backlogOf } from './backlog.js'
import type { DeskHome } from './home.js'
import { type Run, runOf } from './records.js'
import { isOpen } from './task.js'
import { isOverdue, isStale, tasksOf } from './tasks.js'

export type SyncStats = {
  waiting: Run['compiled']
  stale: number
  overdue: number
  /** These three are of the newest sync. */
  compiled: Run['compiled']
  fixed: number
  closed: number
}

/** A sync's figures, counted from the files. */
export async function statsOf(desk: DeskHome, now: number): Promise<SyncStats> {
  const [backlog, { tasks }, run] = await Promise.all([backlogOf(desk), tasksOf(desk), runOf(desk)])
  const today = dayOf(now)
  const wasOpen = new Set(run?.wasOpen)
  return {
    waiting: {
      sessions: backlog.sessions.length,
      lessons: backlog.lessons.length,
      inbox: backlog.inbox.length,
    },
    stale: tasks.filter(task => isStale(task, today)).length,
    overdue: tasks.filter(task => isOverdue(task, today)).length,
    compiled: run?.compiled ?? { sessions: 0, lessons: 0, inbox: 0 },
    fixed: run?.fixed ?? 0,
    closed: tasks.filter(task => !isOpen(task) && wasOpen.has(task.path)).length,
  }
}

function listed({ sessions, lessons, inbox }: Run['compiled']): string {
  return `${counted(sessions, 'session log')}, ${counted(lessons, 'lesson')}, ${counted(inbox, 'inbox item')}`
}

export function statsLines(stats: SyncStats): string[] {
  return [
    `Compiled: ${listed(stats.compiled)}`,
    `Fixed: ${stats.fixed}`,
    `Closed: ${counted(stats.closed, 'task')}`,
    `Waiting: ${listed(stats.waiting)}`,
    `Tasks: ${stats.overdue} overdue, ${stats.stale} stale`,
  ]
}
