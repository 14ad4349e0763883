import type { Task } from '@modyard/desk-home'

import { taskLine } from '../today.js'
import { bullets } from '../wording.js'
import type { Job } from './job.js'

export const WITHHELD = "the user's Read rules keep this file from you"

async function listed(
  { place, mayQuote }: Job,
  entries: [path: string, line: string][],
  most: number,
): Promise<string> {
  const lines = entries.map(async ([path, line], at) =>
    at >= most || (await mayQuote(`${place.home}/${path}`)) ? line : `${path}: ${WITHHELD}`,
  )
  return bullets(await Promise.all(lines), most)
}

/** A list for the model, of lines that each start with the path of the file that they quote. */
export function quotedLines(job: Job, lines: readonly string[]): Promise<string> {
  return listed(
    job,
    lines.map(line => [/^.*?\.md\b/i.exec(line)?.[0] ?? '', line]),
    30,
  )
}

export function quotedTasks(job: Job, tasks: readonly Task[], most: number): Promise<string> {
  return listed(
    job,
    tasks.map(task => [task.path, `${taskLine(task, job.today)} ${task.path}`]),
    most,
  )
}
