import { answer, hintOf, type Host, isEnabled, isRegistered, storedToggle } from '@modyard/kit'
import type { On, PluginOptions, SessionStartInput } from 'claude-code'

import { createBlinker } from './blinker.js'
import { commandsFor, storedSeconds } from './commands.js'

const NAME = 'done-blink'

export function register(on: On, options: PluginOptions): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on, options, e)
    return next(e)
  })
}

export async function start(
  $: Host,
  on: On,
  _options: PluginOptions,
  session: SessionStartInput,
): Promise<void> {
  const toggle = storedToggle($, NAME)
  const seconds = storedSeconds($)
  const blinker = createBlinker($)

  // A headless run shares its tty with whatever started it, and that tab is not ours.
  if (session.surface === 'terminal') {
    // Whoever interrupts a turn is looking at it already.
    on('turn.complete', { isAborted: false }, async (_, e, next) => {
      if (e.agentId === undefined) {
        await blinker.start(async () => ((await toggle.isOn()) ? seconds.read() : 0))
      }
      return next(e)
    })
    on('turn.start', {}, async (_, e, next) => {
      const [result] = await Promise.all([next(e), e.agentId === undefined && blinker.stop()])
      return result
    })
    on('session.end', {}, async (_, e, next) => {
      await blinker.stop()
      return next(e)
    })
  }

  const commands = commandsFor($, toggle, seconds, blinker)
  const command = $.command.register({
    name: 'done-blink',
    description: "Blink the terminal's tab when a turn ends",
    argumentHint: hintOf(commands),
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'done-blink' }, (_, e) => answer($, e, commands))
  }
}
