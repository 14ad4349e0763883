import { messageOf } from '@modyard/kit'

import { type Day, daysBetween } from './days.js'
import { type Disk, type Entry, mapTexts } from './disk.js'
import { type DeskHome, LAYOUT } from './home.js'
import { isOpen, readTask, type Task, type TaskFile } from './task.js'

/** Front matter must end within this many bytes; the body may be of any size. */
const HEAD_BYTES = 65_536
const STALE_DAYS = 7

export type Project = { name: string; folder: string; files: Entry[]; problem?: string }
export type TaskList = { tasks: Task[]; problems: string[]; files: TaskFile[] }

function isTaskFile({ name, kind }: Entry): boolean {
  return kind !== 'dir' && /^(?!\.|(?:readme|index)\.md$).*\.md$/i.test(name)
}

/** Named by their path beneath the folder. Archives and hidden or linked folders are not entered. */
async function taskFilesIn(disk: Disk, folder: string, prefix = ''): Promise<Entry[]> {
  const entries = await disk.list(`${folder}/${prefix}`)
  const inner = entries
    .filter(
      ({ kind, isLink, name }) =>
        kind === 'dir' &&
        !isLink &&
        !/^(?:\.|_?(?:archived?|archives|templates?|attachments|node_modules)$)/i.test(name),
    )
    .map(({ name }) => taskFilesIn(disk, folder, `${prefix}${name}/`))
  const own = entries.filter(isTaskFile).map(entry => ({ ...entry, name: prefix + entry.name }))
  return own.concat((await Promise.all(inner)).flat())
}

async function projectNamed({ home, disk }: DeskHome, name: string): Promise<Project> {
  const root = `${LAYOUT.projects}/${name}`
  try {
    const [tasks, twin] = (await disk.list(`${home}/${root}`)).filter(entry =>
      /^tasks$/i.test(entry.name),
    )
    const folder = `${root}/${tasks?.name ?? 'tasks'}`
    const files = tasks ? await taskFilesIn(disk, `${home}/${folder}`) : []
    const problem = twin && `${root}/${twin.name}: it is not read. Move its tasks into ${folder}.`
    return { name, folder, files, problem }
  } catch (error) {
    return { name, folder: `${root}/tasks`, files: [], problem: `${root}: ${messageOf(error)}` }
  }
}

export async function projectsOf(desk: DeskHome): Promise<Project[]> {
  const entries = await desk.disk.list(`${desk.home}/${LAYOUT.projects}`)
  const names = entries
    .filter(({ kind, name }) => kind === 'dir' && !name.startsWith('.'))
    .map(({ name }) => name)
  return Promise.all(names.sort().map(name => projectNamed(desk, name)))
}

async function taskFilesOf(
  { home, disk, known = new Map() }: DeskHome,
  all: Entry[],
): Promise<TaskFile[]> {
  const versionOf = ({ size, mtimeMs }: Entry): string => `${home} ${size} ${mtimeMs}`
  const faults = new Map<string, string>()
  const unread = all.filter(
    entry => entry.kind === 'file' && known.get(entry.name)?.version !== versionOf(entry),
  )
  async function learn(entry: Entry, reading: Promise<string | undefined>): Promise<void> {
    const path = entry.name
    try {
      let damage: string | undefined
      // A task in another encoding is listed as well as named, so that its date is not missed.
      const text = await reading.catch((error: unknown) => {
        damage = messageOf(error).replace(`${home}/`, '')
        return disk.read(`${home}/${path}`, { length: HEAD_BYTES, isLoose: true })
      })
      const file: TaskFile =
        text === undefined ? { path, problems: [] } : readTask(text, path, entry.mtimeMs)
      if (damage) file.problems = [damage]
      known.set(path, { version: versionOf(entry), file })
    } catch (error) {
      faults.set(path, messageOf(error))
    }
  }
  await mapTexts(disk, home, unread, learn, HEAD_BYTES)
  return all.map(({ name: path, kind }) => {
    const fault =
      kind === 'file' ? faults.get(path) : 'it is not a file, or a link that leads to none.'
    const file = fault === undefined ? known.get(path)?.file : undefined
    return file ?? { path, problems: [`${path}: ${fault}`] }
  })
}

/** Every task outside the archives, and what kept any file from being read. */
export async function tasksOf(desk: DeskHome): Promise<TaskList> {
  const projects = await projectsOf(desk)
  const all = projects.flatMap(({ folder, files }) =>
    files.map(entry => ({ ...entry, name: `${folder}/${entry.name}` })),
  )
  const files = await taskFilesOf(desk, all)
  return {
    files,
    tasks: files.flatMap(file => file.task ?? []),
    problems: [
      ...projects.flatMap(project => project.problem ?? []),
      ...files.flatMap(file => file.problems),
    ].sort(),
  }
}

export function isOverdue(task: Task, today: Day): boolean {
  return isOpen(task) && task.due !== undefined && task.due < today
}

/** Open or active, and untouched for more than a week. A blocked task is waiting on purpose. */
export function isStale(task: Task, today: Day): boolean {
  return isOpen(task) && task.status !== 'blocked' && daysBetween(task.updated, today) > STALE_DAYS
}

function rankOf(task: Task): string {
  return `${task.due ?? '9999-99-99'} ${task.priority} ${task.id}`
}

/** Earliest due first, then by priority. */
export function byUrgency(a: Task, b: Task): number {
  return rankOf(a) < rankOf(b) ? -1 : 1
}
