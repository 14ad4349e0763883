import {
  answer,
  commandOf,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  onConversationChange,
  onRewind,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { type Board, remind, restore } from './board.js'
import { commandsOf } from './commands.js'
import { afterCommand, afterNotification, pushAhead } from './watch.js'

const NAME = 'deploy-verify'

export function register(on: On): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on)
    return next(e)
  })
}

export async function start($: Host, on: On): Promise<void> {
  const board: Board = { inBackground: new Map() }

  on('tool.run', { tool: ['Bash', 'PowerShell' as 'Bash'] }, async (_, e, next) => {
    const call = commandOf(e)
    if (!call) return next(e)
    const push = await pushAhead($, call)
    const [cwd, result] = await Promise.all([$.session.cwd(), next(e)])
    return afterCommand($, board, { e, call, cwd, push }, result)
  })

  on('prompt.submit', { origin: { kind: 'task-notification' } }, async (_, e, next) => {
    const note = await afterNotification($, board, e.text)
    return next(note ? { ...e, context: [...(e.context ?? []), note] } : e)
  })

  onConversationChange(on, change => (change === 'compact' ? remind($, board) : restore($, board)))
  // A rewind takes back no deploy, but may leave an older verdict as the last that the model has.
  onRewind(on, () => remind($, board))
  const restored = restore($, board)

  const commands = commandsOf($, board)
  const command = $.command.register({
    name: 'deploy-verify',
    description: 'Whether the live site serves what was deployed',
    argumentHint: hintOf(commands),
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'deploy-verify' }, (_, e) => answer($, e, commands))
  }
  await restored
}
