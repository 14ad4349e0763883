import { type Day, dayOf } from '@modyard/desk-home'
import { type BaseMod, type Host } from '@modyard/kit'

import { builtInNotices } from './built-in.js'
import { type Notice, ranked, readPublished, subjectOf } from './notice.js'

const SNOOZES_KEPT = 100

/** What each plugin has set under `notices.published`. */
export type Published = Map<string, unknown>

export type Listing = { awake: Notice[]; snoozed: Notice[]; faults: string[] }

export type Sources = {
  /** Every notice that applies now, most urgent first. */
  list: () => Promise<Listing>
  /** Until the user's next day, in every session. */
  snooze: (notice: Notice) => Promise<void>
}

type Snoozes = { day: Day; subjects: string[] }

export function createSources(
  $: Host,
  mod: Pick<BaseMod, 'stored'>,
  published: Published,
): Sources {
  const snoozes = mod.stored<Snoozes>('snoozes', {
    version: 1,
    initial: { day: '', subjects: [] },
  })
  const subjectsOn = (today: Day, { day, subjects }: Snoozes): string[] =>
    day === today ? subjects : []
  return {
    async list() {
      const [builtIn, held, now] = await Promise.all([
        builtInNotices($),
        snoozes.read(),
        $.clock.now(),
      ])
      const sources = [
        builtIn,
        ...[...published].map(([plugin, value]) => readPublished(plugin, value)),
      ]
      const notices = ranked(sources.flatMap(source => source.notices))
      const isSnoozed = (notice: Notice): boolean =>
        subjectsOn(dayOf(now), held).includes(subjectOf(notice))
      return {
        awake: notices.filter(notice => !isSnoozed(notice)),
        snoozed: notices.filter(isSnoozed),
        faults: sources.flatMap(source => source.faults),
      }
    },
    async snooze(notice) {
      const day = dayOf(await $.clock.now())
      await snoozes.update(held => ({
        day,
        subjects: [...subjectsOn(day, held), subjectOf(notice)].slice(-SNOOZES_KEPT),
      }))
    },
  }
}
