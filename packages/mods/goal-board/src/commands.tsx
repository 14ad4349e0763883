import { answer, hintOf, type Host, isRegistered, type Reply, type Subcommands } from '@modyard/kit'
import type { On, Timer } from 'claude-code'

import { cleared, goalIn, textOf } from './goal.js'
import { readRecords } from './records.js'
import type { Tracker } from './tracker.js'
import { boardOf } from './views.js'

/** The host's indent for a reply, and the columns that it keeps free. */
const REPLY_MARGIN = 7
const PANE_REFRESH_MS = 2000

function commandsFor(
  tracker: Tracker,
  showBoard: (columns: number) => Promise<Reply>,
): Subcommands {
  return {
    '': {
      does: 'show every session on this machine',
      run: (_, e) => showBoard(e.presentation.columns),
    },
    'set <text>': {
      does: "name this session's goal",
      async run(text) {
        const { goal } = await tracker.changeGoal(({ first }) => ({ first, chosen: goalIn(text) }))
        return `Goal: ${textOf(goal)}`
      },
    },
    clear: {
      does: "go back to the first prompt's line, or from there to none",
      async run() {
        const { goal } = await tracker.changeGoal(cleared)
        return goal.first
          ? `Back to the first prompt: ${goal.first}`
          : 'Cleared. The next prompt sets the goal.'
      },
    },
  }
}

/** In mid-turn the host holds a reply back and then sends it to the model, so there the board is a pane. */
export async function serveCommand($: Host, on: On, tracker: Tracker): Promise<void> {
  let isInTurn = false
  let refresh: Timer | undefined

  async function board(columns: number): Promise<string> {
    const own = await tracker.record()
    const others = (await readRecords($, own.seenAt)).filter(record => record.id !== own.id)
    // The host counts this very command as work.
    const status = isInTurn ? own.status : 'idle'
    return boardOf([{ ...own, status }, ...others], own.id, columns)
  }

  const commands = commandsFor(tracker, async columns => {
    if (isInTurn) {
      const pane = await $.ui.open({
        id: 'goal-board',
        title: 'Goals',
        focus: true,
        closeOnEscape: true,
        columns: 72,
        rows: 16,
      })
      if (pane.isPlaced) return {}
    }
    return board(columns - REPLY_MARGIN)
  })
  on('turn.start', {}, (_, e, next) => {
    if (e.agentId === undefined) isInTurn = true
    return next(e)
  })
  on('turn.complete', {}, (_, e, next) => {
    if (e.agentId === undefined) isInTurn = false
    return next(e)
  })
  on('ui.render', { component: 'Pane', requestId: 'goal-board' }, async (_, e) => {
    const { Text } = $.ui.resolve(e)
    refresh?.cancel()
    refresh = $.clock.after(PANE_REFRESH_MS, () => $.ui.invalidate('ui.render'))
    return <Text>{await board(e.props.bodyColumns)}</Text>
  })

  const command = $.command.register({
    name: 'goals',
    description: "Show every session's goal, progress and ETA",
    argumentHint: hintOf(commands),
    immediate: true,
  })
  if (await isRegistered($, command))
    on('command.run', { command: 'goals' }, (_, e) => answer($, e, commands))
}
