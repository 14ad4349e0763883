export { type Listing, listFolder, removeFolder } from './folders.js'
export { foldOf, indexLine, quoteName, unquoteName, upFrom } from './names.js'
export {
  copyObjects,
  FRESH_MS,
  idOf,
  putBytes,
  putText,
  readBytes,
  readTexts,
  sizesOf,
} from './objects.js'
export {
  addPoint,
  listPoints,
  type Point,
  type Restored,
  restorePoint,
  type Saved,
  savePaths,
} from './points.js'
export {
  appendRecord,
  folderOf,
  keyOf,
  listRecords,
  readRecord,
  readRecordTexts,
  replaceRecord,
} from './records.js'
export { finishRestores, restoreFiles } from './restore.js'
export { type Memo, saveFiles } from './save.js'
export { createGitDir, envOf, gitOnFiles, openStore, type Store } from './store.js'
export type { Obstacle, Swap } from './swaps.js'
export { type Dropped, SPARE_KEY, tidyStore } from './upkeep.js'
export {
  EMPTY_FILE_ID,
  isExecutable,
  isSameVersion,
  type Version,
  versionOfEntry,
  type Versions,
} from './version.js'
