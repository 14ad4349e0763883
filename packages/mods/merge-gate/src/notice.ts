import { type BaseMod, type Host, endingOf, withNote } from '@modyard/kit'
import type { ToolCallResult } from 'claude-code'

import { noticeForClaude, noticeText } from './messages.js'
import type { Watch } from './watch.js'

type Run = () => Promise<ToolCallResult>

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
  async function notice(since: number, command: string): Promise<string | undefined> {
    const moved = mod.isOn() && landingNow === 0 ? await watch.movesSince(since) : []
    if (moved.length === 0 || (await isAllowed())) return undefined
    mod.warn(noticeText(moved, command))
    $.ui.toast(`merge-gate: ${noticeText(moved, command)}`)
    return noticeForClaude(moved)
  }

  async function runUnseen(command: string, isMonitor: boolean, run: Run): Promise<ToolCallResult> {
    const since = Date.now()
    const result = await run()
    if (isMonitor || endingOf(result) === 'background') {
      stopPolling()
      const timer = $.clock.every(BACKGROUND.everyMs, async () => {
        if (Date.now() > since + BACKGROUND.forMs) timer.cancel()
        await notice(since, command).catch(mod.fault)
      })
      stopPolling = () => timer.cancel()
    }
    return withNote(result, await notice(since, command))
  }

  /** The watch learns of an allowed landing, so that it is laid to no other command. */
  async function runAllowed(run: Run): Promise<ToolCallResult> {
    const since = Date.now()
    landingNow++
    try {
      const result = await run()
      if (endingOf(result) === 'background') stopPolling()
      await watch.movesSince(since)
      return result
    } finally {
      landingNow--
    }
  }

  return { runUnseen, runAllowed }
}
