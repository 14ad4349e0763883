import { dayOf, messageOf, oneLine, printable } from '@modyard/kit'
import { bodyOf, type FrontMatter, frontMatterOf, proseOf, slugOf } from '@modyard/markdown'

import { type Day, readDay } from './days.js'
import {
  readPriority,
  readStatus,
  readTick,
  squeezed,
  type Status,
  TICK_KEYS,
} from './task-fields.js'

export type Task = {
  /** In lower case. A task that has none is known by its file's name. */
  id: string
  title: string
  status: Status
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

type Topic = 'status' | 'priority' | 'due' | 'tick' | 'closed' | 'updated' | 'created'
/** One field as it is written, and a way to say where. */
type Field = { text: string; where: () => string }

/** By the squeezed key. */
const TOPICS = new Map<string, Topic>([
  ...(['status', 'priority', 'due', 'closed', 'updated', 'created'] as const).map(
    key => [key, key] as const,
  ),
  ...['duedate', 'dueon', 'dueby', 'dueat', 'deadline'].map(key => [key, 'due'] as const),
  ...TICK_KEYS.map(key => [key, 'tick'] as const),
  ['state', 'status'],
  ['prio', 'priority'],
])

/** Dataview's `due:: DATE` or `[due:: DATE]`, and Tasks' `📅 DATE`. */
const INLINE =
  /(?:^[-* \t]*|[[(])(due|due[ _-]?date|deadline|status|priority):: *(\[\[[^\]\n]{0,60}\]\]|[^\])\n]{0,60})|📅 *(\d[\d/.-]*\d)/gim

/** Each topic's fields: those of the front matter, or else those of the text. */
function fieldsOf(file: string, matter: FrontMatter | undefined): Partial<Record<Topic, Field[]>> {
  const front: Partial<Record<Topic, Field[]>> = {}
  for (const key of matter?.keys ?? []) {
    const topic = TOPICS.get(squeezed(key))
    const text = topic && matter?.text(key).replace(/^: */, '')
    if (topic && text)
      (front[topic] ??= []).push({ text, where: () => `line ${matter?.lineOf(key)}: ${key}` })
  }
  if (!file.includes('::') && !file.includes('📅')) return front

  const inline: typeof front = {}
  // A ticked item's date is over.
  const prose = proseOf(bodyOf(file)).replace(/^[ \t]*[-*+] \[[x-]\].*/gim, '')
  for (const [, key = 'due', value, day] of `${matter?.wording('title') ?? ''}\n${prose}`.matchAll(
    INLINE,
  )) {
    const [topic, text] = [TOPICS.get(squeezed(key)), (value ?? day)?.trim()]
    if (topic && text) (inline[topic] ??= []).push({ text, where: () => `in its text, ${key}` })
  }
  return { ...inline, ...front }
}

/** What the fields hold. Each that cannot be read adds a problem. */
function valuesOf<T>(
  fields: Field[] | undefined,
  read: (text: string) => T,
  problems: string[] = [],
): T[] {
  const values: T[] = []
  for (const { text, where } of fields ?? []) {
    try {
      values.push(read(text))
    } catch (error) {
      problems.push(`${where()} ${messageOf(error)}`)
    }
  }
  return values
}

/** Where the status and a tick disagree, the task stays open, so that no sync archives it. */
function statusOf(
  { status, tick, closed }: ReturnType<typeof fieldsOf>,
  problems: string[],
): Status {
  const [said] = valuesOf(status, readStatus, problems)
  const [isTicked] = valuesOf(tick ?? (status ? [] : closed), readTick, problems)
  if (!said) return isTicked ? 'done' : 'open'
  if (said === 'cancelled' || isTicked !== (said !== 'done')) return said
  problems.push(
    `its status is ${said}, but it is marked as ${isTicked ? 'done' : 'not done'}. Close it with /done, or mend one of the two.`,
  )
  return said === 'done' ? 'open' : said
}

function taskIn(text: string, path: string, mtimeMs: number, problems: string[]): Task {
  const file = printable(text.replace(/\r(?!\n)/g, '\n'))
  const matter = frontMatterOf(file)
  const fields = fieldsOf(file, matter)
  const [, project = '', ...rest] = path.split('/')
  const name = rest.at(-1)?.replace(/\.md$/i, '') ?? ''
  return {
    id: oneLine(
      matter?.text('id').normalize().toLowerCase() || idInName(name) || slugOf(name, 'task'),
    ),
    title: oneLine(matter?.wording('title') || /^\s*# +(.+)/.exec(bodyOf(file))?.[1] || name),
    status: statusOf(fields, problems),
    priority: valuesOf(fields.priority, readPriority, problems)[0] ?? 'P2',
    due: valuesOf(fields.due, due => readDay(due.replace(/^📅 */, '')), problems).sort()[0],
    updated:
      valuesOf(fields.updated, readDay)[0] ??
      valuesOf(fields.created, readDay)[0] ??
      dayOf(mtimeMs),
    hasClosedDay: fields.closed !== undefined,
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
