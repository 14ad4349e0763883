import {
  answer,
  drawFooter,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  storedToggle,
  type Subcommands,
  toggleCommands,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { footer, type Lap } from './footer.js'
import { drawClock, startClock, stopClock, type Stopwatch } from './spinner.js'
import { LONG_SPLIT_MS, type Split, splitAfter, spoken, written } from './whiteboard.js'

const NAME = 'wod-timer'

export function register(on: On): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on)
    return next(e)
  })
}

export async function start($: Host, on: On): Promise<void> {
  const toggle = storedToggle($, NAME)
  const voice = storedToggle($, `${NAME}.voice`, false)
  const gym: Stopwatch & { lap: Lap } = { lap: {} }
  drawClock(on, gym)
  drawFooter(on, () => gym.lap, footer)

  async function beginTurn(lap: Lap): Promise<void> {
    if (!(await toggle.isOn())) return
    await startClock($, gym)
    // The turn did not wait for this, and may be over.
    if (lap.isOver) stopClock(gym)
  }

  on('turn.start', {}, async (_, e, next) => {
    if (e.agentId !== undefined) return next(e)
    gym.lap = {}
    // A reload waits for a hook, and would cut off work that outlived it.
    const [result] = await Promise.all([next(e), beginTurn(gym.lap)])
    return result
  })

  on('turn.complete', {}, async (_, e, next) => {
    if (e.agentId !== undefined) return next(e)
    const { lap } = gym
    lap.isOver = true
    stopClock(gym)
    if (e.reason !== 'answer' || !(await toggle.isOn())) return next(e)
    const split = splitAfter(await lastSplit($), e.durationMs)
    lap.split = split
    await $.state.set({ plugin: 'wod-timer', key: 'wod-timer.split' }, split, {
      lasts: 'transcript',
    })
    $.ui.invalidate('ui.render')
    if (split.ms >= LONG_SPLIT_MS && (await voice.isOn())) void say($, spoken(split))
    return next(e)
  })

  async function status(isOn: boolean): Promise<string> {
    if (!isOn) return 'Off.'
    const split = await lastSplit($)
    return `On, voice ${(await voice.isOn()) ? 'on' : 'off'}. ${split ? written(split) : 'No turn has ended yet.'}`
  }
  async function setVoice(choice: string): Promise<string> {
    const isOn = choice === 'on' && (await say($, 'Voice on.'))
    await voice.set(isOn)
    if (isOn) return 'Voice on: splits of a minute or more are read aloud.'
    return choice === 'on'
      ? 'Voice stays off: Claude Code cannot speak on this machine.'
      : 'Voice off.'
  }
  const commands: Subcommands = {
    '': { does: 'show the last split', run: async () => status(await toggle.isOn()) },
    ...toggleCommands(toggle, status),
    'voice on|off': { does: 'read long splits aloud', run: setVoice },
  }
  const command = $.command.register({
    name: 'wod-timer',
    description: 'Show the last split, or set the gym clock',
    argumentHint: hintOf(commands),
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'wod-timer' }, (_, e) => answer($, e, commands))
  }
}

async function lastSplit($: Host): Promise<Split | undefined> {
  return (await $.state.get({ plugin: 'wod-timer', key: 'wod-timer.split' })).value
}

/** False where the host has no voice. */
function say($: Host, text: string): Promise<boolean> {
  return $.audio.speak(text).then(
    () => true,
    () => false,
  )
}
