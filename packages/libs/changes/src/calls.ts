// A call's watch, from the host's events to the mods that follow.
import {
  type BaseMod,
  editedPathOf,
  type Host,
  mapInBatches,
  maskSecrets,
  messageOf,
  noteNow,
  type Places,
} from '@modyard/kit'
import { attempt } from '@modyard/kit/runtime'
import { pathsNamed } from '@modyard/shell'
import type { ToolCallInput, ToolCallResult } from 'claude-code'

import { claimFiles } from './claims.js'
import { type Reach, reachOf } from './forecast.js'
import { headOf } from './head.js'
import { reportOf } from './report.js'
import { apart, PATIENCE_MS, rootsOf, within } from './scanner.js'
import { ownPathOf } from './targets.js'
import { beginWatch, endWatch, prepareScan, type Timeline, type Watch } from './timeline.js'
import { isLarge } from './tree.js'
import type { Beginner, Follower, Preparer, Report, Wants } from './types.js'
import { followWrites } from './writes.js'

export type Listener = {
  mod: BaseMod
  wants: (call: ToolCallInput) => Wants
  follow: Follower
  begin?: Beginner | undefined
  prepare?: Preparer | undefined
}

/** What the mods of one plugin share. */
export type Calls = {
  listeners: Listener[]
  places: () => Promise<Places>
  /** Opened for the first call that may write. */
  timeline: () => Promise<Timeline>
  /** By `tool_use_id`, until the call has ended. */
  watches: Map<string, Watch>
  /** Reports that are being made while the model thinks. */
  pending: Set<Promise<unknown>>
}

const MAX_CLAUDES_FILES = 20_000
const MAX_ARGUMENTS = 50
/** A call that has waited this long for its first scan does not wait for its second. */
const SLOW_SCAN_MS = 800

function listenersOf({ listeners }: Calls, call: ToolCallInput): Listener[] {
  return listeners.filter(({ mod, wants }) => mod.isOn() && wants(call) !== 'nothing')
}

/** A script's arguments are often its targets, and may lie where no scan reaches. */
async function argumentsOf(
  $: Host,
  { line, isComplete }: Reach,
  roots: readonly string[],
): Promise<string[]> {
  const spelt = line && !isComplete ? pathsNamed(line) : []
  const isScanned = (path: string): boolean => roots.some(root => `${path}/`.startsWith(`${root}/`))
  const outside = spelt.filter(path => !isScanned(path)).slice(0, MAX_ARGUMENTS)
  return (await mapInBatches(outside, path => ownPathOf($, path))).filter(path => !isScanned(path))
}

async function watchOf(
  $: Host,
  calls: Calls,
  call: ToolCallInput,
  listeners: Listener[],
): Promise<Watch | undefined> {
  const [{ mod }] = listeners as [Listener]
  const reach = await reachOf($, call, async () => (await calls.timeline()).store)
  if (!reach || (reach.named.size === 0 && !reach.needsScan)) return undefined
  const timeline = await calls.timeline()
  const places = reach.needsScan || reach.line ? await calls.places() : undefined
  const roots = places && reach.needsScan ? await rootsOf($, places, reach.line) : []
  const files = reach.named.union(
    new Set(
      await argumentsOf(
        $,
        reach,
        roots.map(each => each.root),
      ),
    ),
  )
  const keeps = listeners.some(({ wants }) => wants(call) === 'contents')
  const isComplete = !reach.needsScan || roots.length > 0
  const watch: Watch = {
    call,
    reach,
    keeps,
    files,
    scanners: [],
    pieces: [],
    written: new Set(),
    copying: editedPathOf(call) ? [] : undefined,
    startedAt: 0,
    isComplete,
    warn: mod.warn,
  }

  const isWarm = roots.every(each => {
    const { tree, preparing } = timeline.scanners.get(each.root) ?? {}
    return tree?.baseline && !preparing && (tree.keeps || !keeps)
  })
  const askedAt = Date.now()
  const begin = (): Promise<void> => beginWatch($, timeline, watch, roots)
  const scanning = roots.length > 0 ? apart($, begin) : begin()
  async function tellBeginners(): Promise<void> {
    // Only the first scan finds the repositories inside.
    if (!isWarm) await scanning
    const tops = roots.flatMap(({ root }) => [
      root,
      ...Object.keys(timeline.scanners.get(root)?.tree.baseline?.repos ?? {}),
    ])
    for (const each of listeners) await each.begin?.(call, [...new Set(tops)]).catch(each.mod.fault)
  }
  const [head, scanMs] = await Promise.all([
    keeps && places ? headOf($, places.root, timeline.head) : undefined,
    scanning.then(() => Date.now() - askedAt),
    roots.length > 0 && tellBeginners(),
  ])
  watch.head = head
  if (reach.needsScan) followWrites($, timeline, watch)
  watch.isSlow =
    watch.scanners.some(({ tree }) => isLarge(tree)) ||
    (isWarm && roots.length > 0 && scanMs > SLOW_SCAN_MS)
  return watch
}

function showFailure(listeners: readonly Listener[], error: unknown): undefined {
  listeners[0]?.mod.fault(`A change went unrecorded: ${messageOf(error)}`)
}

/** Makes the project's first scan, which is the slow one, before any command needs it. */
export async function prepareProject($: Host, calls: Calls): Promise<void> {
  const anyCommand = { tool: 'Bash', command: '', tool_use_id: '' } as ToolCallInput
  const listeners = listenersOf(calls, anyCommand)
  if (listeners.length === 0) return
  const root = (await rootsOf($, await calls.places(), undefined)).find(each => each.isProject)
  const keeps = listeners.some(({ wants }) => wants(anyCommand) === 'contents')
  if (!root) return
  await prepareScan($, await calls.timeline(), root, keeps)
  for (const each of listeners) await each.prepare?.(root.root)
}

export async function beginCall($: Host, calls: Calls, call: ToolCallInput): Promise<void> {
  const listeners = listenersOf(calls, call)
  if (listeners.length === 0) return
  const watch = await watchOf($, calls, call, listeners).catch(error =>
    showFailure(listeners, error),
  )
  if (watch) calls.watches.set(call.tool_use_id, watch)
}

async function measure(
  $: Host,
  calls: Calls,
  watch: Watch,
  rest?: Watch,
): Promise<Report | undefined> {
  const endedAt = Date.now()
  try {
    const timeline = await calls.timeline()
    const [session] = await Promise.all([$.session.id(), endWatch($, timeline, watch, rest)])
    const report = await reportOf($, timeline, watch, { session, endedAt })
    const own = report.changes.filter(({ author }) => author === 'claude')
    const files = own.flatMap(({ path, from }) => (from ? [path, from] : path))
    if (timeline.claudesFiles.size > MAX_CLAUDES_FILES) timeline.claudesFiles.clear()
    for (const file of files) timeline.claudesFiles.add(file)
    const saving = Promise.all([report.stored, claimFiles($, timeline.store, session, files)])
    $.session.waitUntil(
      saving.catch(error => showFailure(calls.listeners, error)),
      { label: 'changes' },
    )
    return report
  } catch (error) {
    return showFailure(listenersOf(calls, watch.call), error)
  }
}

/** The followers' notes for the model. */
async function tell(calls: Calls, report: Report | undefined): Promise<string> {
  if (!report) return ''
  const notes = listenersOf(calls, report.call).map(({ mod, follow }) =>
    attempt(mod, async () => {
      const note = await follow(report)
      return note && maskSecrets(mod, note)
    }),
  )
  return (await Promise.all(notes)).filter(Boolean).join('\n\n')
}

/** Tells the followers when the report is ready. Their notes go with the model's next request. */
function tellLater(
  $: Host,
  calls: Calls,
  call: ToolCallInput,
  report: Promise<Report | undefined>,
): void {
  const work = apart($, async () => {
    const note = await tell(calls, await report)
    if (!note) return
    // A subagent that has ended takes no note, and the main conversation gets it instead.
    await noteNow($, note, call.agentId)
      .catch(() => noteNow($, note))
      .catch((error: unknown) => {
        // A session that has ended has no model left to tell.
        if (!messageOf(error).includes('keeps no conversation')) throw error
      })
  })
    .catch(error => showFailure(calls.listeners, error))
    .finally(() => calls.pending.delete(work))
  calls.pending.add(work)
  $.session.waitUntil(work, { label: 'changes' })
}

export async function settle($: Host, { pending }: Calls): Promise<void> {
  if (pending.size > 0) await within($, PATIENCE_MS.long, Promise.all(pending))
}

export async function reportNow(
  $: Host,
  calls: Calls,
  watch: Watch,
  isInterrupted = false,
): Promise<string> {
  calls.watches.delete(watch.call.tool_use_id)
  const job = (): Promise<Report | undefined> => measure($, calls, watch)
  if (!isInterrupted && !watch.reach.line && !watch.reach.needsScan) return tell(calls, await job())
  const measuring = apart($, job)
  const isAwaited = !isInterrupted && !watch.isSlow
  const report = isAwaited && (await within($, PATIENCE_MS.usual, measuring))
  if (report) return tell(calls, report)
  tellLater($, calls, watch.call, measuring)
  return ''
}

function taskIdOf({ call }: Watch, result: ToolCallResult | undefined): string | undefined {
  const record = result?.result as { backgroundTaskId?: string; taskId?: string } | undefined
  return call.tool.startsWith('mcp__') ? undefined : (record?.backgroundTaskId ?? record?.taskId)
}

/** The note for the model. A command that went on in the background is reported when it ends. */
export async function endCall(
  $: Host,
  calls: Calls,
  id: string,
  signal: AbortSignal,
  result?: ToolCallResult,
): Promise<string> {
  const watch = calls.watches.get(id)
  if (!watch) return ''
  watch.taskId = taskIdOf(watch, result)
  return watch.taskId === undefined ? reportNow($, calls, watch, signal.aborted) : ''
}

/** Between turns it is the user who edits, so from here on only the files that a command names are followed. */
export function narrowBackground($: Host, calls: Calls): void {
  for (const [id, watch] of calls.watches) {
    if (watch.taskId === undefined || watch.scanners.length === 0) continue
    const rest = { ...watch, files: watch.reach.named, scanners: [], pieces: [], isSlow: false }
    calls.watches.set(id, rest)
    tellLater(
      $,
      calls,
      watch.call,
      apart($, () => measure($, calls, watch, rest)),
    )
  }
}
