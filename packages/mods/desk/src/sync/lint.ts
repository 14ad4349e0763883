import { isOpen, type Task, tasksOf } from '@modyard/desk-home'
import { counted } from '@modyard/kit'
import { withFields } from '@modyard/markdown'

import { idKey } from '../task-ids.js'
import { changeEach } from '../workplace.js'
import type { Job } from './job.js'
import { quotedLines } from './quoting.js'

function sharedIds(tasks: readonly Task[]): string[] {
  const first = new Map<string, Task>()
  return tasks.flatMap(task => {
    const other = first.get(idKey(task.id))
    if (!other) first.set(idKey(task.id), task)
    return other ? [`${task.path}: its id ${task.id} is also that of ${other.path}`] : []
  })
}

/** Dates the tasks that were closed by hand, and names what only a person can mend. */
export async function lint(job: Job): Promise<string> {
  const { place, run } = job
  const { tasks, problems } = await tasksOf(place)
  const days = new Map(
    tasks
      .filter(task => !isOpen(task) && !task.hasClosedDay)
      .map(task => [task.path, task.updated]),
  )
  const failed = await changeEach(place, [...days.keys()], path =>
    place.hands.update(
      `${place.home}/${path}`,
      text => text && withFields(text, { closed: days.get(path) ?? '' }),
    ),
  )
  const faults = [...problems, ...sharedIds(tasks), ...failed.values()]
  const dated = days.size - failed.size
  run.fixed += dated
  const summary = `Checked ${counted(tasks.length, 'task')}, and added ${counted(dated, 'missing closing date')}.`
  return faults.length > 0
    ? `${summary} For the user to mend:\n${await quotedLines(job, faults)}`
    : summary
}
