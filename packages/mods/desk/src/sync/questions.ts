import { byUrgency, isOpen, statsLines, statsOf, tasksOf } from '@modyard/desk-home'
import { messageOf } from '@modyard/kit'
import { redact } from '@modyard/redact'

import { closeTask } from '../close-task.js'
import { dateLine } from '../today.js'
import { bullets } from '../wording.js'
import type { Job, Question, Reply } from './job.js'
import { quotedTasks } from './quoting.js'

const TASKS_A_PROJECT = 8
const MAX_PROJECTS = 30
const MAX_WRITING_CHARS = 8000

export async function askToAdvance(job: Job): Promise<string | undefined> {
  const { place, today } = job
  const open = (await tasksOf(place)).tasks.filter(isOpen).sort(byUrgency)
  if (open.length === 0) return undefined
  const lists = [...new Set(open.map(task => task.project))]
    .slice(0, MAX_PROJECTS)
    .map(async project => {
      const own = open.filter(task => task.project === project)
      return `${project}:\n${await quotedTasks(job, own, TASKS_A_PROJECT)}`
    })
  const ask = `Bring these tasks in line with what you have just compiled. Where one has moved on, edit its file: status (open, active, blocked or cancelled), priority, due, a note in the body, and updated: ${today}. Put the ids of finished tasks under "close". Change nothing without evidence, and do not start the work itself.`
  return [ask, ...(await Promise.all(lists))].join('\n\n')
}

export async function takeClosed({ place }: Job, { close = [] }: Reply): Promise<string[]> {
  const results: string[] = []
  for (const id of close)
    results.push(
      await closeTask(place, id).then(
        () => `${id} is closed.`,
        (error: unknown) => `Not closed: ${messageOf(error)}`,
      ),
    )
  return results
}

export async function askForBrief({ today }: Job): Promise<string> {
  return `It is ${dateLine(today)}. From the steps so far, write the user a brief of at most 150 words: what matters today, what has changed, what is stuck. Send it as "text".`
}

/** Keeps what the model wrote for the dashboard, under this heading. */
export function takeWriting(heading: string): Question['take'] {
  return async ({ run }, { text = '' }) => {
    if (text.trim()) run.writings[heading] = redact(text.trim()).text.slice(0, MAX_WRITING_CHARS)
    return []
  }
}

export async function askWhatIsNext({ place, now }: Job): Promise<string> {
  const figures = bullets(statsLines(await statsOf(place, now)))
  return `Give the closing report: your brief, anything that failed or is for the user to mend, and these figures. They are counted from the files, so quote them in place of any tally of your own.\n${figures}\nEnd by asking the user what is next, and offer up to three moves from what needs attention.`
}
