import type { Host, Mod } from '@modyard/kit'
import type { On, RenderSurface } from 'claude-code'

import type manifest from '../package.json'
import { onAnswer, readLastAnswer } from './answers.js'
import { copyBlock } from './clipboard.js'
import { commandsFor } from './commands.js'
import { createShelf, type Item } from './shelf.js'
import { type Entry, MAX_BYTES } from './stash.js'
import { bandOf } from './views.js'

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const stash = mod.stored<Entry[]>('stash', { version: 1, initial: [], maxBytes: MAX_BYTES })
  let shown: Item[] = []

  async function copy(number: number, surface?: RenderSurface): Promise<void> {
    const item = shown[number - 1]
    if (item) $.ui.toast(await copyBlock($, number, item, surface))
  }
  const shelf = createShelf($, stash, latest => {
    shown = latest
    mod.band.show(bandOf(latest, (number, press) => copy(number, press.surface)))
  })

  // A bare digit is the user's text: it may answer Claude, or begin a prompt.
  on('ui.key', { component: 'Prompt', meta: true, key: /^[1-9]$/ }, (_, e, next) => {
    if (!mod.isOn() || Number(e.key) > shown.length) return next(e)
    copy(Number(e.key)).catch(mod.fault)
    return {}
  })

  function readBack(): void {
    if (!mod.isOn()) return
    $.clock.after(1, () =>
      readLastAnswer($)
        .then(said => shelf.take(said, false))
        .catch(mod.fault),
    )
  }
  onAnswer(on, async said => (mod.isOn() ? shelf.take(said, true).catch(mod.fault) : undefined))
  mod.onConversationChange(readBack)
  mod.onSwitch(readBack)
  if (mod.isInteractive) readBack()

  mod.status = isOn => (isOn ? 'On.' : 'Off: no buttons, and nothing more is stashed.')
  mod.commands.stash = commandsFor($, shelf)
}
