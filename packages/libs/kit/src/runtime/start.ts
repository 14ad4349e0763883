import type { On, SessionStartInput } from 'claude-code'

import { disables } from '../enabled.js'
import { type Host, messageOf } from '../host.js'
import { warnIfTooOld } from '../host-version.js'
import { projectFinder } from '../project.js'
import { followConversation } from './conversation.js'
import { showFault } from './faults.js'
import { createMember } from './member.js'
import type { BaseMod } from './mod.js'
import { senderOf } from './peers.js'
import { attempt, type Plugin, type StatePorts } from './plugin.js'
import { joinRoster } from './roster.js'
import { readSwitches } from './switch.js'
import { meetTwins, watchLoneCopies } from './twins.js'

/** How soon a switch reaches a session that is idle, or deep in one turn. */
const SWITCH_POLL_MS = 10_000

/** Decides which mods run, and gives each its context. With none, it adds no hook. */
export async function openPlugin(
  $: Host,
  on: On,
  plugin: Plugin,
  state: StatePorts,
  session: SessionStartInput,
): Promise<void> {
  const disabled = await $.env.get('CLAUDE_MODS_DISABLE')
  const wanted = plugin.declared.filter(
    ({ name, isWanted }) =>
      isWanted && !disables(disabled, name) && !disables(disabled, plugin.name),
  )
  if (wanted.length === 0) return
  void warnIfTooOld($)

  plugin.send = senderOf(state['modyard.message'])
  const alone = await meetTwins($, plugin, state)
  const surroundings = { plugin, state, session, project: projectFinder($) }
  plugin.members = wanted
    .filter(({ name }) => !alone.includes(name))
    .map(declared => createMember($, surroundings, declared))
  const restored = plugin.members.map(member => attempt(member.mod, member.restore))
  await Promise.all([readSwitches($, plugin), ...restored])

  const replaced = wanted.map(({ name }) => name).filter(name => alone.includes(name))
  if (replaced.length > 0) watchLoneCopies(on, replaced)
  joinRoster(plugin, alone)
  followConversation(on, plugin)
  on('session.state', { status: 'busy' }, async (_, e, next) => {
    await readSwitches($, plugin)
    return next(e)
  })
  $.clock.every(SWITCH_POLL_MS, () => readSwitches($, plugin))
}

export function failStart($: Host, plugin: Plugin, error: unknown): void {
  plugin.failure = `it did not start: ${messageOf(error)}`
  showFault($, plugin.name, plugin.failure)
}

/** Starts a mod, if it runs here. One that fails to start does not stop the rest. */
export async function startMember(
  plugin: Plugin,
  name: string,
  start: (mod: BaseMod) => Promise<void>,
): Promise<void> {
  const member = plugin.members.find(({ mod }) => mod.name === name)
  if (!member) return
  await start(member.mod).catch(error => {
    member.failure = `it did not start: ${messageOf(error)}`
    member.mod.fault(member.failure)
  })
}
