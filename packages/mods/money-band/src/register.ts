import { type Host, type Mod, undeclaredOption } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { commandsFor, statusOf } from './commands.js'
import { createDisplay, type Display } from './display.js'
import { drawBreakdown } from './pane.js'
import { problemsOf, settingsOf } from './settings.js'
import { breakdownOf } from './summary.js'

const REFRESH_MS = 15 * 60_000
const FOLLOW_HIDE_MS = 5000

export async function start($: Host, on: On, mod: Mod<typeof manifest>): Promise<void> {
  const efTarget = await undeclaredOption($, mod.name, 'efTarget')
  const settings = settingsOf({ ...mod.options, efTarget })
  const display = createDisplay($, mod, settings)
  mod.commands.money = commandsFor($, display, settings)
  mod.status = () => statusOf(display, settings)
  if (!settings.networthDb && !settings.financeDb) return

  drawFigures(on, display, settings.currency)
  keepFresh($, on, mod, display)
  if (mod.isOn()) problemsOf(settings).forEach(mod.warn)
  mod.peers.answer('modyard.doctor', async () => ({
    mod: mod.name,
    problems: [...problemsOf(settings), ...((await display.refresh())?.faults ?? [])],
  }))
}

function drawFigures(on: On, display: Display, currency: string): void {
  on('ui.render', { component: 'SessionMode' }, (_, e, next) => {
    const fill = display.shown()?.fundFill
    if (fill === undefined) return next(e)
    return next({ ...e, props: { modes: [...e.props.modes, `EF ${fill}%`] } })
  })
  on('ui.render', { component: 'Pane', requestId: 'money-band' }, ($, e) => {
    const reading = display.shown()
    return drawBreakdown(
      $.ui.resolve(e),
      breakdownOf(reading ?? { faults: [] }, currency),
      e.props.bodyColumns,
    )
  })
}

/** A session that draws nowhere reads the databases only when asked. */
function keepFresh($: Host, on: On, mod: Mod<typeof manifest>, display: Display): void {
  let hasBegun = false
  const refresh = (): Promise<unknown> => display.refresh().catch(mod.fault)
  function begin(): void {
    if (hasBegun) return
    hasBegun = true
    $.clock.after(1, refresh)
    $.clock.every(REFRESH_MS, refresh)
    $.clock.every(FOLLOW_HIDE_MS, () => display.redraw().catch(mod.fault))
  }
  mod.onSwitch(isOn => (isOn ? hasBegun && $.clock.after(1, refresh) : display.redraw()))
  if (mod.isInteractive) begin()
  else $.clock.after(1, async () => (await $.session.surfaces()).length > 0 && begin())
  on('session.attach', {}, (_, e, next) => {
    begin()
    return next(e)
  })
}
