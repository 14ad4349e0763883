import { filesOf, type Matcher, type Report, type ReportedHook } from './validator.js'

/** What a footprint lists, each with its heading in a README. */
export const KINDS = {
  hook: 'Hooks',
  call: 'Calls',
  'env-read': 'Reads environment',
  'env-write': 'Sets environment',
  'state-read': 'Reads state',
  'state-write': 'Publishes state',
  tool: "Uses Claude's tools",
  program: 'Programs',
  host: 'Network hosts',
  approves: 'Approves tool calls',
  grant: 'Skills may use unasked',
  'settings-hook': 'Settings hooks',
  'mcp-server': 'MCP servers',
  'language-server': 'Language servers',
  monitor: 'Monitors',
  'shell-line': 'Shell lines',
  bin: 'Puts on PATH',
  script: 'Scripts',
  'unread-code': 'Other code in skills',
  dependency: 'Installs plugins',
  command: 'Commands',
  address: 'Addresses',
  digest: 'Digests',
} as const

export type Kind = keyof typeof KINDS

/** These change with small edits. A review records them; an author's build does not. */
export const DETAILS: Kind[] = ['command', 'address', 'digest']

/** Each list is sorted and has no repeats. */
export type Footprint = Record<Kind, string[]>

export type Difference = { gained: string[]; lost: string[] }

export function footprintFrom(list: (kind: Kind) => string[]): Footprint {
  const kinds = Object.keys(KINDS) as Kind[]
  return Object.fromEntries(
    kinds.map(kind => [kind, [...new Set(list(kind))].toSorted()]),
  ) as Footprint
}

/** `?` stands for what the validator could not read. */
export function describeMatcher(matcher: Matcher): string {
  if (matcher === null) return '?'
  if ('is' in matcher) return JSON.stringify(matcher.is).replace(/^"([\w.:*-]+)"$/, '$1')
  if ('regex' in matcher) return `/${matcher.regex}/${matcher.flags}`
  if ('anyOf' in matcher) return matcher.anyOf.map(describeMatcher).join('|')
  const fields = Object.entries(matcher.has).map(([key, is]) => `${key}=${describeMatcher(is)}`)
  return `{${fields.join(',')}}`
}

export function describeHook({ pattern, matcher }: ReportedHook): string {
  const described = describeMatcher(matcher)
  return described === '{}' ? pattern : `${pattern} ${described}`
}

export function withoutDetails(footprint: Footprint): Footprint {
  return footprintFrom(kind => (DETAILS.includes(kind) ? [] : footprint[kind]))
}

/** What the validator alone reports, which is all that a pin of format 1 holds. `readPlugin` gives the whole. */
export function footprintOf(report: Report): Footprint {
  const modules = filesOf(report).flatMap(file => file.modules ?? [])
  const uses = modules.map(module => module.uses)
  const lists: Partial<Footprint> = {
    hook: modules.flatMap(module => module.hooks).map(describeHook),
    call: uses.flatMap(use => use.calls),
    'env-read': uses.flatMap(use => use.env.reads),
    'env-write': uses.flatMap(use => use.env.writes),
    'state-read': uses.flatMap(use => use.state.reads).map(at => `${at.plugin}/${at.key}`),
    'state-write': uses.flatMap(use => use.state.writes).map(at => `${at.plugin}/${at.key}`),
    host: uses.flatMap(({ hosts }) =>
      hosts.unread.length > 0 ? [...hosts.named, '?'] : hosts.named,
    ),
    'settings-hook': (report.provides?.hooks ?? []).map(hook => `${hook.event} ${hook.type}`),
    'mcp-server': (report.provides?.mcpServers ?? []).map(server => server.name),
  }
  return footprintFrom(kind => lists[kind] ?? [])
}

/** Every entry as `kind name`. */
export function entriesOf(footprint: Footprint): string[] {
  return Object.entries(footprint).flatMap(([kind, names]) => names.map(name => `${kind} ${name}`))
}

export function difference(before: Footprint, after: Footprint): Difference {
  const had = new Set(entriesOf(before))
  const has = new Set(entriesOf(after))
  return {
    gained: [...has].filter(entry => !had.has(entry)),
    lost: [...had].filter(entry => !has.has(entry)),
  }
}
