import type { Host, Reply } from '@modyard/kit'
import type { On, Timer } from 'claude-code'

import { goalCommands } from './commands.js'
import { readRecords } from './records.js'
import type { GoalBoard } from './register.js'
import type { Tracker } from './tracker.js'
import { boardOf } from './views.js'

/** The host's indent for a reply, and the columns that it keeps free. */
const REPLY_MARGIN = 7
const PANE_REFRESH_MS = 2000

/** In mid-turn the host holds a reply back and then sends it to the model, so there the board is a pane. */
export function serveBoard($: Host, on: On, mod: GoalBoard, tracker: Tracker): void {
  let isInTurn = false
  let refresh: Timer | undefined
  mod.onTurn({ onStart: () => (isInTurn = true), onEnd: () => (isInTurn = false) })
  mod.onSwitch(() => {
    isInTurn = false
    return $.ui.close({ id: 'goal-board' })
  })

  async function board(columns: number): Promise<string> {
    const own = await tracker.record()
    const others = (await readRecords($, own.seenAt)).filter(record => record.id !== own.id)
    // The host counts this very command as work.
    const status = isInTurn ? own.status : 'idle'
    return boardOf([{ ...own, status }, ...others], own.id, columns)
  }

  on('ui.render', { component: 'Pane', requestId: 'goal-board' }, async (_, e) => {
    const { Text } = $.ui.resolve(e)
    refresh?.cancel()
    refresh = $.clock.after(PANE_REFRESH_MS, () => $.ui.invalidate('ui.render'))
    return <Text>{await board(e.props.bodyColumns)}</Text>
  })

  async function show(columns: number): Promise<Reply> {
    if (!mod.isOn()) return mod.status(false)
    const pane = { id: 'goal-board', title: 'Goals', columns: 72, rows: 16 }
    const opened = isInTurn && (await $.ui.open({ ...pane, focus: true, closeOnEscape: true }))
    return opened && opened.isPlaced ? {} : board(columns - REPLY_MARGIN)
  }

  mod.commands.goals = {
    '': { does: 'show every session on this machine', run: (_, e) => show(e.presentation.columns) },
    ...goalCommands(tracker),
  }
}
