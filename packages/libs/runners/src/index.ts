export { type CiResult, ciResultOf, readsCi } from './ci.js'
export { isFormatter, type Job, jobOf, onlyTells } from './job.js'
export { type Command, toolOf } from './launchers.js'
export { startsWith } from './listed.js'
export {
  type Finding,
  type Reading,
  readOutput,
  type Summary,
  summaryOf,
  worstOf,
} from './summary.js'
export { tasksOf } from './tasks.js'
export type { Kind } from './tools.js'
