import { addTask } from './add-task.js'
import { capture } from './capture.js'
import { closeTask } from './close-task.js'
import { addLesson } from './lesson.js'
import { listTasks, today } from './today.js'
import type { Workplace } from './workplace.js'

export type Operation = {
  /** What follows the name; empty when nothing does. */
  usage: string
  does: string
  run: (place: Workplace, text: string, source: string) => Promise<string>
}

/** What the slash commands and the command-line program both offer. */
export const OPERATIONS = {
  capture: { usage: '<text>', does: 'File a note in the inbox', run: capture },
  lesson: { usage: '<text>', does: 'Add a correction to the feedback log', run: addLesson },
  task: {
    usage: '<text> [project:NAME] [due:DATE] [priority:P0-P3]',
    does: 'Add a task',
    run: addTask,
  },
  done: { usage: '<id>', does: 'Close a task', run: closeTask },
  today: { usage: '', does: 'List what is overdue, due today and coming up', run: today },
  tasks: { usage: '[project]', does: 'List every open task', run: listTasks },
} satisfies Record<string, Operation>
