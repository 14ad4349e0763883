import { type Day, type Task, tasksOf } from '@modyard/desk-home'

import { dateLine, taskLine } from '../today.js'
import { asText, bullets, inLineEndsOf } from '../wording.js'
import { edit, type Workplace } from '../workplace.js'
import { groupsOf } from './attention.js'
import type { Job } from './job.js'

const START = '<!-- desk: each sync rewrites from here -->'
const END = '<!-- desk: to here -->'
const TASKS_A_HEADING = 100

/** The home's own spelling of `dashboard.md`. */
export async function dashboardFile({
  home,
  disk,
}: Workplace): Promise<{ name: string; isLink: boolean }> {
  return (
    (await disk.list(home)).find(({ name }) => name.toLowerCase() === 'dashboard.md') ?? {
      name: 'dashboard.md',
      isLink: false,
    }
  )
}

function linked(task: Task, today: Day): string {
  const rest = asText(taskLine(task, today).slice(task.id.length))
  return `[${asText(task.id)}](<${task.path.replace(/[%#<>]/g, encodeURIComponent)}>)${rest}`
}

/** The file with `block` between the two marks. All that the user wrote around them stays. */
export function withBlock(file: string, block: string): string {
  const end = file.lastIndexOf(END)
  const start = file.lastIndexOf(START, end)
  const marked = inLineEndsOf(file, `${START}\n\n${block.replaceAll('<!--', '&lt;!--')}\n\n${END}`)
  const lineEnd = inLineEndsOf(file, '\n')
  if (start < 0 || end < 0) return file + lineEnd + marked + lineEnd
  return file.slice(0, start) + marked + file.slice(end + END.length)
}

export async function rewriteDashboard({ place, run, today }: Job): Promise<string> {
  const { tasks, problems } = await tasksOf(place)
  const sections = [
    ...Object.entries(run.writings),
    ...groupsOf(tasks, today).map(([heading, members]) => [
      heading,
      bullets(
        members.map(task => linked(task, today)),
        TASKS_A_HEADING,
      ),
    ]),
    ['To mend', bullets(problems.map(asText))],
  ]
  const block = [
    dateLine(today),
    ...sections.filter(([, text]) => text).map(([heading, text]) => `## ${heading}\n\n${text}`),
  ]
  const { name, isLink } = await dashboardFile(place)
  if (isLink) throw new Error(`${name} is a link, and a sync writes through none. Make it a file.`)
  await edit(place, name, file => withBlock(file || '# Dashboard\n', block.join('\n\n')))
  return `Rewrote ${name}.`
}
