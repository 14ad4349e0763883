export { ABSENT, type Content, isSameContent, readContent, textIn } from './content.js'
export { editedFileOf } from './edits.js'
export type { Forecast } from './forecast.js'
export { type Target, targetsOf, writingLineOf } from './targets.js'
export type { Author, Changes, FileChange, Report, Wants } from './types.js'

// For mods that have not moved to the service yet.
export {
  isClaudesOwn,
  mapInBatches,
  type Places,
  placesOf,
  realPathOf,
  shownPath,
} from '@modyard/kit'
export { editedContentOf } from './edits.js'
export { forecastOf } from './forecast.js'
export { ignoredAmong } from './ignored.js'
export { modesOf } from './modes.js'
export type { CallChanges, Change, Watcher } from './report.js'
export { disownChanges, watchChanges, watchMcpChanges } from './watch.js'
