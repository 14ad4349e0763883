import { watchChanges, type Watcher, watchMcpChanges } from '@modyard/changes'
import {
  answer,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  onConversationChange,
  onRewind,
} from '@modyard/kit'
import type { On, PluginOptions } from 'claude-code'

import { createBrowser } from './browser.js'
import { commandsFor } from './commands.js'
import { createPlayer } from './duel/player.js'
import { createPane, PANE } from './pane.js'
import { drawPane } from './view/draw.js'

const NAME = 'file-tree'

export function register(on: On, options: PluginOptions): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on, options)
    return next(e)
  })
}

export async function start($: Host, on: On, options: PluginOptions): Promise<void> {
  const browser = createBrowser($, () => $.ui.invalidate('ui.render'))
  const pane = createPane($, String(options.background ?? '').trim())
  const player = options.duel === true ? createPlayer($, PANE) : undefined

  const watcher: Watcher = { wants: () => 'paths', onChanges: browser.note }
  watchChanges(on, watcher)
  watchMcpChanges(on, watcher)
  onConversationChange(on, change => {
    if (change !== 'compact') browser.follow()
  })
  onRewind(on, browser.rewind)
  if (player) {
    on('session.state', {}, (_, e, next) => {
      player.setMood(e.status === 'busy' ? 'working' : 'waiting')
      return next(e)
    })
  }

  drawPane($, on, { browser, pane, player, coversFrame: options.coverFrame !== false })

  const commands = commandsFor($, browser, pane)
  const command = $.command.register({
    name: 'files',
    description: "Open or close the tree of the project's files",
    argumentHint: hintOf(commands),
    immediate: true,
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'files' }, (_, e) => answer($, e, commands))
  }
}
