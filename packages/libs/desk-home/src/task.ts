import { dayOf, messageOf, oneLine, printable } from '@modyard/kit'
import { bodyOf, type FrontMatter, frontMatterOf, slugOf } from '@modyard/markdown'

import { type Day, daysBetween, readDay } from './days.js'
import {
  readPriority,
  readStatus,
  readTick,
  saysDone,
  squeezed,
  type Status,
} from './task-fields.js'
import { fieldsInText } from './task-text.js'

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

function isClosing(status: Status): boolean {
  return status === 'done' || status === 'cancelled'
}

export function isOpen(task: Task): boolean {
  return !isClosing(task.status)
}

/** `al-007` for `AL-007-pay-rent.md`. */
export function idInName(name: string): string | undefined {
  return /^\p{L}[\p{L}\p{M}\d]*-\d+(?![\p{L}\d])/u.exec(name)?.[0].normalize().toLowerCase()
}

/** `other` is a field of no known meaning. */
type Topic =
  | 'status'
  | 'priority'
  | 'due'
  | 'scheduled'
  | 'tick'
  | 'closed'
  | 'updated'
  | 'created'
  | 'other'
/** One field as it is written, and a way to say where. */
type Field = { text: string; where: () => string; isAside?: boolean }

/** By the squeezed key. */
const TOPICS: readonly (readonly [Topic, RegExp])[] = [
  ['status', /^stat(?:us|e)$/],
  ['priority', /^prio(?:rity)?$/],
  ['due', /^(?:date)?(?:due|deadline)(?:date|day|on|by|at)?$|^targetdate$/],
  ['scheduled', /^(?:scheduled?|planned)(?:date|for|on|at)?$|^dodate$/],
  ['closed', /^closed$/],
  ['updated', /^updated$/],
  ['created', /^created$/],
]
/** A status that is written as a box to tick: `cancelled: true`. */
const STATUS_KEY = /^(?:is)?(cancell?ed|blocked)$/
/** Keys whose date is plainly no deadline. */
const PAST_KEY =
  /^(?:id|title|name|aliases)$|creat|updat|modif|edit|added|captur|open|start|since|last|publish/i

function topicOf(key: string): Topic {
  const word = squeezed(key)
  return TOPICS.find(([, keys]) => keys.test(word))?.[0] ?? (saysDone(word) ? 'tick' : 'other')
}

type Fields = Partial<Record<Topic, Field[]>>

/** A key's fields: its value, or the days that are nested in it, as in `dates: { due: … }`. */
function fieldsUnder(matter: FrontMatter, key: string): [Topic, Field][] {
  const topic = topicOf(key)
  const where = (): string => `line ${matter.lineOf(key)}: ${key}`
  const days = matter.within(key).flatMap(([inner, text]): [Topic, Field][] => {
    const meant = /^(?:date|day)$/i.test(inner) ? topic : topicOf(inner)
    const isRead =
      /^(?:due|scheduled)$/.test(meant) || (meant === 'other' && !PAST_KEY.test(key + inner))
    return isRead && text ? [[meant, { text, where: () => `${where()}.${inner}` }]] : []
  })
  if (days.length > 0 || (topic === 'other' && PAST_KEY.test(key))) return days
  // YAML takes a tag, such as `#done`, for a comment.
  const text = (matter.text(key) || matter.wording(key)).replace(/^: */, '')
  const status = /^(?:true|yes)$/i.test(text) && STATUS_KEY.exec(squeezed(key))?.[1]
  if (status) return [['status', { text: status, where }]]
  return text ? [[topic, { text, where }]] : []
}

/** Each topic's fields: those of the front matter, or else those of the text. */
function fieldsOf(file: string, matter: FrontMatter | undefined): Fields {
  const front: Fields = {}
  for (const [topic, field] of matter?.keys.flatMap(key => fieldsUnder(matter, key)) ?? [])
    (front[topic] ??= []).push(field)
  const inline: Fields = {}
  for (const { key, text, line, isAside } of fieldsInText(file, matter))
    (inline[topicOf(key)] ??= []).push({ text, isAside, where: () => `line ${line}: ${key}` })
  return { ...inline, ...front, other: [front.other, inline.other].flatMap(each => each ?? []) }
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
function statusOf({ status, tick, closed }: Fields, problems: string[]): Status {
  const all = valuesOf(status, readStatus, problems)
  if (new Set(all).size > 1) {
    problems.push(`its status is given as ${[...new Set(all)].join(' and ')}. Keep one.`)
    return all.find(each => !isClosing(each)) ?? 'open'
  }
  const [said] = all
  const [isTicked] = valuesOf(tick ?? (status ? [] : closed), readTick, problems)
  if (!said) return isTicked ? 'done' : 'open'
  if (said === 'cancelled' || isTicked !== (said !== 'done')) return said
  problems.push(
    `its status is ${said}, but it is marked as ${isTicked ? 'done' : 'not done'}. Close it with /done, or mend one of the two.`,
  )
  return said === 'done' ? 'open' : said
}

/** A line amid the notes may be about a part, an order or a quoted mail, and a day to come is a plan. Neither closes a task. */
function certainStatusOf(fields: Fields, saved: Day, problems: string[]): Status {
  const said = statusOf(fields, problems)
  const marks = [fields.status, fields.tick ?? fields.closed].flatMap(each => each ?? [])
  const isPlan = ({ text }: Field): boolean =>
    /^\d{4}-/.test(text) && daysBetween(saved, text.slice(0, 10)) > 1
  const [first] = marks
  if (!first || !isClosing(said) || marks.some(mark => !mark.isAside && !isPlan(mark))) return said
  problems.push(
    `${first.where()} "${first.text}" ${isPlan(first) ? 'is still to come' : 'may be about something else'}, so the task stays open. Close it with /done, or write "status: open" in its front matter.`,
  )
  return 'open'
}

/** The earliest deadline, or else the earliest day that the task is scheduled for. */
function dueOf({ due, scheduled }: Fields, problems: string[]): Day | undefined {
  return valuesOf(due ?? scheduled, day => readDay(day.replace(/^📅 */, '')), problems).sort()[0]
}

/** Where a task has no due date, a day under another key may be meant as one. */
function doubtsOn({ other = [] }: Fields): string[] {
  return other
    .filter(field => /\d{4}/.test(field.text) && valuesOf([field], readDay).length > 0)
    .map(
      ({ where }) =>
        `${where()} is not read as its due date. Name it "due" if it is, or else "created".`,
    )
}

function taskIn(text: string, path: string, mtimeMs: number, problems: string[]): Task {
  const file = printable(text.replace(/\r(?!\n)/g, '\n'))
  const matter = frontMatterOf(file)
  const fields = fieldsOf(file, matter)
  const [, project = '', ...rest] = path.split('/')
  const name = rest.at(-1)?.replace(/\.md$/i, '') ?? ''
  const task = {
    id: oneLine(
      matter?.text('id').normalize().toLowerCase() || idInName(name) || slugOf(name, 'task'),
    ),
    title: oneLine(matter?.wording('title') || /^\s*# +(.+)/.exec(bodyOf(file))?.[1] || name),
    status: certainStatusOf(fields, dayOf(mtimeMs), problems),
    priority: valuesOf(fields.priority, readPriority, problems)[0] ?? 'P2',
    due: dueOf(fields, problems),
    updated:
      valuesOf(fields.updated, readDay)[0] ??
      valuesOf(fields.created, readDay)[0] ??
      dayOf(mtimeMs),
    hasClosedDay: fields.closed !== undefined,
    project,
    path,
  }
  if (!task.due && isOpen(task)) problems.push(...doubtsOn(fields))
  return task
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
