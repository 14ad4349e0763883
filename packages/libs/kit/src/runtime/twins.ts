// The host keeps data by plugin. While a mod is installed both alone and in a suite, the lone copy
// runs and both plugins hold its data, so that either can be removed.
import type { On } from 'claude-code'

import type { Host } from '../host.js'
import { adoptStored, storedUnder } from '../store.js'
import { sayOnce, showFault } from './faults.js'
import { type KeptValues, readKept, writeKept } from './kept.js'
import { localReplies, type Message } from './peers.js'
import type { Declaration, Plugin, StatePorts } from './plugin.js'

/** Only a plugin of this runtime sends one, so a stranger's of the same name is no copy. */
type Greeting = { plugin: string; isSuite: boolean; mods: string[] }

/** Data of one mod. `wantsAll` asks for all that the other plugin has of it. */
export type Share = {
  mod: string
  stored?: Record<string, unknown>
  kept?: KeptValues
  wantsAll?: boolean
}

function greetingOf({ name, isSuite, declared }: Plugin): Greeting {
  return { plugin: name, isSuite, mods: declared.map(mod => mod.name) }
}

function noteTwin(plugin: Plugin, other: Greeting): void {
  const isShared = plugin.declared.some(mod => other.mods.includes(mod.name))
  if (isShared && other.isSuite !== plugin.isSuite) plugin.twins.add(other.plugin)
}

async function allOf($: Host, state: StatePorts, mod: Declaration): Promise<Share> {
  const [stored, kept] = await Promise.all([storedUnder($, `${mod.name}.`), readKept(state, mod)])
  return { mod: mod.name, stored, kept }
}

/** Sends a change to the plugin that has the mod's other copy, if there is one. */
export async function shareWithTwins(plugin: Plugin, share: Share): Promise<void> {
  if (plugin.twins.size > 0) await plugin.send({ topic: 'modyard.share', body: share })
}

/** Stored values go by their time. Of kept ones, those that the lone copy lacks come from the suite. */
async function exchange(
  $: Host,
  plugin: Plugin,
  state: StatePorts,
  mod: Declaration,
): Promise<void> {
  const own = await allOf($, state, mod)
  const replies = await plugin.send({ topic: 'modyard.share', body: { ...own, wantsAll: true } })
  for (const { stored = {}, kept = {} } of replies as Share[]) {
    await adoptStored($, stored)
    const lacking = Object.entries(kept).filter(([name]) => !own.kept?.[name]?.length)
    await writeKept(state, mod, Object.fromEntries(lacking))
  }
}

/** Meets the other plugins. Gives the names of this suite's members that run from a lone copy. */
export async function meetTwins($: Host, plugin: Plugin, state: StatePorts): Promise<string[]> {
  const body = greetingOf(plugin)
  const others = (await plugin.send({ topic: 'modyard.hello', body })) as Greeting[]
  for (const other of others) noteTwin(plugin, other)
  if (plugin.isSuite) return others.flatMap(other => (other.isSuite ? [] : other.mods))
  for (const mod of plugin.twins.size > 0 ? plugin.declared : []) {
    await exchange($, plugin, state, mod).catch(error => showFault($, mod.name, error))
  }
  return []
}

async function repliesTo(
  $: Host,
  plugin: Plugin,
  state: StatePorts,
  { topic, body }: Message,
): Promise<unknown[]> {
  if (topic === 'modyard.hello') {
    const other = body as Greeting
    noteTwin(plugin, other)
    const doubled = plugin.members.find(({ mod }) => mod.name === other.plugin)?.mod.name
    if (plugin.isSuite && doubled) {
      sayOnce(
        $,
        `${doubled} is now installed alone too, and may act twice until you restart Claude Code.`,
      )
    }
    return [greetingOf(plugin)]
  }
  if (topic !== 'modyard.share') return localReplies(plugin, topic, body)
  const share = body as Share
  const mod = plugin.declared.find(({ name }) => name === share.mod)
  if (!mod) return []
  await Promise.all([adoptStored($, share.stored ?? {}), writeKept(state, mod, share.kept ?? {})])
  return share.wantsAll ? [await allOf($, state, mod)] : []
}

/** Another plugin's message, with this one's replies added. It may come before the session starts. */
export async function answered(
  $: Host,
  plugin: Plugin,
  state: StatePorts,
  { plugin: sender, value }: { plugin: string; value: unknown },
): Promise<unknown> {
  if (sender === plugin.name) return value
  const message = value as Message
  return {
    ...message,
    replies: [...message.replies, ...(await repliesTo($, plugin, state, message))],
  }
}

/** The host takes hooks only at a plugin's start, so a member cannot take over in mid-session. */
export function watchLoneCopies(on: On, names: string[]): void {
  on('state.set', { plugin: 'engine', key: 'plugins' }, ($, e, next) => {
    for (const name of names) {
      if (e.value?.some(plugin => plugin.name === name && plugin.state === 'enabled') === false) {
        sayOnce(
          $,
          `${name} is no longer installed alone, and may be off until you restart Claude Code.`,
        )
      }
    }
    return next(e)
  })
}
