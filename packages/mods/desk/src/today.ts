import {
  byUrgency,
  type Day,
  dayOf,
  daysBetween,
  isOpen,
  isOverdue,
  lastSyncOf,
  SYNC_DUE_DAYS,
  type Task,
  tasksOf,
} from '@modyard/desk-home'
import { counted, messageOf } from '@modyard/kit'
import { slugOf } from '@modyard/markdown'

import type { Workplace } from './workplace.js'

/** How many of the tasks that can wait `/today` shows under each heading. */
const LATER_SHOWN = 5
const MOST_TO_MEND = 20

/** `Saturday 2 January 2027 · 24 Rajab 1448 AH`, by the Umm al-Qura calendar. */
export function dateLine(day: Day): string {
  function spelt(calendar: string, weekday?: 'long'): string {
    const format = {
      calendar,
      weekday,
      day: 'numeric',
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
    } as const
    const parts = new Intl.DateTimeFormat('en-GB', format).formatToParts(new Date(day))
    return ['weekday', 'day', 'month', 'year']
      .flatMap(type => parts.find(part => part.type === type)?.value ?? [])
      .join(' ')
  }
  return `${spelt('gregory', 'long')} · ${spelt('islamic-umalqura')} AH`
}

export function taskLine(task: Task, today: Day): string {
  const late =
    isOverdue(task, today) && `${counted(daysBetween(task.due ?? today, today), 'day')} late`
  const remarks = [
    late || (task.due !== undefined && task.due > today && `due ${task.due}`),
    task.priority,
    task.status !== 'open' && task.status,
  ]
  return `${task.id} ${task.title} (${remarks.filter(Boolean).join(', ')})`
}

function syncLine(last: number | undefined, today: Day): string {
  if (last === undefined) return 'Last sync: never'
  const days = Math.max(0, daysBetween(dayOf(last), today))
  const age = ['today', 'yesterday'][days] ?? `${days} days ago`
  return `Last sync: ${age}${days >= SYNC_DUE_DAYS ? ' (due)' : ''}`
}

/** Splits the text of `today` ahead of a last line that should be yellow. */
export function splitAtDueSync(text: string): [before: string, line: string] | undefined {
  const at = text.lastIndexOf('\nLast sync: ')
  return at >= 0 && text.endsWith(' (due)') ? [text.slice(0, at), text.slice(at + 1)] : undefined
}

function section(title: string, lines: string[], most = Infinity): string[] {
  if (lines.length === 0) return []
  const more = lines.length > most ? [`and ${lines.length - most} more: /desk tasks`] : []
  return [
    `${title} (${lines.length}):`,
    ...[...lines.slice(0, most), ...more].map(line => `  ${line}`),
  ]
}

function sections(tasks: readonly Task[], day: Day, mostLater = Infinity): string[] {
  const groups = Object.groupBy(tasks.filter(isOpen).sort(byUrgency), ({ due }) =>
    !due ? 'No date' : due < day ? 'Overdue' : due > day ? 'Coming up' : 'Due today',
  )
  function under(title: keyof typeof groups, most?: number): string[] {
    return section(title, groups[title]?.map(task => taskLine(task, day)) ?? [], most)
  }
  const pressing = [...under('Overdue'), ...under('Due today')]
  if (pressing.length === 0) pressing.push('Nothing is overdue or due today.')
  return [...pressing, ...under('Coming up', mostLater), ...under('No date', mostLater)]
}

export async function listTasks(place: Workplace, project: string): Promise<string> {
  const { tasks, problems } = await tasksOf(place)
  const name = slugOf(project, '')
  const chosen = tasks.filter(
    task => !project || slugOf(task.project, '') === name || task.id.startsWith(`${name}-`),
  )
  if (project && chosen.length === 0) {
    return `No project "${project}" has a task. Those that do: ${[...new Set(tasks.map(task => task.project))].join(', ') || 'none'}.`
  }
  return [
    ...sections(chosen, dayOf(await place.hands.now())),
    ...section('To mend', problems),
  ].join('\n')
}

export async function today(place: Workplace): Promise<string> {
  const day = dayOf(await place.hands.now())
  const [{ tasks, problems }, sync] = await Promise.all([
    tasksOf(place),
    lastSyncOf(place).then(last => syncLine(last, day), messageOf),
  ])
  return [
    dateLine(day),
    ...sections(tasks, day, LATER_SHOWN),
    ...section('To mend', problems, MOST_TO_MEND),
    sync,
  ].join('\n')
}
