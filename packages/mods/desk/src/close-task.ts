import {
  dayOf,
  filesBeneath,
  idInName,
  isOpen,
  projectsOf,
  saysDone,
  type Task,
  tasksOf,
} from '@modyard/desk-home'
import { nameOf } from '@modyard/kit'
import { frontMatterOf, slugOf, withFields } from '@modyard/markdown'

import { idKey } from './task-ids.js'
import { edit, type Workplace } from './workplace.js'

function isNamedFor(key: string, path: string): boolean {
  const name = nameOf(path).replace(/\.md$/i, '')
  return idKey(idInName(name) ?? slugOf(name, '')) === key
}

async function archivedPath(place: Workplace, key: string): Promise<string | undefined> {
  for (const { folder } of await projectsOf(place)) {
    const files = await filesBeneath(place.disk, `${place.home}/${folder}/archive`).catch(() => [])
    const file = files.find(({ name }) => isNamedFor(key, name))
    if (file) return `${folder}/archive/${file.name}`
  }
  return undefined
}

async function close(place: Workplace, task: Task): Promise<string> {
  if (!isOpen(task)) return `${task.id} is already ${task.status}: ${task.title}`
  const today = dayOf(await place.hands.now())
  await edit(place, task.path, text => {
    if (text === undefined) throw new Error(`${task.path} has just been moved. Try again.`)
    const matter = frontMatterOf(text)
    const boxes =
      matter?.keys.filter(key => saysDone(key) && /^(?:false|no|n|0)$/i.test(matter.text(key))) ??
      []
    const ticked = Object.fromEntries(boxes.map(key => [key, true]))
    return withFields(text, { ...ticked, status: 'done', updated: today, closed: today })
  })
  return `Closed ${task.id}: ${task.title}`
}

export async function closeTask(place: Workplace, id: string): Promise<string> {
  const key = idKey(id)
  const { tasks, files } = await tasksOf(place)
  const byId = tasks.filter(task => idKey(task.id) === key)
  const slug = slugOf(id.replace(/\.md$/i, ''), '')
  const named = byId.length > 0 ? byId : tasks.filter(task => task.id === slug)
  const open = named.filter(isOpen)
  if (open.length > 1) {
    throw new Error(
      `${id} is the id of ${open.map(task => task.path).join(' and ')}. Give one of them another id.`,
    )
  }
  const task = open[0] ?? named[0]
  if (task) return close(place, task)
  const problem = files.find(file => !file.task && isNamedFor(key, file.path))?.problems[0]
  if (problem) throw new Error(problem)
  const archived = await archivedPath(place, key)
  if (archived) return `${id} is already archived: ${archived}`
  throw new Error(`no task in ${place.home} has the id ${id}. /desk tasks lists them.`)
}
