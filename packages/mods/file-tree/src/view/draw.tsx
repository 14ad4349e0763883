import type { Host } from '@modyard/kit'
import type { On } from 'claude-code'

import type { Browser } from '../browser.js'
import { COLUMNS, ROWS } from '../duel/clips.js'
import { type Player, RASTER_KEY } from '../duel/player.js'
import type { Pane } from '../pane.js'
import { heightOf, layoutOf } from './layout.js'
import type { Scene } from './parts.js'
import { drawSidebar } from './sidebar.js'
import { drawStrip } from './strip.js'

type Sources = { browser: Browser; pane: Pane; player?: Player; coversFrame: boolean }

export function drawPane($: Host, on: On, { browser, pane, player, coversFrame }: Sources): void {
  let bandRows = 0
  let isInline = false
  let isFocused = false

  // Only a drawing is told the terminal's layout and width, and this one is always asked for.
  on('ui.render', { component: 'AbovePromptList' }, (_, e, next) => {
    pane.offer(e.viewport)
    const rows = e.props.rows.reduce((sum, row) => sum + heightOf(row.tree), 0)
    if (isInline && rows !== bandRows) $.ui.invalidate('ui.render')
    bandRows = rows
    return next(e)
  })
  // The host gives the keyboard to a pane that is clicked anywhere but on a button.
  on('ui.press', { requestId: 'file-tree' }, async (_, e, next) => {
    const pressed = await next(e)
    if (!isFocused) await pane.focus()
    return pressed
  })
  on('ui.render', { component: 'Pane', requestId: 'file-tree' }, async (_, e, next) => {
    isInline = e.props.placement === 'inline'
    isFocused = e.props.isFocused
    if (isInline) pane.withdraw()
    const listing = await browser.listing(next.signal)
    const scene: Scene = {
      ...layoutOf(e, coversFrame, bandRows, listing.rows.length),
      listing,
      browser,
      isFocused,
    }
    if (player && scene.hasDuel && e.surface === 'terminal') {
      const { Raster } = $.ui.resolve(e)
      scene.duel = (
        <Raster key={RASTER_KEY} columns={COLUMNS} rows={ROWS} cells={await player.mount()} />
      )
    }
    const table = $.ui.resolve(e)
    return scene.stripRows ? drawStrip(table, scene, scene.stripRows) : drawSidebar(table, scene)
  })
}
