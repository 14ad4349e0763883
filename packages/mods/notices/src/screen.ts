import { createQueue, type Host, messageOf, type Mod } from '@modyard/kit'

import type manifest from '../package.json'
import type { Sources } from './sources.js'
import type { Actions } from './commands.js'
import { isAtLeast, type Notice, subjectOf } from './notice.js'

export type Screen = Actions & {
  /** Reads the notices again and shows the most urgent, off the path of whatever asked. */
  refresh: () => void
  /** The row steps aside while a turn runs. */
  setBusy: (isBusy: boolean) => void
  suggestion: () => string | undefined
}

type State = { awake: Notice[]; isBusy: boolean; announced: Set<string> }

const RETRY_MS = 25
const MAX_TRIES = 200

export function createScreen($: Host, mod: Mod<typeof manifest>, sources: Sources): Screen {
  const state: State = { awake: [], isBusy: false, announced: new Set() }
  const queue = createQueue()
  const { band, fault } = mod

  function draw(): void {
    const [top, ...others] = state.awake
    if (!top || state.isBusy || !isAtLeast('row', top)) return band.show([])
    band.show([
      {
        text: top.text,
        color: top.level === 'toast' ? 'warning' : undefined,
        priority: 80,
        shrinksTo: 24,
      },
      others.length > 0 && { text: `+${others.length} more`, isDim: true, priority: 20 },
      { text: top.label, priority: 75, onPress: () => run(top) },
      { text: 'Tomorrow', isDim: true, priority: 70, onPress: () => snooze(top).catch(fault) },
    ])
  }

  /** Once a session: a toast, or for a hint a dim line that explains the suggestion. */
  function announce(notice: Notice): void {
    const key = `${notice.level} ${subjectOf(notice)}`
    if (state.announced.has(key)) return
    state.announced.add(key)
    if (notice.level === 'toast') $.ui.toast(notice.text)
    if (notice.level === 'hint') $.ui.log(`${notice.text}: ${notice.command}`)
  }

  async function update(): Promise<void> {
    state.awake = mod.isOn() ? (await sources.list()).awake : []
    draw()
    const [top] = state.awake
    if (!top || state.isBusy) return
    announce(top)
    await $.prompt.suggest({ text: top.command })
  }

  function refresh(): void {
    if (mod.isInteractive) $.clock.after(0, () => queue(update).catch(fault))
  }

  // A command cannot wait for another that queues behind it, so the host refuses until it has replied.
  function run(notice: Notice, triesLeft = MAX_TRIES): void {
    const [command = '', ...words] = notice.command.slice(1).split(' ')
    $.clock.after(RETRY_MS, async () => {
      try {
        await $.command.run({ command, args: words.join(' ') })
      } catch (error) {
        const isEarly = messageOf(error).includes('called from a command.run hook')
        if (isEarly && triesLeft > 0) return run(notice, triesLeft - 1)
        $.ui.log(`${notice.command} did not run: ${messageOf(error)}`)
      }
      refresh()
    })
  }

  async function snooze(notice: Notice): Promise<void> {
    await sources.snooze(notice)
    refresh()
  }

  return {
    list: sources.list,
    run,
    snooze,
    refresh,
    suggestion: () => state.awake[0]?.command,
    setBusy(isBusy) {
      state.isBusy = isBusy
      if (isBusy) draw()
      else refresh()
    },
  }
}
