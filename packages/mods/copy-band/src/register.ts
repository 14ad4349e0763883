import {
  answer,
  createBand,
  drawBand,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  messageOf,
  onConversationChange,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { onAnswer, readLastAnswer } from './answers.js'
import { copyBlock } from './clipboard.js'
import { commandsFor } from './commands.js'
import { createShelf } from './shelf.js'
import { bandOf } from './views.js'

const NAME = 'copy-band'

export function register(on: On): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on)
    return next(e)
  })
}

export async function start($: Host, on: On): Promise<void> {
  const band = createBand($)
  const shelf = createShelf($, latest =>
    band.show(
      bandOf(latest, async (item, press) =>
        $.ui.toast(await copyBlock($, item.number, item, press.surface)),
      ),
    ),
  )
  function readBack(): void {
    $.clock.after(1, async () => shelf.take(await readLastAnswer($), false))
  }

  drawBand(on, band)
  onAnswer(on, said =>
    shelf.take(said, true).catch(error => $.ui.log(`The stash was not saved: ${messageOf(error)}`)),
  )
  onConversationChange(on, change => {
    if (change !== 'compact') readBack()
  })
  // A rewind is told only here.
  on('session.load', {}, async (_, e, next) => {
    const loaded = await next(e)
    readBack()
    return loaded
  })

  const commands = commandsFor($, shelf)
  const command = $.command.register({
    name: 'stash',
    description: 'List, search and copy code blocks and drafts from past answers',
    argumentHint: hintOf(commands),
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'stash' }, (_, e) => answer($, e, commands))
  }
}
