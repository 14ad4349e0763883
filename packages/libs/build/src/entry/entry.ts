// Writes a plugin's hooks module. The validator wants names as literals and each `start` called by
// name, so this is the one part of the runtime that cannot be written once.
import { commandsOf, keptOf, type Member } from './member.js'
import { switchOf } from './options.js'
import { MESSAGE_KEY, statePorts } from './state.js'

/** An entry's source, and for each package that it imports, the mod that depends on it. */
export type Entry = { source: string; importers: Map<string, string> }

const RUNTIME = '@modyard/kit/runtime'
const GUARDED_TOOLS = {
  commands: ['Bash', 'Monitor', 'PowerShell'],
  edits: ['Edit', 'Write', 'NotebookEdit'],
}

/** A `!` command in a skill's text raises only this event. The hook can refuse it, and approves nothing. */
const INLINE_HOOK = `on('tool.check', { tool: ['Bash', 'PowerShell'], tool_use_id: /:preamble-/ }, async ($, e, next) => {
    const reason = await guardInline($, guards, e)
    return reason === undefined ? next(e) : { decision: 'deny', reason }
  }).catch(($, e, next) => (next.called ? next(e) : { decision: 'deny', reason: guardFailure($, guards, next.error).deny }))`

/** Only a plugin's own question has such an id, so Claude's never come here. */
const DIALOG_HOOK = `on('tool.call', { tool: 'AskUserQuestion', tool_use_id: /^toolu_plugin_/ }, (_, e, next) =>
    holdDialog(guards.dialogs, e.questions[0]?.question, () => next(e)))
  .catch((_, e, next) => (next.called ? next(e) : { deny: 'The question could not be shown.' }))`

/** A mod that uses one of these reads command lines, and so needs to know the user's shell. */
const LINE_READERS = ['@modyard/shell', '@modyard/changes']

const quote = JSON.stringify

/** `nameFor('start', 'merge-gate')` is `startMergeGate`. */
function nameFor(verb: string, name: string): string {
  return (
    verb + name.replace(/(?:^|[^a-z\d]+)([a-z\d]?)/gi, (_, first: string) => first.toUpperCase())
  )
}

function servicesOf({ mod }: Member): string[] {
  return Object.entries(mod.modyard?.services ?? {}).flatMap(([name, isOn]) => (isOn ? [name] : []))
}

/** The kit's own services go by a plain name, and a library's by the library's. */
function moduleOf(service: string): string {
  return service.includes('/') ? `${service}/service` : `@modyard/kit/services/${service}`
}

function readsCommands({ mod }: Member): boolean {
  const isGuard = mod.modyard?.guards?.includes('commands') ?? false
  return isGuard || LINE_READERS.some(name => mod.dependencies?.[name] !== undefined)
}

function declarationOf(member: Member, isSuite: boolean): string {
  const { options = {}, guards = [], switch: scope = 'everywhere' } = member.mod.modyard ?? {}
  const prefix = isSuite ? `${switchOf(member)}_` : ''
  const values = Object.keys(options).map(key => `${quote(key)}: options[${quote(prefix + key)}]`)
  return `{
    name: ${quote(member.name)},
    description: ${quote(member.mod.description)},
    isWanted: ${isSuite ? `options[${quote(switchOf(member))}] !== false` : 'true'},
    options: { ${values.join(', ')} },
    commands: ${quote(Object.keys(commandsOf(member)))},
    services: ${quote(servicesOf(member))},
    guards: ${quote(guards)},
    kept: ${quote(keptOf(member))},
    switchScope: ${quote(scope)},
  }`
}

/** These are in place before the session starts, so that no call gets past during a reload. */
function guardHooks(members: Member[]): string[] {
  const kinds = new Set(members.flatMap(({ mod }) => mod.modyard?.guards ?? []))
  const tools = Object.entries(GUARDED_TOOLS).flatMap(([kind, names]) =>
    kinds.has(kind) ? names : [],
  )
  const matchers = [
    ...(tools.length > 0 ? [quote(tools)] : []),
    ...(kinds.has('mcp') ? ['/^mcp__/'] : []),
  ]
  const hooks = matchers.map(
    matcher => `on('tool.call', { tool: ${matcher} }, ($, e, next) => guardCall($, guards, e, () => next(e)))
    .catch(($, e, next) => (next.called ? next(e) : guardFailure($, guards, next.error)))`,
  )
  if (kinds.has('commands')) hooks.push(INLINE_HOOK)
  return hooks.length > 0 ? [...hooks, DIALOG_HOOK] : []
}

function commandLines(members: Member[]): string {
  const commands = members.flatMap(member => Object.entries(commandsOf(member)))
  const twice = commands.find(
    ([name], at) => commands.findIndex(([other]) => other === name) !== at,
  )
  if (twice) throw new Error(`Two mods have the command /${twice[0]}. Rename one.`)
  const registrations = commands.map(([name, { description, immediate }]) => {
    const fields = `name: ${quote(name)}, description: ${quote(description)}, argumentHint`
    return `${quote(name)}: argumentHint => $.command.register({ ${fields}${immediate ? ', immediate: true' : ''} })`
  })
  return `await registerCommands($, plugin, { ${registrations.join(',\n')} })`
}

function commandHooks(members: Member[], isSuite: boolean): string[] {
  const names = members.flatMap(member => Object.keys(commandsOf(member)))
  return [...names, ...(isSuite ? ['modyard'] : [])].map(
    name =>
      `on('command.run', { command: ${quote(name)} }, async (_, e, next) => (await answerCommand(plugin, e)) ?? next(e))`,
  )
}

export function entryOf(name: string, members: Member[], isSuite: boolean): Entry {
  const importers = new Map<string, string>()
  const imports: string[] = []
  const starts: string[] = []
  const serves: string[] = []
  const early: string[] = []
  for (const member of members) {
    const start = nameFor('start', member.name)
    imports.push(`import { start as ${start} } from ${quote(member.source)}`)
    const heard = nameFor('heard', member.name)
    const listens = member.exports.includes('listen')
    if (listens) {
      imports.push(`const ${heard} = new Map()`)
      imports.push(
        `import { listen as ${nameFor('listen', member.name)} } from ${quote(member.source)}`,
      )
      early.push(`${nameFor('listen', member.name)}(on, ${heard}, plugin.started)`)
    }
    const args = `mod${listens ? `, ${heard}` : ''}`
    starts.push(
      `startMember(plugin, ${quote(member.name)}, async mod => { await ${start}($, on, ${args}) })`,
    )
    if (!importers.has(RUNTIME)) importers.set(RUNTIME, member.source ?? '')
    for (const service of servicesOf(member).filter(each => !importers.has(moduleOf(each)))) {
      const serve = nameFor('serve', service.replace('@modyard/', ''))
      const users = `membersUsing(plugin, ${quote(service)})`
      importers.set(moduleOf(service), member.source ?? '')
      imports.push(`import { serve as ${serve} } from ${quote(moduleOf(service))}`)
      serves.push(`if (${users}.length > 0) ${serve}($, on, ${users}, plugin)`)
    }
  }
  const hooks = guardHooks(members)
  const hasGuards = hooks.length > 0

  const source = `import { answerCommand, answered, createGuards, createPlugin, failStart, findShell, guardCall, guardFailure, guardInline, holdDialog, membersUsing, openFrontDoor, openPlugin, registerCommands, serveGuards, startMember } from ${quote(RUNTIME)}
${imports.join('\n')}

${statePorts(name, members)}

/** Starts the services, then the mods, and then adds their commands. */
async function startMods($, on, plugin, session${hasGuards ? ', guards' : ''}) {
  await openPlugin($, on, plugin, stateOf($), session)
  ${members.some(readsCommands) ? 'if (plugin.members.length > 0) await findShell($)' : ''}
  ${hasGuards ? 'serveGuards(guards)' : ''}
  ${serves.join('\n')}
  await Promise.all([${starts.join(',\n')}])
  ${commandLines(members)}
  ${isSuite ? 'await openFrontDoor($, on, plugin)' : ''}
}

/** The plugin's entry, which modyard-build wrote from each mod's package.json. */
export function register(on, options) {
  const plugin = createPlugin(${quote(name)}, ${isSuite}, [${members.map(member => declarationOf(member, isSuite)).join(', ')}])
  ${hasGuards ? 'const guards = createGuards(plugin)' : ''}
  ${[...early, ...hooks, ...commandHooks(members, isSuite)].join('\n')}
  on('state.set', { plugin: /./, key: ${quote(MESSAGE_KEY)} }, async ($, e, next) =>
    next({ ...e, value: await answered($, plugin, stateOf($), e) }))
  on('session.start', {}, async ($, e, next) => {
    try {
      await startMods($, on, plugin, e${hasGuards ? ', guards' : ''})
    } catch (error) {
      failStart($, plugin, error)
    }
    plugin.markStarted()
    return next(e)
  })
}
`
  return { source, importers }
}
