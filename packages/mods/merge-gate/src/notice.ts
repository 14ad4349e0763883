import { type BaseMod, type Host, endingOf, withNote } from '@modyard/kit'
import type { ToolCallResult } from 'claude-code'

import type { Run } from './gate.js'
import { noticeForClaude, noticeText } from './messages.js'
import type { Moves, Watch } from './watch.js'

export interface Notices {
  /** Runs a command whose reach is not known, and tells the user if the trunk moves meanwhile. */
  readonly runUnseen: (command: string, isMonitor: boolean, run: Run) => Promise<ToolCallResult>
  readonly runAllowed: (run: Run) => Promise<ToolCallResult>
}

/** How often, and how long, the trunk is watched after a command goes to the background. */
const BACKGROUND = { everyMs: 3000, forMs: 300_000 }

export function noticeMoves(
  $: Host,
  mod: Pick<BaseMod, 'isOn' | 'warn' | 'fault'>,
  watch: Watch,
  isAllowed: () => Promise<boolean>,
): Notices {
  let landingNow = 0
  let stopPolling = (): void => {}

  /** Tells the user of moves that nothing allowed, and gives the note for Claude. */
  async function notice(moves: Moves, command: string): Promise<string | undefined> {
    const moved = mod.isOn() && landingNow === 0 ? await moves() : []
    if (moved.length === 0 || (await isAllowed())) return undefined
    mod.warn(noticeText(moved, command))
    $.ui.toast(`merge-gate: ${noticeText(moved, command)}`)
    return noticeForClaude(moved)
  }

  async function runUnseen(command: string, isMonitor: boolean, run: Run): Promise<ToolCallResult> {
    const since = Date.now()
    const [result, moves] = await Promise.all([run(), watch(since)])
    if (isMonitor || endingOf(result) === 'background') {
      stopPolling()
      const timer = $.clock.every(BACKGROUND.everyMs, async () => {
        if (Date.now() > since + BACKGROUND.forMs) timer.cancel()
        await notice(moves, command).catch(mod.fault)
      })
      stopPolling = () => timer.cancel()
    }
    return withNote(result, await notice(moves, command))
  }

  /** The watch learns of an allowed landing, so that it is laid to no other command. */
  async function runAllowed(run: Run): Promise<ToolCallResult> {
    landingNow++
    try {
      const [moves, result] = await Promise.all([watch(Date.now()), run()])
      if (endingOf(result) === 'background') stopPolling()
      await moves()
      return result
    } finally {
      landingNow--
    }
  }

  return { runUnseen, runAllowed }
}
