import { dayOf, messageOf, oneLine, printable } from '@modyard/kit'
import { bodyOf, type FrontMatter, frontMatterOf, proseOf, slugOf } from '@modyard/markdown'

import { type Day, readDay } from './days.js'
import {
  readPriority,
  readStatus,
  readTick,
  saysDone,
  squeezed,
  type Status,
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
  ['state', 'status'],
  ['prio', 'priority'],
])
const DUE_KEY = /^(?:date)?(?:due|deadline)(?:date|day|on|by|at)?$|^targetdate$/
/** A status that is written as a box to tick: `cancelled: true`. */
const STATUS_KEY = /^(?:is)?(cancell?ed|blocked)$/

function topicOf(key: string): Topic | undefined {
  const word = squeezed(key)
  return TOPICS.get(word) ?? (DUE_KEY.test(word) ? 'due' : saysDone(word) ? 'tick' : undefined)
}

const KEYS = 'due(?:[ _-]?(?:date|by|on))?|deadline|status|priority'
const VALUE = String.raw`\[\[[^\]\n]{0,60}\]\]|[^\])\n]{0,60}`
const DATE = String.raw`\d\d? [a-z]{3,9} \d{4}|[a-z]{3,9} \d\d?,? \d{4}|\d[\d/.-]*\d`
/** Each form has two groups, its key and its value. A sign stands for `due`. */
const INLINE = new RegExp(
  [
    // A line of its own: `Due: DATE`, `- **Status:** done`, or TOML's `due = DATE`.
    String.raw`^[-*+>_ \t]{0,12}(${KEYS}|done(?=::))[*_]{0,2} ?(?:::?|=)[*_]{0,2} *(${VALUE})`,
    // Dataview's `[due:: DATE]`.
    String.raw`[[(](${KEYS}):: *(${VALUE})`,
    // In a line: `due:DATE`, `@due(DATE)`.
    String.raw`\b(due|deadline)(?:::? ?|\()(\d{4}-\d\d-\d\d)`,
    // Obsidian's Tasks.
    String.raw`()(?:📅|📆|🗓)\uFE0F? *(?:\[\[)?(${DATE})`,
  ].join('|'),
  'gim',
)

/** Each topic's fields: those of the front matter, or else those of the text. */
function fieldsOf(file: string, matter: FrontMatter | undefined): Partial<Record<Topic, Field[]>> {
  const front: Partial<Record<Topic, Field[]>> = {}
  for (const key of matter?.keys ?? []) {
    const where = (): string => `line ${matter?.lineOf(key)}: ${key}`
    const topic = topicOf(key)
    // YAML takes a tag, such as `#done`, for a comment.
    const text = topic && (matter?.text(key) || matter?.wording(key))?.replace(/^: */, '')
    if (topic && text) (front[topic] ??= []).push({ text, where })
    const status = STATUS_KEY.exec(squeezed(key))?.[1]
    if (status && /^(?:true|yes)$/i.test(matter?.text(key) ?? ''))
      (front.status ??= []).push({ text: status, where })
  }
  const [title, body] = [matter?.wording('title') ?? '', bodyOf(file)]
  if (`${title}\n${body}`.search(INLINE) < 0) return front

  const inline: typeof front = {}
  // A ticked item's date is over, and no item's status is the task's.
  const prose = proseOf(body).replace(/^[ \t]*[-*+] \[(.)\].*/gm, (item, mark: string) =>
    /[x-]/i.test(mark) ? '' : item.replace(/status::/gi, ''),
  )
  for (const [, ...groups] of `${title}\n${prose}`.matchAll(INLINE)) {
    const [typed, value] = groups.filter(group => group !== undefined)
    const key = typed || 'due'
    const text = value?.replace(/^[<"' ]+|[>"'*. ]+$/g, '').replace(/(?<=\d) [A-Z][a-z]{2}$/, '')
    const topic = topicOf(key)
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
  const all = valuesOf(status, readStatus, problems)
  if (new Set(all).size > 1) {
    problems.push(`its status is given as ${[...new Set(all)].join(' and ')}. Keep one.`)
    return all.find(each => each !== 'done' && each !== 'cancelled') ?? 'open'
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
