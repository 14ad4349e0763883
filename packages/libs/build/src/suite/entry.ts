import { type ModPackage, type Option, pluginNameOf } from '../manifest.js'

/** A member's on/off option; its own options follow it after an underscore. */
function switchOf(mod: ModPackage): string {
  return pluginNameOf(mod).replace(/\W/g, '_')
}

export function suiteOptions(members: ModPackage[]): Record<string, Option> {
  const entries = members.flatMap((mod): [string, Option][] => {
    const name = pluginNameOf(mod)
    const own = Object.entries(mod.modyard?.options ?? {}).map(
      ([key, option]): [string, Option] => [
        `${switchOf(mod)}_${key}`,
        { ...option, title: `${name}: ${option.title}` },
      ],
    )
    const toggle: Option = {
      type: 'boolean',
      title: name,
      description: mod.description,
      default: true,
    }
    return [[switchOf(mod), toggle], ...own]
  })
  return Object.fromEntries(entries)
}

function memberRow({ mod, listens }: Member, index: number): string {
  const read = (key: string): string => `options[${JSON.stringify(key)}]`
  const options = Object.keys(mod.modyard?.options ?? {}).map(
    key => `${JSON.stringify(key)}: ${read(`${switchOf(mod)}_${key}`)}`,
  )
  return `{
    name: ${JSON.stringify(pluginNameOf(mod))},
    isWanted: ${read(switchOf(mod))} !== false,
    start: async () => { await start${index}($, on, { ${options.join(', ')} }, e${listens ? `, heard${index}` : ''}) },
  }`
}

/** `listens`: whether the library exports `listen`, for events that come before the session starts. */
export type Member = { mod: ModPackage; library: string; listens: boolean }

/** The host takes hooks only at a plugin's start, and a reload leaves an unchanged suite as it is. */
const WATCH_LONE_COPIES = `
function watchLoneCopies(on, suite, members) {
  on('state.set', { plugin: 'engine', key: 'plugins' }, async ($, e, next) => {
    const disabled = await $.env.get('CLAUDE_MODS_DISABLE')
    for (const { name, isWanted } of members) {
      const [was, is] = [e.previous, e.value].map(plugins =>
        plugins?.some(plugin => plugin.name === name && plugin.state === 'enabled'),
      )
      if (was === undefined || is === undefined || was === is) continue
      if (!isWanted || disables(disabled, suite) || disables(disabled, name)) continue
      const risk = is ? 'is now installed alone too, and may act twice' : 'is no longer installed alone, and may be off'
      $.ui.log(name + ' ' + risk + ' until you restart Claude Code.')
    }
    return next(e)
  })
}
`

/** The source of a suite's hooks module. The validator must see each `start` called by name. */
export function suiteEntry(name: string, members: Member[], kit: string): string {
  const imports = members.map(
    ({ library, listens }, index) =>
      `import { start as start${index}${listens ? `, listen as listen${index}` : ''} } from ${JSON.stringify(library)}`,
  )
  const listeners = members.map(({ listens }, index) =>
    listens ? `  const heard${index} = new Map()\n  listen${index}(on, heard${index})\n` : '',
  )
  return `import { disables, startMembers } from ${JSON.stringify(kit)}
${imports.join('\n')}
${WATCH_LONE_COPIES}
export function register(on, options) {
${listeners.join('')}  on('session.start', {}, async ($, e, next) => {
    const members = [${members.map(memberRow).join(', ')}]
    watchLoneCopies(on, ${JSON.stringify(name)}, members)
    await startMembers($, ${JSON.stringify(name)}, members)
    return next(e)
  })
}
`
}
