import type { Host } from './host.js'

type Configs = Record<string, { options?: Record<string, unknown> }> | undefined

/** The most binding first. A project's settings are not among them. */
const SOURCES = ['policy', 'flag', 'user'] as const

/**
 * An option that the mod does not declare, as the user typed it into `pluginConfigs`. The host loads
 * none of a plugin whose declared option has the wrong JSON type, such as `"8"` for a number.
 */
export async function undeclaredOption($: Host, mod: string, name: string): Promise<unknown> {
  const inSuite = `${mod.replace(/\W/g, '_')}_${name}`
  const all = SOURCES.map(source => $.settings.read({ source, key: 'pluginConfigs' }))
  const found = (await Promise.all(all))
    .flatMap(configs => Object.entries((configs as Configs) ?? {}))
    .flatMap(([id, { options }]) => {
      const [plugin] = id.split('@')
      const value = options?.[plugin === mod ? name : inSuite] ?? ''
      return value === '' ? [] : { plugin, value }
    })
  return (found.find(({ plugin }) => plugin === $.plugin.name) ?? found[0])?.value
}
