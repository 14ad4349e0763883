export type { Code } from './code/bindings.js'
export { hooksIn, type SpeltHook } from './code/hooks.js'
export { reachedFrom } from './code/reached.js'
export { nodesIn, parseSource, spellingOf } from './code/syntax.js'
export { beyond, selects } from './cover.js'
export {
  describeHook,
  describeMatcher,
  difference,
  type Difference,
  entriesOf,
  type Footprint,
  footprintFrom,
  footprintOf,
  type Kind,
  KINDS,
  withoutDetails,
} from './footprint.js'
export { isNetworkProgram, isNetworkTool, isRedirecting, isShellTool } from './network.js'
export { comparableWith, formatPin, parsePin, pinFormatOf } from './pin.js'
export { fieldsOf, MANIFEST } from './plugin/configs.js'
export type { Evidence } from './plugin/evidence.js'
export { type Plugin, readPlugin } from './plugin/read.js'
export { probe } from './probe.js'
export { isUnreadProgram } from './programs.js'
export { type Level, LEVEL_NAMES, levelOf, type Reach, reachOf } from './reach.js'
export { withFootprintBlock } from './readme.js'
export {
  filesOf,
  findingsOf,
  type Matcher,
  type ReportedHook,
  type ReportedModule,
  validate,
} from './validator.js'
