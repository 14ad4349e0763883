import { addAnswerer } from './peers.js'
import type { Declaration, Plugin } from './plugin.js'
import type { SwitchScope } from './switch.js'

/** One mod, as `/modyard` lists it. */
export type Listed = {
  name: string
  command: string | undefined
  isOn: boolean
  /** Why no command can switch it on, if it does not run at all. */
  absence?: string
  /** What it has warned of, and what has failed, in this session. */
  problems: string[]
}

export type Switching = { mod: string; isOn: boolean; scope?: SwitchScope }

export const ROSTER_TOPIC = 'modyard.mods'
export const SWITCH_TOPIC = 'modyard.switch'

function absent({ name, commands, isWanted }: Declaration): Listed {
  const absence = isWanted ? 'off by CLAUDE_MODS_DISABLE' : 'off in /config'
  return { name, command: commands[0], isOn: false, absence, problems: [] }
}

/** Lets a suite's `/modyard` list and switch this plugin's mods. `alone` are listed by their own copies. */
export function joinRoster(plugin: Plugin, alone: string[]): void {
  addAnswerer(plugin, ROSTER_TOPIC, () =>
    Promise.all(
      plugin.declared
        .filter(({ name }) => !alone.includes(name))
        .map(async (declared): Promise<Listed> => {
          const { name, commands } = declared
          const member = plugin.members.find(({ mod }) => mod.name === name)
          if (!member) return absent(declared)
          const isOn = await member.mod.checkIsOn()
          return { name, command: commands[0], isOn, problems: [...member.problems] }
        }),
    ),
  )
  addAnswerer(plugin, SWITCH_TOPIC, async ({ mod: name, isOn, scope }: Switching) => {
    await plugin.members.find(({ mod }) => mod.name === name)?.mod.setOn(isOn, scope)
  })
}
