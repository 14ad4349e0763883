// Calls overlap, so no call compares a before and an after of its own. Every look at a file is
// compared with the last look at it, one look at a time, and the difference goes to a call that was
// running between the two. With none running, it is someone else's.
import { type BaseMod, createQueue, type Host, type Queue } from '@modyard/kit'
import { isSameVersion, saveFiles, type Store, type Versions } from '@modyard/snapshots'
import type { ToolCallInput } from 'claude-code'

import type { Reach } from './forecast.js'
import type { LastHead } from './head.js'
import {
  createScanner,
  PATIENCE_MS,
  prepare,
  type Root,
  type Scanner,
  scanWithin,
} from './scanner.js'
import { type Difference, lastScanned } from './tree.js'

/** `isAfterwards`: the line had already made its own write to the file. */
export type Piece = Difference & { at: number; isAfterwards: boolean }

/** One call, from just before it runs. */
export type Watch = {
  call: ToolCallInput
  reach: Reach
  keeps: boolean
  /** The files that it names, and those among its arguments. */
  files: ReadonlySet<string>
  scanners: Scanner[]
  pieces: Piece[]
  /** The named files that the line is done with, though it runs on. */
  written: Set<string>
  /** For an edit: the copies that are on their way to the store. */
  copying?: Promise<unknown>[] | undefined
  startedAt: number
  isComplete: boolean
  /** The commit that was checked out. */
  head?: string | undefined
  /** Set once the command has gone on in the background. */
  taskId?: string | undefined
  /** Its last scan is made while the model thinks. */
  isSlow?: boolean
  warn: BaseMod['warn']
}

export type Timeline = {
  store: Store
  running: Set<Watch>
  /** Files as last looked at one by one, which outranks the last scan. */
  known: Versions
  scanners: Map<string, Scanner>
  head: LastHead
  /** The files that Claude's calls have changed. */
  claudesFiles: Set<string>
  inTurn: Queue
  /** The time of the last look. No two have the same. */
  at: number
}

/** Past this many named files, only sizes and times are taken, by which a move can still be taken back. */
const MAX_HASHED_FILES = 20_000

export function createTimeline(store: Store): Timeline {
  return {
    store,
    running: new Set(),
    known: new Map(),
    scanners: new Map(),
    head: {},
    claudesFiles: new Set(),
    inTurn: createQueue(),
    at: 0,
  }
}

function scannersOf({ running }: Timeline): Scanner[] {
  return [...new Set([...running].flatMap(watch => watch.scanners))]
}

/** One that names the file, before one that may have written it; then the one that is ending, and one in the foreground. */
function ownerOf({ running }: Timeline, path: string, ending?: Watch): Watch | undefined {
  const rank = (watch: Watch): number => (watch === ending ? 0 : watch.taskId ? 2 : 1)
  const all = [...running].sort((a, b) => rank(a) - rank(b))
  const covers = ({ files, scanners }: Watch): boolean =>
    files.has(path) || scanners.some(({ tree }) => path.startsWith(`${tree.root}/`))
  return all.find(({ reach }) => reach.named.has(path)) ?? all.find(covers)
}

function enter(timeline: Timeline, differences: readonly Difference[], ending?: Watch): void {
  const at = (timeline.at = Math.max(timeline.at + 1, Date.now()))
  for (const difference of differences) {
    const owner = ownerOf(timeline, difference.path, ending)
    owner?.pieces.push({ ...difference, at, isAfterwards: owner.written.has(difference.path) })
  }
}

/** A file that is only among a command's arguments may be a key, and is kept only if it changes. */
async function versionsOf(
  $: Host,
  { store, running }: Timeline,
  files: readonly string[],
  own?: Watch,
): Promise<Versions> {
  const all = [...running, ...(own ? [own] : [])]
  const keeps = all.some(watch => watch.keeps)
  const withModes = keeps && all.some(({ reach }) => reach.line)
  const isArgument = (file: string): boolean =>
    all.some(watch => watch.files.has(file)) && !all.some(({ reach }) => reach.named.has(file))
  const { named = [], others = [] } = Object.groupBy(files, file =>
    isArgument(file) ? 'others' : 'named',
  )
  const [first, second] = await Promise.all([
    saveFiles($, store, named, {
      keeps,
      withModes,
      copying: all.every(watch => watch === own) ? own?.copying : undefined,
      ...(named.length > MAX_HASHED_FILES && { maxBytes: -1 }),
    }),
    saveFiles($, store, others, { keeps: false, withModes, maxBytes: 1_000_000 }),
  ])
  return new Map([...first, ...second])
}

export async function look(
  $: Host,
  timeline: Timeline,
  files: readonly string[],
  own: Watch,
): Promise<void> {
  const { known } = timeline
  const unknown = files.filter(file => !known.has(file))
  for (const { tree } of scannersOf(timeline))
    for (const [file, version] of await lastScanned($, tree, unknown)) known.set(file, version)
  const differences: Difference[] = []
  for (const [path, after] of await versionsOf($, timeline, files, own)) {
    const before = known.get(path)
    if (known.has(path) && !isSameVersion(before, after)) differences.push({ path, before, after })
    known.set(path, after)
  }
  enter(timeline, differences, own)
}

/** Gives those of the scanners that did their work in time. */
async function scan(
  $: Host,
  timeline: Timeline,
  scanners: readonly Scanner[],
  own: Watch,
): Promise<Scanner[]> {
  const done: Scanner[] = []
  for (const scanner of scanners) {
    const { tree } = scanner
    // A repository inside another is scanned with it.
    if (done.some(outer => outer.tree.baseline?.repos[tree.root])) continue
    const isUsual = tree.baseline && !scanner.preparing && !timeline.running.has(own)
    const found = await scanWithin($, scanner, PATIENCE_MS[isUsual ? 'usual' : 'long'], own.warn)
    if (found) {
      enter(
        timeline,
        found.filter(({ path }) => !timeline.known.has(path)),
        own,
      )
      done.push(scanner)
      continue
    }
    for (const watch of [own, ...timeline.running].filter(each =>
      each.scanners.includes(scanner),
    )) {
      watch.scanners = watch.scanners.filter(other => other !== scanner)
      watch.isComplete = false
    }
  }
  return done
}

/** The scan runs outside the queue, so that no edit waits for it. */
export function prepareScan(
  $: Host,
  { store, scanners, inTurn }: Timeline,
  root: Root,
  keeps: boolean,
): Promise<void> {
  return inTurn(async () => {
    if (scanners.has(root.root)) return
    const scanner = await createScanner($, store, root, keeps)
    scanners.set(root.root, scanner)
    prepare($, scanner)
  })
}

export function beginWatch(
  $: Host,
  timeline: Timeline,
  watch: Watch,
  roots: readonly Root[],
): Promise<void> {
  const { store, scanners, known } = timeline
  return timeline.inTurn(async () => {
    for (const root of roots) {
      const held = scanners.get(root.root)
      const scanner =
        held && (held.tree.keeps || !watch.keeps)
          ? held
          : await createScanner($, store, root, watch.keeps)
      scanners.set(root.root, scanner)
      watch.scanners.push(scanner)
    }
    watch.scanners = await scan($, timeline, watch.scanners, watch)
    await look(
      $,
      timeline,
      [...new Set([...watch.files, ...(roots.length > 0 ? known.keys() : [])])],
      watch,
    )
    watch.startedAt = Date.now()
    timeline.running.add(watch)
  })
}

/** Takes the last look for a call. With `rest`, that goes on in its place, and no write falls between the two. */
export function endWatch($: Host, timeline: Timeline, watch: Watch, rest?: Watch): Promise<void> {
  const { known } = timeline
  return timeline.inTurn(async () => {
    try {
      await look($, timeline, [...(watch.scanners.length > 0 ? known.keys() : watch.files)], watch)
      await scan($, timeline, watch.scanners, watch)
    } finally {
      dropWatch(timeline, watch, rest)
    }
  })
}

export function dropWatch(timeline: Timeline, watch: Watch, rest?: Watch): void {
  const { running, known } = timeline
  running.delete(watch)
  if (rest) running.add(rest)
  for (const path of known.keys()) if (!ownerOf(timeline, path)) known.delete(path)
}

/** Takes these files as they now stand, without charging any call for the difference. */
export function forgive($: Host, timeline: Timeline, files: readonly string[]): Promise<void> {
  return timeline.inTurn(async () => {
    const watched = files.filter(file => ownerOf(timeline, file))
    for (const [path, version] of await versionsOf($, timeline, watched))
      timeline.known.set(path, version)
  })
}
