// After a command: keeps and announces what it wiped unforeseen.
import type { Report } from '@modyard/changes'
import { gitCallOf } from '@modyard/git'
import { commandOf, type Host } from '@modyard/kit'
import type { Line } from '@modyard/shell'
import { readTexts, sizesOf, type Version } from '@modyard/snapshots'

import {
  type Change,
  droppedRefs,
  ignoredWipes,
  reportedWipes,
  type TextsOf,
  timeOf,
  type Wipe,
} from './aftermath.js'
import { watchUncommitted } from './background.js'
import type { Context, Here } from './context.js'
import { copyOf } from './copies.js'
import { isDatabase, isPrecious } from './disposable.js'
import type { Since } from './ignored-watch.js'
import { usersRefs } from './losses.js'
import { labelOf, unknownNotice, wipeNotice } from './messages.js'
import type { Ref } from './ref-stakes.js'
import { type Stakes, stakesOf } from './stakes.js'

export type Reviewer = {
  /** Hears of a command that is about to run, and of what is already copied for it. */
  expect: (id: string, here: Here, line: Line, foreseen: Stakes) => Pick<Run, 'startedAt'>
  /** Notes how the ignored files, the branches and the stashes stand. */
  begin: (call: Report['call'], tops: readonly string[]) => Promise<void>
  /** Gives a note for the model, where the user's work went. */
  review: (report: Report) => Promise<string | undefined>
}

/** A command that is running, or was lately. What is `accounted` for has its copy already. */
type Run = {
  here: Here
  accounted: Set<string>
  /** The files that the line itself removes or overwrites. */
  discarded: string[]
  /** After the permission prompt, where that is known. */
  startedAt: number
  since?: Since | undefined
  /** For a command in the background, from its first report on. */
  rest?: { at: number; changes: () => Promise<Change[]> }
  refs: Ref[]
  isStashing: boolean
  usesGit: boolean
  /** The strings in the scripts that the line spells out, as after `python -c`. */
  strings: string[]
}

const MOST_RUNS = 200
/** What runs on for longer after its turn is a server, and what has gone meanwhile is the user's doing. */
const SERVER_MS = 10 * 60_000

/** A file that has only moved, into or out of what git ignores, is not gone. */
async function sparingMoved(wipes: Wipe[], { changes }: Report, since?: Since): Promise<Wipe[]> {
  if (wipes.every(({ isSpare }) => isSpare)) return wipes
  const arrivals = [
    ...changes.flatMap(({ before, after }) => (before ? [] : [after])),
    ...((await since?.arrivals()) ?? []),
  ]
  const ids = new Set(arrivals.flatMap(version => version?.id ?? []))
  // One with no copy is known by its size and time, which a move keeps. Files from one archive
  // may share both, so as many must have come as have gone.
  const come = Map.groupBy(arrivals, version => version?.stamp)
  const uncopied = Map.groupBy(
    arrivals.filter(version => !version?.id),
    version => version?.stamp,
  )
  const gone = Map.groupBy(wipes, ({ version }) => version.stamp)
  function isMoved({ id, stamp = '' }: Version): boolean {
    if (id && ids.has(id)) return true
    const alike = (id ? uncopied : come).get(stamp) ?? []
    return alike.length >= (gone.get(stamp)?.length ?? 1)
  }
  return wipes.map(wipe =>
    isMoved(wipe.version) ? { ...wipe, isSpare: true, isUnknown: false } : wipe,
  )
}

export function usesStash(line: Line): boolean {
  return line.invocations.some(each => gitCallOf(each)?.subcommand === 'stash')
}

export function createReviewer($: Host, { mod, store, authors, keep }: Context): Reviewer {
  const runs = new Map<string, Run>()
  /** A server may change one of these during every command, so each is told of once. */
  const toldUnknown = new Set<string>()
  const textsOf: TextsOf = async versions => readTexts($, await store(), versions)

  /** A command that runs meanwhile, such as a server, is not blamed for these either. */
  function account(own: Run, keys: string[]): void {
    for (const run of runs.values())
      if (run === own || run.since) for (const key of keys) run.accounted.add(key)
  }

  function expect(id: string, here: Here, line: Line, { files, refs }: Stakes): Run {
    const run: Run = {
      here,
      accounted: new Set(),
      discarded: files.flatMap(({ path, isSpare, isEmptied }) =>
        isSpare || isEmptied ? [] : path,
      ),
      startedAt: Date.now(),
      refs: [],
      isStashing: usesStash(line),
      usesGit: line.invocations.some(each => gitCallOf(each)),
      strings: line.invocations
        .flatMap(({ args, stdin = '' }) => [...args, stdin])
        .flatMap(text => text.match(/(?<=['"](?:\.\/)?)[\w@/][^\s'"]{0,300}(?=['"])/g) ?? []),
    }
    runs.set(id, run)
    account(run, [...files.map(({ path }) => path), ...refs.map(ref => ref.id)])
    if (runs.size > MOST_RUNS) runs.delete(runs.keys().next().value ?? '')
    return run
  }

  const begin: Reviewer['begin'] = async (call, tops) => {
    const run = runs.get(call.tool_use_id)
    if (!run) return
    run.startedAt = Date.now()
    const { ignored, refs } = run.here
    const [since, all] = await Promise.all([ignored.begin(tops), refs()])
    run.since = since
    // A stash that the line pops is not lost, whatever then happens to its files.
    run.refs = all.filter(({ kind }) => !run.isStashing || kind !== 'stash')
  }

  async function review(report: Report): Promise<string | undefined> {
    const { call, changes } = report
    const run = runs.get(call.tool_use_id)
    const named = new Set([
      ...changes.flatMap(({ path, from = path }) => [path, from]),
      ...report.checkedOut,
    ])
    for (const other of runs.values())
      if (other !== run && other.rest && other.since)
        for (const path of named) other.accounted.add(path)
    if (!run) {
      authors.note(changes)
      return undefined
    }
    const { ports, refs: refsNow } = run.here
    const { accounted, since, rest } = run
    // A command in the background may be reported twice: when the turn ends, and when it does.
    if (report.isLate && since && !rest)
      run.rest = { at: Date.now(), changes: await watchUncommitted($, ports, await store()) }
    else run.since = undefined
    const later = (await rest?.changes())?.filter(({ path }) => !named.has(path)) ?? []
    const watched = run.refs.filter(({ id }) => !accounted.has(id))
    const [reported, ignored, refs] = await Promise.all([
      reportedWipes(ports, { ...report, changes: [...changes, ...later] }, accounted, textsOf),
      since?.changes().then(pairs =>
        ignoredWipes(
          ports,
          pairs.filter(({ path }) => !named.has(path) && !accounted.has(path)),
          textsOf,
          run.isStashing,
        ),
      ) ?? [],
      watched.length > 0
        ? refsNow().then(now =>
            droppedRefs(ports, watched, now, !run.usesGit && report.checkedOut.length > 0),
          )
        : [],
    ])
    // A file that each test run changes is copied as the user left it, and not again.
    const wipes = (await sparingMoved([...reported, ...ignored], report, since)).filter(
      ({ path, version, isSpare }) => {
        const mtimeMs = timeOf(version)
        const mayBeMade = isDatabase(path) || !isPrecious(path)
        return !(isSpare && authors.madeInCommand({ path, mtimeMs, isTracked: false, mayBeMade }))
      },
    )
    const lost = wipes.flatMap(({ path, isSpare }) => (isSpare ? [] : path))
    // What is moved over a file is still whose it was.
    const movedTo = new Set(changes.flatMap(({ path, from }) => (from ? path : [])))
    const cleared = [...lost, ...run.discarded.filter(path => !movedTo.has(path))]
    run.here.ignored.noteWiped(cleared)
    // A scan also gives an id to a file that was too much for it to keep.
    const ids = wipes.flatMap(({ version }) => version.id ?? [])
    const held = await sizesOf($, await store(), ids)
    const copied = wipes.filter(({ version }) => held.has(version.id ?? ''))
    const [made, theirRefs] = await Promise.all([
      authors.madeAmong(
        ports,
        new Map(
          copied.flatMap(({ path, version, isSpare }) =>
            isSpare ? [] : [[path, version.id] as const],
          ),
        ),
      ),
      usersRefs(ports, refs, authors),
    ])
    for (const { path, isMade } of copied) if (isMade) made.add(path)
    const isSpelt = (path: string): boolean =>
      !report.isLate && run.strings.some(text => path === text || path.endsWith(`/${text}`))
    // A file that comes back from a stash is not new, and stays whose it was.
    authors.note(
      changes
        .filter(({ before }) => before || !run.isStashing)
        .map(({ path, from, before, after, isBrought, author }) => ({
          path,
          from,
          before,
          after,
          isBrought,
          author: isSpelt(path) ? 'claude' : author,
        })),
      new Set(cleared),
    )
    if (wipes.length + refs.length === 0) return undefined

    account(run, [...wipes.map(({ path }) => path), ...refs.map(({ id }) => id)])
    const command = commandOf(call)?.command ?? ''
    const copy = await copyOf($, await store(), stakesOf({ refs }))
    const files = Object.fromEntries(copied.map(({ path, version }) => [path, version]))
    const theirs = lost.filter(path => !made.has(path))
    const isServer = rest !== undefined && Date.now() - rest.at > SERVER_MS
    const isQuiet = isServer || theirs.length + theirRefs.length === 0
    await keep(command, { ...copy, files: { ...copy.files, ...files }, isQuiet })
    const uncopied = theirs.filter(path => !Object.hasOwn(files, path))
    const unknown = wipes.flatMap(({ path, isUnknown }) =>
      isUnknown && !isServer && !Object.hasOwn(files, path) && !toldUnknown.has(path) ? path : [],
    )
    for (const path of unknown) toldUnknown.add(path)
    const notice = [
      isQuiet ? [] : wipeNotice(ports.places, theirs, uncopied, theirRefs, labelOf(command)),
      unknown.length > 0 ? unknownNotice(ports.places, unknown, labelOf(command)) : [],
    ]
      .flat()
      .join(' ')
    if (!notice) return undefined
    $.ui.log(notice)
    await mod.log('flagged', notice)
    const advice = isQuiet
      ? 'Tell the user, unless that was meant.'
      : 'Tell the user now. Do not write these files anew; only the user can run /restore.'
    return `wipe-guard: ${notice} ${advice}`
  }

  return { expect, begin, review }
}
