export { dayOf } from '@modyard/kit'

export { type Backlog, backlogOf, type Lesson, lessonsOf, type Log } from './backlog.js'
export { addDays, type Day, daysBetween, readDay, stampOf } from './days.js'
export {
  type Disk,
  type Entry,
  filesBeneath,
  hostDisk,
  type Listed,
  mapTexts,
  textOfBytes,
} from './disk.js'
export { type DeskHome, expandHome, findHome, homeNamed, hostDesk, LAYOUT } from './home.js'
export {
  type History,
  HISTORY_VERSION,
  historyOf,
  lastSyncOf,
  parseRecord,
  type Run,
  RUN_VERSION,
  runOf,
  SYNC_DUE_DAYS,
  usualDuration,
  withDuration,
} from './records.js'
export { statsLines, statsOf, type SyncStats } from './stats.js'
export { readPriority, saysDone } from './task-fields.js'
export { idInName, isOpen, readTask, type Task, type TaskFile } from './task.js'
export {
  byUrgency,
  isOverdue,
  isStale,
  type Project,
  projectsOf,
  type TaskList,
  tasksOf,
} from './tasks.js'
