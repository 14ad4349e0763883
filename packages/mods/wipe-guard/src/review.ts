// After a command: keeps and announces what it wiped unforeseen.
import type { Report } from '@modyard/changes'
import { gitCallOf } from '@modyard/git'
import { commandOf, type Host } from '@modyard/kit'
import { type Line, writesOf } from '@modyard/shell'
import { type Memo, readTexts, saveFiles, type Versions } from '@modyard/snapshots'

import { droppedRefs, ignoredWipes, reportedWipes, type TextsOf } from './aftermath.js'
import type { Context } from './context.js'
import { copyOf } from './copies.js'
import { isDatabase, isPrecious } from './disposable.js'
import { usersRefs } from './losses.js'
import { labelOf, wipeNotice } from './messages.js'
import type { Ref } from './ref-stakes.js'
import { type Stakes, stakesOf } from './stakes.js'

export type Reviewer = {
  /** Notes how things stand, just before the command runs. */
  begin: (id: string, line: Line, foreseen: Stakes) => Promise<void>
  /** Gives a note for the model, where the user's work went. */
  review: (report: Report) => Promise<string | undefined>
}

/** A command that is running, or was lately. What is `accounted` for has its copy already. */
type Run = { accounted: Set<string>; ignored: Versions; refs: Ref[]; isStashing: boolean }

const MOST_RUNS = 200

export function usesStash(line: Line): boolean {
  return line.invocations.some(each => gitCallOf(each)?.subcommand === 'stash')
}

export function createReviewer($: Host, { mod, store, authors, here, keep }: Context): Reviewer {
  const runs = new Map<string, Run>()
  const memo: Memo = new Map()
  const textsOf: TextsOf = async versions => readTexts($, await store(), versions)
  const save = async (paths: string[]): Promise<Versions> =>
    paths.length > 0 ? saveFiles($, await store(), paths, { memo }) : new Map()

  async function begin(id: string, line: Line, { files, refs }: Stakes): Promise<void> {
    const accounted = new Set([...files.map(({ path }) => path), ...refs.map(ref => ref.id)])
    const isStashing = usesStash(line)
    const run: Run = { accounted, ignored: new Map(), refs: [], isStashing }
    runs.set(id, run)
    if (runs.size > MOST_RUNS) runs.delete(runs.keys().next().value ?? '')
    if (writesOf(line).isComplete) return
    const { watch } = await here()
    const [ignored, all] = await Promise.all([watch.ignored().then(save), watch.refs()])
    // A stash that the line pops is not lost, whatever then happens to its files.
    Object.assign(run, { ignored, refs: all.filter(({ kind }) => !isStashing || kind !== 'stash') })
  }

  async function review(report: Report): Promise<string | undefined> {
    const { call, changes } = report
    const run = runs.get(call.tool_use_id)
    if (!run) {
      authors.note(changes)
      return undefined
    }
    const { ports, watch } = await here()
    const { accounted } = run
    const named = new Set(changes.flatMap(({ path, from = path }) => [path, from]))
    const unnamed = new Map(
      [...run.ignored].filter(([path]) => !named.has(path) && !accounted.has(path)),
    )
    const watched = run.refs.filter(({ id }) => !accounted.has(id))
    const [reported, ignored, refs] = await Promise.all([
      reportedWipes(ports, report, accounted, textsOf),
      save([...unnamed.keys()]).then(now => ignoredWipes(unnamed, now, textsOf)),
      watched.length > 0 ? watch.refs().then(now => droppedRefs(ports, watched, now)) : [],
    ])
    // A file that each test run changes is copied as the user left it, and not again.
    const wipes = [...reported, ...ignored].filter(({ path, version, isSpare }) => {
      const mtimeMs = Number(version.stamp?.split(':')[1])
      const mayBeMade = isDatabase(path) || !isPrecious(path)
      return !(isSpare && authors.madeInCommand({ path, mtimeMs, isTracked: false, mayBeMade }))
    })
    const lost = new Map(
      wipes.flatMap(({ path, version, isSpare }) => (isSpare ? [] : [[path, version.id] as const])),
    )
    const made = await authors.madeAmong(ports, lost)
    const theirRefs = await usersRefs(ports, refs, authors)
    // A file that comes back from a stash is not new, and stays whose it was.
    authors.note(
      changes.filter(({ before }) => before || !run.isStashing),
      new Set(lost.keys()),
    )
    if (wipes.length + refs.length === 0) return undefined

    // A command in the background is reported more than once.
    for (const key of [...wipes.map(({ path }) => path), ...refs.map(({ id }) => id)])
      accounted.add(key)
    const command = commandOf(call)?.command ?? ''
    const copy = await copyOf($, await store(), stakesOf({ refs }))
    const files = Object.fromEntries(wipes.map(({ path, version }) => [path, version]))
    await keep(command, { ...copy, files: { ...copy.files, ...files } })
    const theirs = [...lost.keys()].filter(path => !made.has(path))
    if (theirs.length + theirRefs.length === 0) return undefined
    const notice = wipeNotice(ports.places, theirs, theirRefs, labelOf(command))
    $.ui.log(notice)
    await mod.log('flagged', notice)
    return `wipe-guard: ${notice} Tell the user now. Only they can run /restore; do not write these files anew.`
  }

  return { begin, review }
}
