import type { Host } from '../host.js'
import { isTooOld, OLDEST_HOST } from '../host-version.js'
import type { Peers } from '../runtime/peers.js'
import type { Listed } from '../runtime/roster.js'

/** A mod's reply to `modyard.doctor`: what is wrong, each with its mend. */
type Checkup = { mod: string; problems: string[] }

const MANAGED =
  'This account or machine is managed, so Claude Code keeps some events from plugins. The mods do without them: what they tell Claude comes with your prompt, and after a compaction in mid-turn it is told again one step late.'

export async function diagnose($: Host, peers: Peers, mods: Listed[]): Promise<string> {
  const [{ version }, { value: plugins = [] }, checkups] = await Promise.all([
    $.session.version(),
    $.state.get({ plugin: 'engine', key: 'plugins' }),
    peers.ask<Checkup>('modyard.doctor'),
  ])
  const isOn = (name: string): boolean => mods.some(mod => mod.name === name && mod.isOn)
  const found = [...mods.map(({ name, problems }) => ({ mod: name, problems })), ...checkups]
  const problems = new Set([
    ...(isTooOld(version)
      ? [`Claude Code ${version} is older than ${OLDEST_HOST}. Run "claude update".`]
      : []),
    ...plugins
      .filter(({ state }) => state === 'failed')
      .map(({ name }) => `The plugin ${name} did not load. /plugin shows why.`),
    ...found
      .filter(({ mod }) => isOn(mod))
      .flatMap(({ mod, problems }) => problems.map(text => `${mod}: ${text}`)),
  ])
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
    ...[...problems].map(text => `- ${text}`),
    ...off,
    ...(isManaged ? [MANAGED] : []),
  ]
  return lines.join('\n')
}
