import type { Host } from '@modyard/kit'
import type { Timer } from 'claude-code'

import { type Lamp, openLamp } from './lamp.js'
import { findTabs } from './tabs.js'

export type Blinker = {
  /** A `stop` while `length` is still being read, in seconds, is obeyed too. */
  start: (length: () => Promise<number>) => Promise<void>
  /** Resolves once every tab is as it was. */
  stop: () => Promise<void>
}

type Run = { timers: Timer[]; lamps?: Promise<Lamp[]> }

const HALF_SECOND_MS = 500

/** Where no tab can be reached, as on Windows, the host's own notification stands in. */
async function openLamps($: Host): Promise<Lamp[]> {
  const opened = await Promise.allSettled((await findTabs($)).map(tab => openLamp($, tab)))
  const lamps = opened.flatMap(lamp => (lamp.status === 'fulfilled' ? [lamp.value] : []))
  if (lamps.length === 0) await $.ui.notify('Claude is done').catch(() => undefined)
  return lamps
}

export function createBlinker($: Host): Blinker {
  let run: Run | undefined
  let restored: Promise<unknown> = Promise.resolve()

  // Lamps open at the first blink, so a turn that another follows at once starts no process.
  async function blink(current: Run): Promise<void> {
    const lamps = await (current.lamps ??= restored.then(() => openLamps($)))
    if (run === current) await Promise.allSettled(lamps.map(lamp => lamp.toggle()))
  }

  async function stop(): Promise<void> {
    const { timers = [], lamps } = run ?? {}
    run = undefined
    for (const timer of timers) timer.cancel()
    if (lamps) restored = lamps.then(all => Promise.allSettled(all.map(lamp => lamp.close())))
    await restored
  }

  async function start(length: () => Promise<number>): Promise<void> {
    const stopping = stop()
    const current: Run = { timers: [] }
    run = current
    const [seconds] = await Promise.all([length(), stopping])
    if (run !== current || seconds === 0) return
    current.timers = [
      $.clock.after(seconds * 1000, stop),
      $.clock.every(HALF_SECOND_MS, () => blink(current)),
    ]
  }

  return { start, stop }
}
