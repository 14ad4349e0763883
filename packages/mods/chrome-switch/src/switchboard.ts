import type { Extension } from './extension.js'
import { notConnected } from './messages.js'
import type { Profile, Profiles } from './profiles.js'

type Choice = { deviceId?: string | null }

/** Which browser this session's calls go to. */
export type Switchboard = {
  /** What was chosen in this session, else the default. `undefined` leaves it to the extension. */
  wanted: () => Promise<Profile | undefined>
  chosen: () => Promise<string | undefined>
  /** Records a choice that the extension already has; `null` is one whose browser is unknown. */
  follow: (deviceId: string | null) => Promise<void>
  /** `/clear` empties what the keeper holds, and the choice outlasts it. */
  keepAgain: () => Promise<void>
  /** Points the extension at a browser. Returns the fault when it is not connected. */
  select: (profile: Profile) => Promise<string | undefined>
}

/** Holds the session's choice through a reload of the plugin. */
export type Keeper = { get: () => Promise<Choice>; set: (choice: Choice) => Promise<unknown> }

export function createSwitchboard(
  extension: Extension,
  read: () => Promise<Profiles>,
  keeper: Keeper,
): Switchboard {
  let choice: Choice | undefined
  async function current(): Promise<Choice> {
    const kept = choice ?? (await keeper.get())
    return (choice ??= kept)
  }
  return {
    async wanted() {
      const { deviceId } = await current()
      if (deviceId === null) return undefined
      const profiles = await read()
      if (deviceId === undefined) return profiles.default
      return profiles.all.find(each => each.deviceId === deviceId) ?? { label: deviceId, deviceId }
    },
    chosen: async () => (await current()).deviceId ?? undefined,
    async follow(deviceId) {
      choice = { deviceId }
      await keeper.set(choice)
    },
    async keepAgain() {
      if (choice) await keeper.set(choice)
    },
    async select({ label, deviceId }) {
      const browser = (await extension.list()).find(each => each.deviceId === deviceId)
      if (!browser) return notConnected(label)
      // An earlier selection proves nothing: the extension forgets it when it reconnects.
      if (!browser.isInUse) await extension.select(deviceId)
      return undefined
    },
  }
}
