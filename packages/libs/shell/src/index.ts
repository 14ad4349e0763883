export { escapeGlob, expandGlob, matchesGlob } from './globs.js'
export { LIMITS } from './limits.js'
export { pathsNamed } from './named.js'
export { type Options, afterOptions, parseOptions } from './options.js'
export { resolvePath } from './paths.js'
export { quoted } from './programs/printf.js'
export { onlyReads } from './programs/readers.js'
export { GIT_VALUED } from './programs/repeaters.js'
export { followLine, precedes, readLine } from './read.js'
export { type ReadFile, followScripts, scriptFollower } from './scripts/follow.js'
export type {
  Branch,
  Dialect,
  Invocation,
  Line,
  Outcome,
  ReadOptions,
  Redirect,
  Script,
  Unknown,
} from './types.js'
export { UNKNOWN, isKnown, mayBe, rowOf, rowsByName, shown, splitPair } from './words.js'
export {
  type Write,
  type Writes,
  isReadOnly,
  leavesFiles,
  writesNoFile,
  writesOf,
} from './writes.js'
