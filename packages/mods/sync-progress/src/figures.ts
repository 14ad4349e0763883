import {
  type DeskHome,
  historyOf,
  hostDesk,
  statsOf,
  type SyncStats,
  withDuration,
} from '@modyard/desk-home'
import type { BaseMod, Host } from '@modyard/kit'

import type { Run } from './run.js'

const SKILLS_KEPT = 50

/** Where a run's numbers come from. */
export type Figures = {
  stats: () => Promise<SyncStats>
  /** Keeps a finished run's duration, and gives all that are kept for its skill, newest last. */
  durationsWith: (run: Run, tookMs: number) => Promise<number[]>
  durations: () => Promise<[title: string, durationsMs: number[]][]>
}

export function hostFigures($: Host, mod: Pick<BaseMod, 'stored'>): Figures {
  const known: DeskHome['known'] = new Map()
  const kept = mod.stored<[skill: string, durationsMs: number[]][]>('durations', {
    version: 1,
    initial: [],
  })
  async function desk(): Promise<DeskHome> {
    const { value: option } = await $.state.get({ plugin: 'desk', key: 'desk.home' })
    return { ...(await hostDesk($, option)), known }
  }
  return {
    stats: async () => statsOf(await desk(), await $.clock.now()),
    async durationsWith({ skill, plan, startedAt }, tookMs) {
      // A desk keeps its own durations, so every mod shows the same usual time.
      const history = plan.isDeskSync ? await historyOf(await desk()) : undefined
      if (history?.last && Date.parse(history.last) >= startedAt - 1000) return history.durationsMs
      const all = await kept.update(skills => {
        const before = skills.find(([name]) => name === skill)?.[1] ?? []
        return [
          ...skills.filter(([name]) => name !== skill).slice(1 - SKILLS_KEPT),
          [skill, withDuration(before, tookMs)],
        ]
      })
      return all.at(-1)?.[1] ?? []
    },
    durations: async () => [
      ['desk sync', (await historyOf(await desk())).durationsMs],
      ...(await kept.read()),
    ],
  }
}
