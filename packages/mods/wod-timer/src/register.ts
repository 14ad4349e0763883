import type { Host, Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { footer, type Lap } from './footer.js'
import { drawClock, startClock, stopClock, type Stopwatch } from './spinner.js'
import { LONG_SPLIT_MS, type Split, splitAfter, spoken, written } from './whiteboard.js'

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const voice = mod.stored('voice.on', { version: 1, initial: false })
  const last = mod.keep<Split | undefined>('split', {
    version: 1,
    initial: undefined,
    migrate: bare => bare as Split,
  })
  const watch: Stopwatch = {}
  let lap: Lap = {}

  drawClock(on, watch)
  mod.drawFooter(() => lap, footer)
  mod.onSwitch(() => stopClock(watch))
  mod.onTurn({
    async onStart() {
      const own = (lap = {} as Lap)
      await startClock($, watch)
      // A turn with no prompt does not wait for this, and may be over.
      if (own.isOver) stopClock(watch)
    },
    async onEnd({ reason, durationMs }) {
      lap.isOver = true
      stopClock(watch)
      if (reason !== 'answer') return
      const split = splitAfter(last.get(), durationMs)
      lap.split = split
      last.set(split)
      $.ui.invalidate('ui.render')
      if (split.ms >= LONG_SPLIT_MS && (await voice.read())) void say($, spoken(split))
    },
  })

  async function setVoice(choice: string): Promise<string> {
    const isOn = choice === 'on' && (await say($, 'Voice on.'))
    await voice.update(() => isOn)
    if (isOn) return 'Voice on: splits of a minute or more are read aloud.'
    return choice === 'on'
      ? 'Voice stays off: Claude Code cannot speak on this machine.'
      : 'Voice off.'
  }

  mod.status = async isOn => {
    if (!isOn) return 'Off.'
    const split = last.get()
    return `On, voice ${(await voice.read()) ? 'on' : 'off'}. ${split ? written(split) : 'No turn has ended yet.'}`
  }
  mod.commands['wod-timer'] = { 'voice on|off': { does: 'read long splits aloud', run: setVoice } }
}

/** False where the host has no voice. */
function say($: Host, text: string): Promise<boolean> {
  return $.audio.speak(text).then(
    () => true,
    () => false,
  )
}
