import type { Report } from '@modyard/changes'
import {
  type Host,
  isScratch,
  type Kept,
  noteNow,
  type Places,
  placesFinder,
  shownPath,
} from '@modyard/kit'

import { isOutput } from './build-output.js'
import { bandOf, type Figures, limitNote, OFF_NOTE, type Stop } from './messages.js'
import type { OwnMod } from './mod.js'
import { coverageOf, type Plan, planAfter } from './plan.js'
import { scriptsOf } from './scripts.js'
import type { Settings } from './settings.js'
import { newTurn, record, type SavedTurn, savedTurn, type Turn } from './turn.js'

/** The files of a call that was let through. It lapses if another guard or the user then refuses the call. */
export type Reservation = { files: readonly string[]; until: number }

export type Scope = {
  mod: OwnMod
  places: () => Promise<Places>
  settings: Settings
  turn: Turn
  keptTurn: Kept<SavedTurn>
  plan: Kept<Plan | null>
  isPlanned: (file: string) => boolean
  /** Whether a file counts, as last looked up. */
  counts: Map<string, boolean>
  /** By agent, since each makes one change at a time. */
  reserved: Map<string | undefined, Reservation>
  /** The judge's call in flight. */
  judging?: Promise<unknown> | undefined
  /** The limit that the main conversation last heard of. */
  told?: number | undefined
}

/** Asking git which files it ignores waits this long, which keeps it off the path of an edit. */
const BAND_DELAY_MS = 50
const MAX_LOOKED_UP = 10_000
const MAX_WRITERS = 20

export function createScope($: Host, mod: OwnMod, settings: Settings): Scope {
  const scope: Scope = {
    mod,
    places: placesFinder($, mod.project),
    settings,
    turn: newTurn(),
    keptTurn: mod.keep('turn', { version: 1, initial: savedTurn(newTurn()), maxBytes: 90_000 }),
    plan: mod.keep<Plan | null>('plan', { version: 1, initial: null, maxBytes: 90_000 }),
    isPlanned: () => false,
    counts: new Map(),
    reserved: new Map(),
  }
  restore(scope)
  return scope
}

/** Takes up what was kept: the turn that a reload cut into, or nothing in a new conversation. */
export function restore(scope: Scope): void {
  const saved = scope.keptTurn.get()
  scope.turn = { ...saved, changed: new Map(saved.changed) }
  scope.told = undefined
  scope.isPlanned = coverageOf(scope.plan.get())
}

export function setPlan(scope: Scope, plan: Plan | null): void {
  scope.plan.set(plan)
  scope.isPlanned = coverageOf(plan)
}

export function limitNow({ settings, turn }: Scope): number {
  return Math.max(settings.limit, turn.raisedTo)
}

/** A file that has not been looked up is taken to count. */
export function mayCount({ counts, isPlanned }: Scope, files: Iterable<string>): string[] {
  return [...files].filter(file => counts.get(file) !== false && !isPlanned(file))
}

export async function lookUp($: Host, scope: Scope, files: readonly string[]): Promise<void> {
  if (files.length === 0) return
  const places = await scope.places()
  const [ignored, isInGit] = await Promise.all([
    scope.mod.changes.ignoredAmong(files),
    $.fs.exists(`${places.root}/.git`),
  ])
  for (const file of files) {
    const isFree =
      ignored.has(file) || isScratch(places, file) || isOutput(shownPath(places, file), isInGit)
    scope.counts.set(file, !isFree)
  }
}

/** Those of the files that count, as the user would write them. */
export async function namesOf(scope: Scope, files: Iterable<string>): Promise<string[]> {
  const places = await scope.places()
  return mayCount(scope, files).map(file => shownPath(places, file))
}

/** The turn's files that are known to count, and those that its plan covers. */
export function figuresOf(scope: Scope): Figures {
  const sure = [...scope.turn.changed.keys()].filter(file => scope.counts.get(file))
  const planned = sure.filter(scope.isPlanned).length
  return { count: sure.length - planned, planned, limit: limitNow(scope) }
}

/** After each change to the turn. A call that is running counts in what is kept, as a reload would cut off its report. */
export function publish(scope: Scope): void {
  const running = [...scope.reserved.values()].flatMap(({ files, until }) =>
    until === Infinity ? files : [],
  )
  scope.keptTurn.set(savedTurn(scope.turn, running))
  scope.mod.band.show(bandOf(figuresOf(scope)))
}

/** The turn's files that count, by today's ignore rules. */
export async function recount($: Host, scope: Scope): Promise<string[]> {
  await lookUp($, scope, [...scope.turn.changed.keys()])
  publish(scope)
  return namesOf(scope, scope.turn.changed.keys())
}

export function beginTurn(scope: Scope, request: string): void {
  setPlan(scope, planAfter(scope.plan.get(), scope.turn.changed.keys()))
  scope.turn = newTurn(request)
  // A stale "counts" is checked before anything is stopped, and a stale "ignored" would not be.
  scope.counts = new Map([...scope.counts].filter(([, counts]) => counts).slice(-MAX_LOOKED_UP))
  publish(scope)
}

/** Tells the main conversation of the limit, unless it knows. */
export async function tellLimit($: Host, scope: Scope): Promise<void> {
  const limit = scope.mod.isOn() ? limitNow(scope) : undefined
  if (limit === scope.told) return
  scope.told = limit
  await noteNow($, limit ? limitNote(limit, scope.settings.hasJudge) : OFF_NOTE)
}

/** Counts a call's changes, and gives the case of one that took the turn past its limit. */
export async function countChanges(
  $: Host,
  scope: Scope,
  { call, changes }: Report,
): Promise<Stop | undefined> {
  if (changes.length === 0) return undefined
  const { turn, counts, mod } = scope
  const foreseen = new Set([
    ...turn.changed.keys(),
    ...(scope.reserved.get(call.agentId)?.files ?? []),
  ])
  const addWriters = (names: string[]): void => {
    turn.writers = [
      ...new Set([...turn.writers, ...names.filter(name => name.length < 200)]),
    ].slice(-MAX_WRITERS)
  }
  record(turn, changes)
  if (call.tool.startsWith('mcp__')) addWriters([call.tool])
  if (changes.some(({ path }) => path.endsWith('/.gitignore'))) counts.clear()

  if (mayCount(scope, turn.changed.keys()).length <= limitNow(scope)) {
    const unknown = [...turn.changed.keys()].filter(file => !counts.has(file))
    if (unknown.length > 0)
      $.clock.after(BAND_DELAY_MS, () =>
        lookUp($, scope, unknown).then(() => publish(scope), mod.fault),
      )
    publish(scope)
    return undefined
  }
  const soFar = await recount($, scope)
  const unforeseen = changes
    .filter(({ path, from = path }) => !foreseen.has(from))
    .map(({ path }) => path)
  const next = await namesOf(scope, unforeseen)
  if (soFar.length <= limitNow(scope) || next.length === 0) return undefined
  addWriters(scriptsOf(call))
  publish(scope)
  return { limit: limitNow(scope), soFar, next }
}
