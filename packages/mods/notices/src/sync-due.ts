import {
  backlogOf,
  dayOf,
  daysBetween,
  type DeskHome,
  historyOf,
  lastSyncOf,
  SYNC_DUE_DAYS,
  usualDuration,
} from '@modyard/desk-home'
import { shortDuration } from '@modyard/kit'

import type { Notice } from './notice.js'

const DAYS = { toast: 8, row: 5, hint: SYNC_DUE_DAYS } as const

export function levelAt(days: number): Notice['level'] | undefined {
  return (['toast', 'row', 'hint'] as const).find(level => days >= DAYS[level])
}

/** A desk that was never synced is as old as the oldest thing that waits in it. */
async function oldestWaiting(desk: DeskHome): Promise<number | undefined> {
  const { inbox, lessons, sessions } = await backlogOf(desk)
  const times = [
    ...[...inbox, ...sessions].map(file => file.mtimeMs),
    ...lessons.map(lesson => lesson.at),
  ]
  return times.filter(Number.isFinite).sort((a, b) => a - b)[0]
}

export async function syncNotices(
  desk: DeskHome,
  now: number,
  command: () => Promise<string>,
): Promise<Notice[]> {
  const last = await lastSyncOf(desk)
  const days = daysBetween(dayOf(last ?? (await oldestWaiting(desk)) ?? now), dayOf(now))
  const level = levelAt(days)
  if (!level) return []
  const usual = usualDuration((await historyOf(desk)).durationsMs)
  const age =
    last === undefined
      ? `Never synced: notes have waited ${days} days`
      : `Last sync ${days} days ago`
  const text = usual === undefined ? age : `${age}, usually ${shortDuration(usual)}`
  return [
    {
      id: 'sync',
      subject: `sync ${desk.home}`,
      level,
      text,
      command: await command(),
      label: 'Sync now',
    },
  ]
}
