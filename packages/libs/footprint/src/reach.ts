import type { Footprint, Kind } from './footprint.js'
import { isNetworkProgram, isNetworkTool, isRedirecting } from './network.js'
import { isUnreadProgram } from './programs.js'

export type Level = 0 | 1 | 2 | 3

export type Reach = {
  level: Level
  name: string
  /** The calls and other entries that set the level. */
  because: string[]
  /** Below L3, it runs something that could not be worked out, and so may reach further. */
  isOpen: boolean
  /** Its level on the public scoreboard, which grades only the module's calls. */
  scoreboard: Level
  /** Calls that the table does not know; each counts as level 1 at least. */
  ungraded: string[]
}

export const LEVEL_NAMES = [
  'draws and remembers',
  'reads',
  'writes, runs or drives Claude',
  'network',
] as const

// Every verb is named, so that one which a later host adds is seen to have no grade.
const GRADES: Record<Level, Record<string, string>> = {
  3: { http: 'fetch stream', mcp: 'call connect' },
  2: {
    agent: 'spawn register call',
    command: 'run',
    config: 'set',
    env: 'set',
    fs: 'write remove rename copy',
    model: 'complete stream fork classify',
    process: 'run spawn open send end read signal close',
    prompt: 'submit',
    session: 'compact send append load',
    tool: 'call register',
    turn: 'abort',
    vcs: 'list status isolate release',
  },
  1: {
    config: 'list',
    env: 'get',
    fs: 'read list exists stat ancestors',
    process: 'hookEnv',
    prompt: 'read media fill suggest compose',
    session: 'messages repo authorize identity machine',
    settings: 'read',
    state: 'get',
    telemetry: 'log mark',
    ui: 'copy selection',
    vcs: 'detect diff',
  },
  0: {
    agent: 'list limits',
    audio: 'play speak',
    clock: 'now sleep after every',
    command: 'list register',
    plugin: 'name root',
    prompt: 'paint',
    session: 'cwd root model turns id surface surfaces usage version info redact waitUntil',
    state: 'set',
    store: 'get set delete keys',
    theme: 'set clear',
    tool: 'list check',
    ui: 'notice invalidate blit resolve log ask toast notify cancelNotify status open close panes place render scroll focus view',
    wasm: 'compile',
  },
}

/** What an unknown verb of these nouns counts as. */
const UNGRADED = new Map<string, Level>([
  ['http', 3],
  ['mcp', 3],
  ['model', 2],
  ['process', 2],
])

const LEVEL_OF = new Map<string, Level>(
  Object.entries(GRADES).flatMap(([level, nouns]) =>
    Object.entries(nouns).flatMap(([noun, verbs]) =>
      verbs.split(' ').map(verb => [`${noun}.${verb}`, Number(level) as Level] as const),
    ),
  ),
)

/** The level of one call, such as `fs.write`, or `undefined` when it has no grade. */
export function levelOf(call: string): Level | undefined {
  return LEVEL_OF.get(call)
}

function callLevel(call: string): Level {
  return levelOf(call) ?? UNGRADED.get(call.replace(/\..*/, '')) ?? 1
}

function toolLevel(rule: string): Level {
  if (isNetworkTool(rule) && !rule.startsWith('mcp__')) return 3
  if (/^(?:Read|Grep|Glob|LS|LSP|NotebookRead)\b/.test(rule)) return 1
  return /^(?:AskUserQuestion|TodoWrite|Task(?:Create|Get|List|Update))\b/.test(rule) ? 0 : 2
}

/** The level of each entry other than a call. Hooks have none: they are graded by what they are placed to do. */
const ENTRY_LEVELS: Partial<Record<Kind, (name: string) => Level>> = {
  program: name => (isNetworkProgram(name) ? 3 : 2),
  host: () => 3,
  'env-write': name => (isRedirecting(name) ? 3 : 0),
  tool: toolLevel,
  grant: toolLevel,
  approves: () => 2,
  'settings-hook': () => 2,
  'mcp-server': () => 2,
  'language-server': () => 2,
  monitor: () => 2,
  'shell-line': () => 2,
  bin: () => 2,
  script: () => 2,
}

/** Only a value's owner may write it, so a plugin that reads where it writes is remembering. */
function readsOnlyItsOwn(footprint: Footprint, plugin?: string): boolean {
  const ownerOf = (key: string): string => key.replace(/\/.*/, '')
  const owners = plugin === undefined ? footprint['state-write'].map(ownerOf) : [plugin]
  const reads = footprint['state-read']
  return reads.length > 0 && reads.every(key => owners.includes(ownerOf(key)))
}

/** A plugin is graded by the furthest that any part of it reaches. `plugin` is its name, if known. */
export function reachOf(footprint: Footprint, plugin?: string): Reach {
  const calls = footprint.call
  const isRemembering = (call: string): boolean =>
    call === 'state.get' && readsOnlyItsOwn(footprint, plugin)
  const graded = [
    ...calls.map(call => ({ entry: call, level: isRemembering(call) ? 0 : callLevel(call) })),
    ...Object.entries(ENTRY_LEVELS).flatMap(([kind, levelFor]) =>
      footprint[kind as Kind].map(name => ({ entry: `${kind} ${name}`, level: levelFor(name) })),
    ),
  ]
  const level = Math.max(0, ...new Set(graded.map(each => each.level))) as Level
  // A server that is not among the plugin's scripts is a program that was not read.
  const servers = [...footprint['mcp-server'], ...footprint['language-server']]
  const hasUnknowns =
    footprint.program.some(name => name.endsWith('?') || isUnreadProgram(name)) ||
    footprint.dependency.length > 0 ||
    footprint['unread-code'].length > 0 ||
    footprint.grant.some(rule => rule.startsWith('mcp__')) ||
    (servers.length > 0 && footprint.script.length === 0)
  return {
    level,
    name: LEVEL_NAMES[level],
    because: graded.filter(each => each.level === level).map(each => each.entry),
    isOpen: level < 3 && hasUnknowns,
    scoreboard: Math.max(0, ...calls.map(callLevel)) as Level,
    ungraded: calls.filter(call => levelOf(call) === undefined),
  }
}
