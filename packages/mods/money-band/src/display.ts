import { dayOf, type Host, type Mod } from '@modyard/kit'

import type manifest from '../package.json'
import { query } from './database.js'
import { type Reading, takeReading } from './reading.js'
import type { Settings } from './settings.js'
import { bandOf } from './summary.js'

/** Off reads no database. Hidden reads them, and draws nothing. */
export type Display = {
  setHidden: (isHidden: boolean) => Promise<void>
  /** What may be drawn now. */
  shown: () => Reading | undefined
  /** Follows the two switches, which any session may have moved. */
  redraw: () => Promise<void>
  refresh: () => Promise<Reading | undefined>
}

export function createDisplay($: Host, mod: Mod<typeof manifest>, settings: Settings): Display {
  const hidden = mod.stored('hidden.on', { version: 1, initial: false as boolean })
  const state: { latest?: Reading; shown?: Reading } = {}

  async function redraw(): Promise<void> {
    const shown = mod.isOn() && !(await hidden.read()) ? state.latest : undefined
    if (JSON.stringify(shown) === JSON.stringify(state.shown)) return
    state.shown = shown
    mod.band.show(shown ? bandOf(shown, settings.currency) : [])
    $.ui.invalidate('ui.render')
    if (!shown) await $.ui.close({ id: 'money-band' })
  }

  async function refresh(): Promise<Reading | undefined> {
    const today = dayOf(await $.clock.now())
    state.latest = mod.isOn()
      ? await takeReading((file, sql) => query($, settings.host, file, sql), settings, today)
      : undefined
    await redraw()
    return state.latest
  }

  return {
    setHidden: isHidden => hidden.update(() => isHidden).then(redraw),
    shown: () => state.shown,
    redraw,
    refresh,
  }
}
