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

/** One field as it is written. */
type Field = { key: string; text: string; where: string }

const READ_KEY = /^(?:due|deadline|stat|prio|closed|updated|created)/
const DUE_KEY = /^(?:due(?:date|on|by|at)?|deadline)$/
/** Dataview's `due:: DATE` or `[due:: DATE]`, and Tasks' `📅 DATE`. */
const INLINE =
  /(?:^[-* \t]*|[[(])(due|due[ _-]?date|deadline|status|priority):: *(\[\[.*?\]\]|[^\])\n]*)|📅 *(\d[\d/.-]*\d)/gimu

function fieldsOf(
  file: string,
  matter: FrontMatter | undefined,
): [front: Field[], inline: Field[]] {
  const front = (matter?.keys ?? [])
    .filter(key => READ_KEY.test(squeezed(key)) || saysDone(key))
    .map(key => ({
      key: squeezed(key),
      text: matter?.text(key).replace(/^: */, '') ?? '',
      where: `line ${matter?.lineOf(key)}: ${key}`,
    }))
  if (!/::|📅/u.test(file)) return [front, []]
  // A ticked item's date is over.
  const prose = `${matter?.wording('title') ?? ''}\n\n${proseOf(bodyOf(file))}`.replace(
    /^[ \t]*[-*+] \[[x-]\].*/gim,
    '',
  )
  const inline = [...prose.matchAll(INLINE)].map(([, key = 'due', text, day]) => ({
    key: squeezed(key),
    text: (text ?? day ?? '').trim(),
    where: `in its text, ${key}`,
  }))
  return [front, inline]
}

function taskIn(text: string, path: string, mtimeMs: number, problems: string[]): Task {
  const file = printable(text.replace(/\r(?!\n)/g, '\n'))
  const matter = frontMatterOf(file)
  const [front, inline] = fieldsOf(file, matter)
  /** What the fields of those keys hold: in the front matter, or else in the text. */
  function all<T>(
    isKey: (key: string) => boolean,
    read: (text: string) => T,
    faults = problems,
  ): T[] {
    const [fields = []] = [front, inline]
      .map(some => some.filter(each => isKey(each.key) && each.text))
      .filter(some => some.length > 0)
    return fields.flatMap(field => {
      try {
        return [read(field.text)]
      } catch (error) {
        faults.push(`${field.where} ${messageOf(error)}`)
        return []
      }
    })
  }
  const named =
    (pattern: RegExp) =>
    (key: string): boolean =>
      pattern.test(key)

  const [said] = all(named(/^(?:status|state)$/), readStatus)
  const hasClosedDay = Boolean(matter?.text('closed'))
  const [isTicked] = all(
    key => saysDone(key) || (key === 'closed' && !matter?.text('status')),
    readTick,
  )
  let status = said ?? (isTicked ? 'done' : 'open')
  if (said && said !== 'cancelled' && isTicked === (said !== 'done')) {
    problems.push(
      `its status is ${said}, but it is marked as ${isTicked ? 'done' : 'not done'}. Close it with /done, or mend one of the two.`,
    )
    if (said === 'done') status = 'open'
  }
  const dayIn = (pattern: RegExp): Day | undefined => all(named(pattern), readDay, [])[0]
  const [, project = '', ...rest] = path.split('/')
  const name = rest.at(-1)?.replace(/\.md$/i, '') ?? ''
  return {
    id: oneLine(
      matter?.text('id').normalize().toLowerCase() || idInName(name) || slugOf(name, 'task'),
    ),
    title: oneLine(matter?.wording('title') || /^\s*# +(.+)/.exec(bodyOf(file))?.[1] || name),
    status,
    priority: all(named(/^prio(?:rity)?$/), readPriority)[0] ?? 'P2',
    due: all(named(DUE_KEY), due => readDay(due.replace(/^📅 */u, ''))).sort()[0],
    updated: dayIn(/^updated$/) ?? dayIn(/^created$/) ?? dayOf(mtimeMs),
    hasClosedDay,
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
