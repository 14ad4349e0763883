import type { Host } from '@modyard/kit'
import type { Timer } from 'claude-code'

import { cellsOf, type Frame, type Mood, nextClip, type Script } from './clips.js'

export type Player = {
  /** The frame for a drawing of the pane. The figures move on from it until a repaint is refused. */
  mount: () => Promise<string>
  setMood: (mood: Mood) => void
}

export const RASTER_KEY = 'duel'

const FRAME_MS: Record<Mood, number> = { working: 250, waiting: 750 }
const STILL_AFTER_MS = 60_000

async function readScript($: Host): Promise<Script> {
  return JSON.parse(await $.fs.read(`${$.plugin.root}/assets/file-tree/duel.json`)) as Script
}

export function createPlayer($: Host, pane: string): Player {
  let script: Script | undefined
  let mood: Mood = 'waiting'
  let stance = ''
  let frame: Frame = []
  let upcoming: Frame[] = []
  let waitedMs = 0
  let timer: Timer | undefined

  function schedule(): void {
    if (script) timer ??= $.clock.after(FRAME_MS[mood], step)
  }

  async function step(): Promise<void> {
    if (mood === 'waiting') waitedMs += FRAME_MS.waiting
    if (script && upcoming.length === 0 && waitedMs < STILL_AFTER_MS) {
      const clip = nextClip(script, stance, mood, Math.random())
      stance = clip?.to ?? stance
      upcoming = clip?.frames.slice() ?? []
    }
    const next = upcoming.shift()
    frame = next ?? frame
    const painted =
      next && (await $.ui.blit({ requestId: pane, key: RASTER_KEY, cells: cellsOf(next) }))
    timer = undefined
    if (painted && painted.deny === undefined) schedule()
  }

  return {
    async mount() {
      if (!script) {
        script = await readScript($)
        stance = script.opening
        frame = script.rests[stance] ?? []
      }
      schedule()
      return cellsOf(frame)
    },
    setMood(next) {
      mood = next
      waitedMs = 0
      schedule()
    },
  }
}
