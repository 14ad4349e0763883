import { FULL_CONTEXT, inMinutes } from '@modyard/usage'

import type { Window } from './pace.js'

/** What the user has been told, so that nothing is said twice. */
export type Told = {
  contextStep?: number
  /** By kind of window, the reset that ends the period warned of. */
  warnedUntil: Readonly<Partial<Record<string, number>>>
}

/** 55, 65, 75 and so on: the last of them that a fill has reached. */
function stepOf(percent: number | undefined): number | undefined {
  if (percent === undefined || percent < FULL_CONTEXT) return undefined
  return percent - ((percent - FULL_CONTEXT) % 10)
}

export function adviceFor(
  told: Told,
  windows: readonly Window[],
  contextPercent: number | undefined,
  now: number,
): { told: Told; advice: string[] } {
  const advice: string[] = []
  const warnedUntil = { ...told.warnedUntil }
  for (const { kind, name, runsOutAt, resetsAt } of windows) {
    if (runsOutAt === undefined || (warnedUntil[kind] ?? 0) > now) continue
    warnedUntil[kind] = resetsAt
    const early = inMinutes((resetsAt ?? now) - runsOutAt)
    advice.push(`At this pace the ${name} window runs out ${early} before it resets.`)
  }

  const step = stepOf(contextPercent)
  const isFurther = step !== undefined && step > (told.contextStep ?? 0)
  if (isFurther) {
    advice.push(`Context is at ${contextPercent}%: /clear for a new task, or /compact to carry on.`)
  }
  // Only a compaction or a clear starts the steps over; a dip does not.
  const isEmptied = (contextPercent ?? 0) < FULL_CONTEXT / 2
  const contextStep = isFurther || isEmptied ? step : told.contextStep
  return { told: { contextStep, warnedUntil }, advice }
}
