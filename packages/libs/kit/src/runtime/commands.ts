import type { CommandRunInput, CommandRunResult } from 'claude-code'

import { answer, hintOf, isRegistered, type Subcommands } from '../commands.js'
import type { Host } from '../host.js'
import { isFromPerson } from '../origin.js'
import type { Member, Plugin } from './plugin.js'
import type { SwitchScope } from './switch.js'

async function statusOf({
  mod,
  switch: { isOn, isOnElsewhere },
  failure,
}: Member): Promise<string> {
  if (failure) return `Not working: ${failure}`
  const status = await mod.status(isOn)
  if (isOn === isOnElsewhere) return status
  return `${status}\nThat is for this project. Elsewhere it is ${isOnElsewhere ? 'on' : 'off'}.`
}

function switchCommands(member: Member): Subcommands {
  const { mod, declared } = member
  async function turn(isOn: boolean, scope: string, e: CommandRunInput): Promise<string> {
    if (!isOn && declared.guards.length > 0 && !isFromPerson(e.origin)) {
      return `Only the user can turn ${mod.name} off.`
    }
    await mod.setOn(isOn, (scope || declared.switchScope) as SwitchScope)
    return statusOf(member)
  }
  const reach = declared.switchScope === 'here' ? 'in this project' : 'in every project'
  return {
    on: { does: `turn it on, ${reach}`, run: (scope, e) => turn(true, scope, e) },
    off: { does: `turn it off, ${reach}`, run: (scope, e) => turn(false, scope, e) },
    'on here|everywhere': { does: 'turn it on there', run: (scope, e) => turn(true, scope, e) },
    'off here|everywhere': { does: 'turn it off there', run: (scope, e) => turn(false, scope, e) },
    status: { does: 'say whether it is on', run: () => statusOf(member) },
  }
}

function subcommandsOf(member: Member, command: string): Subcommands {
  const own = member.mod.commands[command] ?? {}
  if (command !== member.declared.commands[0]) return own
  const bare = { does: 'the same as status', run: () => statusOf(member) }
  const takesBare = Object.keys(own).some(usage => usage === '' || usage.startsWith('['))
  return {
    ...(!takesBare && { '': bare }),
    ...member.subcommands,
    ...own,
    ...switchCommands(member),
  }
}

/** Registers the running mods' commands, and gives the names that the host took. */
export async function registerCommands(
  $: Host,
  plugin: Plugin,
  register: Record<string, (argumentHint: string) => Promise<unknown>>,
): Promise<void> {
  const adding = plugin.members.flatMap(member =>
    member.declared.commands.map(async command => {
      const registration = register[command]?.(hintOf(subcommandsOf(member, command)))
      if (!registration || !(await isRegistered($, registration))) return
      plugin.commands.set(command, async e => {
        await member.switch.read()
        return answer($, e, subcommandsOf(member, command))
      })
    }),
  )
  await Promise.all(adding)
}

/** A command can be typed while the plugin starts or reloads. Gives nothing if the name is another's. */
export async function answerCommand(
  plugin: Plugin,
  e: CommandRunInput,
): Promise<CommandRunResult | undefined> {
  await plugin.started
  return plugin.commands.get(e.command)?.(e)
}
