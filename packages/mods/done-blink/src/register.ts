import type { Host, Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { createBlinker } from './blinker.js'
import { findTabs } from './tabs.js'

const DEFAULT_SECONDS = 180
const MAX_SECONDS = 900

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const seconds = mod.stored('seconds', { version: 1, initial: DEFAULT_SECONDS })
  const blinker = createBlinker($)

  // A headless run shares its tty with whatever started it, and that tab is not ours.
  if (mod.isInteractive) {
    // Whoever interrupts a turn is looking at it already.
    on('turn.complete', { isAborted: false }, async (_, e, next) => {
      if (e.agentId === undefined) {
        await blinker.start(async () => ((await mod.checkIsOn()) ? seconds.read() : 0))
      }
      return next(e)
    })
    on('turn.start', {}, async (_, e, next) => {
      const [result] = await Promise.all([next(e), e.agentId === undefined && blinker.stop()])
      return result
    })
    on('session.end', {}, async (_, e, next) => {
      await blinker.stop()
      return next(e)
    })
    mod.onSwitch(isOn => isOn || blinker.stop())
  }

  async function setSeconds(typed: string): Promise<string | undefined> {
    const count = Number(/^(\d+) ?s?$/i.exec(typed)?.[1])
    if (Number.isNaN(count)) return undefined
    if (count < 1 || count > MAX_SECONDS) {
      return `A blink lasts from 1 to ${MAX_SECONDS} seconds. It stays at ${await seconds.read()} s.`
    }
    await seconds.update(() => count)
    if (!mod.isOn()) await mod.setOn(true)
    return mod.status(true)
  }

  mod.status = async isOn => {
    if (!isOn) return 'Off. /done-blink on turns it back on.'
    const [tab] = await findTabs($)
    const here = tab?.signal.off ? '' : ' here, as this terminal has no way to blink'
    return `On, for up to ${await seconds.read()} s: when a turn ends, ${tab?.signal.name}${here}.`
  }
  mod.commands['done-blink'] = {
    '<seconds>': { does: `blink for this long, at most ${MAX_SECONDS}`, run: setSeconds },
  }
}
