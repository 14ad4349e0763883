import {
  dayOf,
  filesBeneath,
  idInName,
  LAYOUT,
  projectsOf,
  type Task,
  tasksOf,
} from '@modyard/desk-home'
import { slugOf, yamlText } from '@modyard/markdown'

import { nextId, type Numbered, usualPrefix } from './task-ids.js'
import { readRequest } from './task-request.js'
import { cleaned } from './wording.js'
import { alone, type Workplace } from './workplace.js'

const DEFAULT_PROJECT = 'general'
const MAX_TITLE_CHARS = 500

type ProjectFolder = Numbered & { folder: string }

/** Ids come from file names and from `tasks`, since a file may have been renamed by hand. */
async function projectFoldersOf(
  place: Workplace,
  tasks: readonly Task[],
): Promise<ProjectFolder[]> {
  const folders = (await projectsOf(place)).map(async ({ name, folder, files }) => {
    const archived = await filesBeneath(place.disk, `${place.home}/${folder}/archive`).catch(
      () => [],
    )
    const written = tasks.filter(task => task.project === name).map(task => task.id)
    const names = [...files, ...archived].map(file => place.paths.basename(file.name))
    return { name, folder, ids: [...names, ...written].flatMap(each => idInName(each) ?? []) }
  })
  return Promise.all(folders)
}

/** The project of that name or id prefix, else a new one. */
function projectFor(typed: string, folders: readonly ProjectFolder[]): ProjectFolder {
  const name = slugOf(typed, '')
  if (!name) throw new Error(`"${typed}" cannot name a project. Use letters or digits.`)
  return (
    folders.find(each => slugOf(each.name, '') === name) ??
    folders.find(each => usualPrefix(each) === name) ?? {
      name,
      folder: `${LAYOUT.projects}/${name}/tasks`,
      ids: [],
    }
  )
}

export async function addTask(place: Workplace, typed: string): Promise<string> {
  const { text, remark } = cleaned(typed)
  const today = dayOf(await place.hands.now())
  const projects = (await projectsOf(place)).map(({ name }) => slugOf(name, ''))
  const request = readRequest(text, today, name => projects.includes(slugOf(name, '')))
  const { title, project = DEFAULT_PROJECT, due = '', priority } = request
  if (title.length > MAX_TITLE_CHARS) {
    throw new Error(
      `the title has ${title.length} characters, and the limit is ${MAX_TITLE_CHARS}. Capture a long text instead.`,
    )
  }
  const { tasks } = await tasksOf(place)
  async function file(): Promise<string> {
    const folders = await projectFoldersOf(place, tasks)
    const chosen = projectFor(project, folders)
    const id = nextId(chosen, folders)
    const fields = {
      id,
      title,
      status: 'open',
      priority,
      project: chosen.name,
      created: today,
      updated: today,
      due,
      closed: '',
    }
    const lines = Object.entries(fields).map(([key, value]) =>
      `${key}: ${yamlText(value)}`.trimEnd(),
    )
    const path = `${place.home}/${chosen.folder}/${id}-${slugOf(title, 'task')}.md`
    if (!(await place.hands.create(path, `---\n${lines.join('\n')}\n---\n`)))
      throw new Error(`${path} is taken. Try again.`)
    const where =
      chosen.ids.length === 0 && request.project && !projects.includes(chosen.name)
        ? `new project ${chosen.name}`
        : chosen.name
    const added = `Added ${id}${remark}: ${title} (${where}, ${priority}${due && `, due ${due}`})`
    return [added, request.remark, path].filter(Boolean).join('\n')
  }
  return alone(place, file)
}
