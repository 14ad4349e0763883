import type { Reply, Subcommands } from '../commands.js'
import type { Host } from '../host.js'
import { stored } from '../store.js'

export type Toggle = {
  /** Reads the store, so it follows other sessions. Ask when about to act, not on every call. */
  isOn: () => Promise<boolean>
  set: (isOn: boolean) => Promise<void>
}

/** A mod's `on|off`, remembered across sessions. */
export function storedToggle($: Host, name: string, initial = true): Toggle {
  const value = stored($, { key: `${name}.on`, version: 1, initial })
  return {
    isOn: value.read,
    async set(isOn) {
      await value.update(() => isOn)
    },
  }
}

/** The subcommands `on`, `off` and `status`, each of which replies with `status`. */
export function toggleCommands(
  toggle: Toggle,
  status: (isOn: boolean) => Reply | Promise<Reply>,
): Subcommands {
  async function turn(isOn: boolean): Promise<Reply> {
    await toggle.set(isOn)
    return status(isOn)
  }
  return {
    on: { does: 'turn it on', run: () => turn(true) },
    off: { does: 'turn it off, in every session', run: () => turn(false) },
    status: { does: 'say whether it is on', run: async () => status(await toggle.isOn()) },
  }
}
