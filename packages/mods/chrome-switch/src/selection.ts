import type { Kept } from '@modyard/kit'

import type { Extension } from './extension.js'
import { notConnected } from './messages.js'
import type { Profile, Profiles } from './profiles.js'

/** What was chosen in this session. `null` is a browser that was clicked on, and so is unknown. */
export type Choice = { deviceId?: string | null }

/** Which browser this session's calls go to. */
export type Selection = {
  /** What was chosen in this session, else the default. `undefined` leaves it to the extension. */
  wanted: () => Promise<Profile | undefined>
  chosen: () => string | undefined
  /** Records a choice that the extension already has. */
  follow: (deviceId: string | null) => void
  /** `/clear` empties what is kept, and the choice outlasts it. */
  keepAgain: () => void
  /** Points the extension at a browser. Returns the fault when it is not connected. */
  select: (profile: Profile) => Promise<string | undefined>
}

export function createSelection(
  extension: Extension,
  read: () => Promise<Profiles>,
  kept: Kept<Choice>,
): Selection {
  let choice = kept.get()
  return {
    async wanted() {
      const { deviceId } = choice
      if (deviceId === null) return undefined
      const profiles = await read()
      if (deviceId === undefined) return profiles.default
      return profiles.all.find(each => each.deviceId === deviceId) ?? { label: deviceId, deviceId }
    },
    chosen: () => choice.deviceId ?? undefined,
    follow: deviceId => kept.set((choice = { deviceId })),
    keepAgain: () => kept.set(choice),
    async select({ label, deviceId }) {
      const browser = (await extension.list()).find(each => each.deviceId === deviceId)
      if (!browser) return notConnected(label)
      // An earlier selection proves nothing: the extension forgets it when it reconnects.
      if (!browser.isInUse) await extension.select(deviceId)
      return undefined
    },
  }
}
