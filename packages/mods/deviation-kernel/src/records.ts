import { type Host, hostPaths, oneLine } from '@modyard/kit'

import type { OwnMod } from './context.js'

export type Mode = 'ask' | 'warn' | 'block'

export type Outcome = 'allowed' | 'refused' | 'blocked' | 'warned' | 'flagged' | 'drift'

export type Sighting = { id: string; place: string; quote: string }

export type Entry = Sighting & { root: string; at: number; outcome: Outcome }

/** What is kept for each project, by the folder that its kernel is in. All worktrees share one. */
export type Records = {
  modeOf: (root: string) => Promise<Mode>
  setMode: (root: string, mode: Mode) => Promise<void>
  logOf: (root: string) => Promise<Entry[]>
  /** Never rejects: a verdict does not depend on the log. */
  log: (root: string, outcome: Outcome, sightings: Sighting[]) => Promise<void>
}

const MAX_PROJECTS = 300
const MAX_ENTRIES = 200
const MAX_ENTRIES_AT_ONCE = 10

export function storedRecords($: Host, mod: OwnMod): Records {
  const modes = mod.stored<[root: string, Mode][]>('modes', { version: 1, initial: [] })
  const entries = mod.stored<Entry[]>('log', {
    version: 1,
    initial: [],
    maxBytes: 250_000,
  })
  async function keyOf(root: string): Promise<string> {
    const [project, { beneath }] = await Promise.all([mod.project(), hostPaths($)])
    const inner = beneath(project.root, root)
    return inner === undefined ? root : [project.id, inner].filter(Boolean).join('/')
  }
  return {
    async modeOf(root) {
      const saved = new Map(await modes.read())
      // Release 0.1 stored it by the folder as it was spelt.
      return saved.get(await keyOf(root)) ?? saved.get(root) ?? 'ask'
    },
    async setMode(root, mode) {
      const pair: [string, Mode] = [await keyOf(root), mode]
      await modes.update(all =>
        [...all.filter(([each]) => each !== pair[0]), pair].slice(-MAX_PROJECTS),
      )
    },
    async logOf(root) {
      const keys = [root, await keyOf(root)]
      return (await entries.read()).filter(entry => keys.includes(entry.root))
    },
    async log(root, outcome, sightings) {
      const [at, key] = [Date.now(), await keyOf(root)]
      const added = sightings.slice(0, MAX_ENTRIES_AT_ONCE).map(({ id, place, quote }) => {
        return {
          root: key,
          at,
          outcome,
          id,
          place: oneLine(place.slice(-100)),
          quote: oneLine(quote.slice(0, 100)),
        }
      })
      await entries.update(all => [...all, ...added].slice(-MAX_ENTRIES)).catch(mod.fault)
      // The runtime logs the stops and the questions.
      if (['warned', 'flagged', 'drift'].includes(outcome)) {
        await mod.log('flagged', added.map(({ id, place }) => `${id} in ${place}`).join(', '))
      }
    },
  }
}
