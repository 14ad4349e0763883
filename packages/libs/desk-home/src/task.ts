import { dayOf, messageOf, oneLine, printable } from '@modyard/kit'
import { type FrontMatter, frontMatterOf } from '@modyard/markdown'

import { type Day, readDay } from './days.js'

const STATUSES = ['open', 'active', 'blocked', 'done', 'cancelled'] as const

export type Task = {
  /** In lower case. */
  id: string
  title: string
  status: (typeof STATUSES)[number]
  priority: string
  due: Day | undefined
  /** From `updated`, else `created`, else the file's own time. */
  updated: Day
  hasClosedDay: boolean
  project: string
  path: string
}

/** A file gives a task, problems or both: a bad due date does not hide the task. */
export type TaskFile = { path: string; task?: Task; problems: string[] }

export function isOpen(task: Task): boolean {
  return task.status !== 'done' && task.status !== 'cancelled'
}

/** `al-007` for `AL-007-pay-rent.md`. */
export function idInName(name: string): string | undefined {
  return /^\p{L}[\p{L}\p{M}\d]*-\d+(?![\p{L}\d])/u.exec(name)?.[0].normalize().toLowerCase()
}

function readStatus(text: string): Task['status'] {
  const status = STATUSES.find(each => each === text.toLowerCase().replace('canceled', 'cancelled'))
  if (!status) throw new Error(`"${text}" is not one of ${STATUSES.join(', ')}.`)
  return status
}

function readPriority(text: string): string {
  if (!/^p?[0-3]$/i.test(text)) throw new Error(`"${text}" is not one of P0, P1, P2, P3.`)
  return `P${text.at(-1)}`
}

function field<T>(
  matter: FrontMatter,
  key: string,
  read: (text: string) => T,
  problems: string[],
): T | undefined {
  const text = matter.text(key)
  try {
    return text ? read(text) : undefined
  } catch (error) {
    problems.push(`line ${matter.lineOf(key)}: ${key} ${messageOf(error)}`)
    return undefined
  }
}

function taskIn(text: string, path: string, mtimeMs: number, problems: string[]): Task | undefined {
  if (text.slice(0, 4).includes('\0')) throw new Error('it is not UTF-8 text. Save it as UTF-8.')
  const matter = frontMatterOf(printable(text.replace(/\r(?!\n)/g, '\n')))
  if (!matter)
    throw new Error('it has no front matter. Put id, title and status between two lines "---".')
  const [, project = '', ...rest] = path.split('/')
  const name = rest.at(-1) ?? ''
  const id = matter.text('id').normalize().toLowerCase() || idInName(name)
  if (!id) throw new Error('it has no id. Add a line such as "id: al-007".')
  const status = field(matter, 'status', readStatus, problems)
  if (problems.length > 0) return undefined
  return {
    id: oneLine(id),
    title: oneLine(matter.text('title') || name.replace(/\.md$/i, '')),
    status: status ?? 'open',
    priority: field(matter, 'priority', readPriority, problems) ?? 'P2',
    due: field(matter, 'due', readDay, problems),
    updated:
      field(matter, 'updated', readDay, []) ??
      field(matter, 'created', readDay, []) ??
      dayOf(mtimeMs),
    hasClosedDay: matter.text('closed') !== '',
    project,
    path,
  }
}

/** Reads `projects/<project>/tasks/<name>.md`. Each problem starts with the path. */
export function readTask(text: string, path: string, mtimeMs: number): TaskFile {
  const problems: string[] = []
  let task: Task | undefined
  try {
    task = taskIn(text, path, mtimeMs, problems)
  } catch (error) {
    problems.push(messageOf(error))
  }
  return { path, task, problems: problems.map(problem => oneLine(`${path}: ${problem}`)) }
}
