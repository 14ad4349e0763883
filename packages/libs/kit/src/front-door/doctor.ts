import type { Host } from '../host.js'
import { isTooOld, OLDEST_HOST } from '../host-version.js'
import type { Peers } from '../runtime/peers.js'
import type { Listed } from '../runtime/roster.js'

/** A mod's reply to `modyard.doctor`: what is wrong, each with its mend. */
type Checkup = { mod: string; problems: string[] }

const MANAGED =
  'This account or machine is managed, so Claude Code keeps some events from plugins. The mods do without them: what they tell Claude comes with your prompt, and after a compaction in mid-turn it is told again one step late.'

export async function diagnose($: Host, peers: Peers, mods: Listed[]): Promise<string> {
  const { version } = await $.session.version()
  const { value: plugins = [] } = await $.state.get({ plugin: 'engine', key: 'plugins' })
  const checkups = await peers.ask<Checkup>('modyard.doctor')
  const problems = new Set<string>()
  if (isTooOld(version))
    problems.add(`- Claude Code ${version} is older than ${OLDEST_HOST}. Run "claude update".`)
  for (const { name, state } of plugins)
    if (state === 'failed') problems.add(`- The plugin ${name} did not load. /plugin shows why.`)
  for (const { name, problems: own } of mods.filter(mod => mod.isOn)) {
    const checked = checkups.flatMap(each => (each.mod === name ? each.problems : []))
    for (const text of [...own, ...checked]) problems.add(`- ${name}: ${text}`)
  }
  const off = mods
    .filter(mod => !mod.isOn)
    .map(({ name, absence }) => `${name} is ${absence ?? `off. /modyard on ${name} turns it on`}.`)
  const isManaged = plugins.some(
    ({ name, state }) => name.endsWith('sec-default') && state === 'enabled',
  )
  const lines = [
    problems.size > 0
      ? 'To mend:'
      : `Nothing keeps the mods from working, on Claude Code ${version}.`,
    ...problems,
    ...off,
    ...(isManaged ? [MANAGED] : []),
  ]
  return lines.join('\n')
}
