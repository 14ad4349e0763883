import type { OwnMod } from './context.js'
import type { Sighting } from './records.js'

/** What waits for the next prompt: it shows in the band, where the user can drop it. */
export type Findings = {
  add: (sightings: Sighting[], note: string) => void
  /** Gives how many there were. */
  drop: () => number
  /** Takes what has been sent, or has ended with its conversation, off the band. */
  sync: () => void
}

const MAX_WAITING = 10

export function createFindings(mod: OwnMod): Findings {
  const { band, notes } = mod
  const waiting = new Map<string, Sighting[]>()

  function sync(): void {
    for (const note of waiting.keys()) if (!notes.has(note)) waiting.delete(note)
    const sightings = [...waiting.values()].flat()
    const newest = sightings.at(-1)
    if (!newest) return band.show([])
    const ids = [...new Set(sightings.map(({ id }) => id))].join(' ')
    band.show([
      { text: `kernel ${ids}`, color: 'warning', priority: 90, shrinksTo: 16 },
      { text: newest.quote || newest.place, priority: 40, shrinksTo: 14 },
      { text: 'goes with your next prompt', isDim: true, priority: 30 },
      { text: 'Drop', priority: 80, onPress: drop },
    ])
  }

  function drop(): number {
    const count = [...waiting.values()].flat().length
    for (const note of waiting.keys()) notes.delete(note)
    sync()
    return count
  }

  function add(sightings: Sighting[], note: string): void {
    waiting.set(note, sightings)
    notes.set(note, note)
    for (const old of [...waiting.keys()].slice(0, -MAX_WAITING)) notes.delete(old)
    sync()
  }

  mod.onConversationChange(sync)
  mod.onSwitch(sync)
  return { add, drop, sync }
}
