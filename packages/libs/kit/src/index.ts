export { type Part, rowKey, type Span } from './band/parts.js'
export {
  answer,
  hintOf,
  isRegistered,
  type Reply,
  replyTo,
  type Subcommand,
  type Subcommands,
} from './commands.js'
export {
  decodeExactly,
  decodeLossily,
  decodeText,
  encodeExactly,
  encodeLike,
  withoutMark,
} from './decode.js'
export { isEnabled } from './enabled.js'
export { type CommandEnding, endingOf, endingsIn } from './endings.js'
export { createFile, mayQuote, readText, unlessMissing, updateFile, writeAtomic } from './files.js'
export type { Allowance } from './guards/allowances.js'
export { type CommandCall, commandOf, editedPathOf, failure, refusal } from './guards/calls.js'
export type { Answer, GuardedCall, Question, Verdict } from './guards/types.js'
export { type Host, messageOf } from './host.js'
export { isTooOld, OLDEST_HOST } from './host-version.js'
export { isCommentKey, isRecord, parseJson, parseSettings, type SettingRules } from './json.js'
export { chunks, mapInBatches } from './lists.js'
export { coolDown, maskSecrets, noteNow, withNote } from './notes.js'
export { undeclaredOption } from './options.js'
export { isFromPerson } from './origin.js'
export { configFolder, homeFolder, hostPaths, nameOf, type Paths, pathsFor } from './paths.js'
export {
  isClaudesOwn,
  isScratch,
  isTemporary,
  type Places,
  placesFinder,
  placesOf,
  realPathOf,
  resolveShown,
  shownPath,
  temporaryFolders,
} from './places.js'
export { findProject, type Project } from './project.js'
export { createQueue, type Queue } from './queue.js'
export type { Kept, KeptSpec } from './runtime/kept.js'
export type { KeptMap } from './runtime/kept-map.js'
export { readLog } from './runtime/log.js'
export type { BaseMod, Mod, Services } from './runtime/mod.js'
export type { Turn } from './services/turns.js'
export { stampOf, tickOf } from './stamps.js'
export { type Stored, stored } from './store.js'
export { asMarkdown, counted, dayOf, oneLine, printable, shortDuration } from './text.js'
export { keepEnd, keepStart, widthOf } from './width.js'
