import { type Watcher, watchChanges, watchMcpChanges } from '@modyard/changes'
import {
  answer,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  onConversationChange,
  sendWithNextPrompt,
  storedToggle,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { reviewCommands } from './commands.js'
import {
  bookOf,
  type Desk,
  leaveConversation,
  performAction,
  refreshBook,
  takeChanges,
} from './desk.js'
import { pendingIn } from './pending.js'
import { drawSheet } from './view.js'

const NAME = 'diff-review'

export function register(on: On): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on)
    return next(e)
  })
}

export async function start($: Host, on: On): Promise<void> {
  const desk: Desk = {
    toggle: storedToggle($, NAME),
    pane: 'closed',
    folds: new Map(),
    notes: new Map(),
  }

  const watcher: Watcher = {
    wants: () => (desk.isOn === false ? 'nothing' : 'contents'),
    onChanges: report => takeChanges($, desk, report),
  }
  watchChanges(on, watcher)
  watchMcpChanges(on, watcher)
  sendWithNextPrompt(on, desk.notes)

  on('ui.render', { component: 'Pane', requestId: 'diff-review' }, async (_, e) => {
    desk.pane = 'open'
    const book = await bookOf($, desk)
    return drawSheet($.ui.resolve(e), {
      ...desk,
      files: pendingIn(book),
      ledger: book.ledger,
      columns: e.props.bodyColumns,
      onAction: action => performAction($, desk, action),
      onFold(path, isOpen) {
        desk.folds.set(path, isOpen)
        $.ui.invalidate('ui.render')
      },
    })
  })

  // Only a drawing is told the layout, and the pane opens by itself only where it is a sidebar.
  on('ui.render', { component: 'AbovePrompt' }, (_, e, next) => {
    desk.isFullscreen = e.viewport?.isFullscreen === true
    return next(e)
  })

  on('ui.close', { id: 'diff-review' }, (_, e, next) => {
    desk.pane = 'dismissed'
    return next(e)
  })

  on('turn.complete', {}, async (_, e, next) => {
    if (desk.pane === 'open' && e.agentId === undefined) await refreshBook($, desk)
    return next(e)
  })

  on('session.end', {}, async (_, e, next) => {
    await leaveConversation($, desk)
    return next(e)
  })
  onConversationChange(on, change =>
    change === 'compact' ? undefined : leaveConversation($, desk),
  )

  const commands = reviewCommands($, desk)
  const command = $.command.register({
    name: 'diff-review',
    description: "Keep or revert Claude's changes, by file or hunk",
    argumentHint: hintOf(commands),
    immediate: true,
  })
  if (await isRegistered($, command))
    on('command.run', { command: 'diff-review' }, (_, e) => answer($, e, commands))
}
