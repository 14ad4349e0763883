import { dayOf, idInName, LAYOUT, projectsOf, type Task, tasksOf } from '@modyard/desk-home'
import { slugOf, yamlText } from '@modyard/markdown'

import { nextId, type Numbered, usualPrefix } from './task-ids.js'
import { readRequest } from './task-request.js'
import { cleaned } from './wording.js'
import { alone, type Workplace } from './workplace.js'

const DEFAULT_PROJECT = 'general'
const MAX_TITLE_CHARS = 500

type Shelf = Numbered & { folder: string }

/** Ids come from file names and from `tasks`, since a file may have been renamed by hand. */
async function shelvesOf(place: Workplace, tasks: readonly Task[]): Promise<Shelf[]> {
  const shelves = (await projectsOf(place)).map(async ({ name, folder, files }) => {
    const archived = await place.disk.list(`${place.home}/${folder}/archive`).catch(() => [])
    const written = tasks.filter(task => task.project === name).map(task => task.id)
    const names = [...files, ...archived].map(file => file.name)
    return { name, folder, ids: [...names, ...written].flatMap(each => idInName(each) ?? []) }
  })
  return Promise.all(shelves)
}

/** The project of that name or id prefix, else a new one. */
function shelfFor(typed: string, shelves: readonly Shelf[]): Shelf {
  const name = slugOf(typed, '')
  if (!name) throw new Error(`"${typed}" cannot name a project. Use letters or digits.`)
  return (
    shelves.find(shelf => slugOf(shelf.name, '') === name) ??
    shelves.find(shelf => usualPrefix(shelf) === name) ?? {
      name,
      folder: `${LAYOUT.projects}/${name}/tasks`,
      ids: [],
    }
  )
}

export async function addTask(place: Workplace, typed: string): Promise<string> {
  const { text, remark } = cleaned(typed)
  const today = dayOf(await place.hands.now())
  const { title, project = DEFAULT_PROJECT, due = '', priority } = readRequest(text, today)
  if (title.length > MAX_TITLE_CHARS) {
    throw new Error(
      `the title has ${title.length} characters, and the limit is ${MAX_TITLE_CHARS}. Capture a long text instead.`,
    )
  }
  const { tasks } = await tasksOf(place)
  async function file(): Promise<string> {
    const shelves = await shelvesOf(place, tasks)
    const shelf = shelfFor(project, shelves)
    const id = nextId(shelf, shelves)
    const fields = {
      id,
      title,
      status: 'open',
      priority,
      project: shelf.name,
      created: today,
      updated: today,
      due,
      closed: '',
    }
    const lines = Object.entries(fields).map(([key, value]) =>
      `${key}: ${yamlText(value)}`.trimEnd(),
    )
    const path = `${place.home}/${shelf.folder}/${id}-${slugOf(title, 'task')}.md`
    if (!(await place.hands.create(path, `---\n${lines.join('\n')}\n---\n`)))
      throw new Error(`${path} is taken. Try again.`)
    return `Added ${id}${remark}: ${title} (${shelf.name}, ${priority}${due && `, due ${due}`})\n${path}`
  }
  return alone(place, file)
}
