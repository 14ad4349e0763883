// One command, from its judgement to what is said after it.
import type { Report } from '@modyard/changes'
import {
  type BaseMod,
  type CommandCall,
  commandOf,
  counted,
  type GuardedCall,
  type Host,
  messageOf,
  placesOf,
  readText,
  refusal,
  type Verdict,
  withNote,
} from '@modyard/kit'
import { isReadOnly, readLine, writesOf } from '@modyard/shell'
import { addPoint, type Memo, saveFiles, type Store, type Version } from '@modyard/snapshots'
import type { ToolCallResult } from 'claude-code'

import { goneAmong, ignoredWork, wipedAmong } from './aftermath.js'
import { assess } from './assess.js'
import type { Authors } from './authors.js'
import { type Copy, copyOf } from './copies.js'
import type { Irreversible } from './irreversible.js'
import { lossesOf } from './losses.js'
import { labelOf, listedFiles, questionFor, wipeNotice } from './messages.js'
import { type Ports, portsOf } from './ports.js'
import { readActs } from './reading.js'
import type { Stakes } from './stakes.js'

export type Context = {
  mod: Pick<BaseMod, 'name' | 'project' | 'log' | 'fault'>
  store: () => Promise<Store>
  authors: Authors
  rows: readonly Irreversible[]
}

export type Guard = {
  judge: (call: CommandCall & GuardedCall) => Promise<Verdict>
  /** Gives a note for the model, where work went unforeseen. */
  review: (report: Report) => Promise<string | undefined>
}

/** A command that is running, or was lately. `foreseen` are the files that it was known to discard. */
type Run = { foreseen: Set<string>; ignored: Map<string, Version | undefined> }

/** How long the list of ignored files is trusted. */
const LIST_MS = 120_000
const MOST_RUNS = 50

export function createGuard($: Host, { mod, store, authors, rows }: Context): Guard {
  const runs = new Map<string, Run>()
  const memo: Memo = new Map()
  let known: { root: string; ports: Ports } | undefined
  let watched: { at: number; paths: Promise<string[]> } | undefined

  async function portsHere(): Promise<Ports> {
    const { root } = await mod.project()
    if (known?.root !== root)
      [known, watched] = [{ root, ports: await portsOf($, await placesOf($, root)) }, undefined]
    return known.ports
  }

  async function keep(label: string, copy: Partial<Copy> & Pick<Copy, 'files'>): Promise<void> {
    const paths = Object.keys(copy.files).filter(path => !copy.packs?.[path])
    const count = paths.length + (copy.refs?.length ?? 0)
    if (count === 0) return
    await addPoint($, await store(), { ...copy, project: (await mod.project()).id, label })
    const names = [
      listedFiles((await portsHere()).places, paths),
      ...(copy.refs ?? []).map(({ name }) => name),
    ]
    await mod.log('saved', `${names.filter(Boolean).join(', ')}, before: ${label}`)
  }

  /** Gives the refusal, where work that was promised a copy has none. */
  async function saveFirst(
    command: string,
    stakes: Stakes,
    isFinal: boolean,
  ): Promise<string | undefined> {
    if (stakes.files.length + stakes.refs.length === 0) return undefined
    try {
      const copy = await copyOf($, await store(), stakes)
      await keep(labelOf(command), copy)
      if (copy.missed.length === 0 || isFinal) return undefined
      throw new Error(
        `${counted(copy.missed.length, 'file')} cannot be read, such as ${copy.missed[0]}`,
      )
    } catch (error) {
      if (isFinal) return undefined
      const text = `not run, as no copy could be kept of what it discards. Leave it for the user to run. The reason: ${messageOf(error)}`
      await mod.log('stopped', text)
      return text
    }
  }

  /** Reports leave out ignored files, so those that are work are saved before a command of unknown reach. */
  async function saveIgnored(ports: Ports): Promise<Run['ignored']> {
    if (!watched || Date.now() - watched.at > LIST_MS)
      watched = { at: Date.now(), paths: ignoredWork(ports, ports.places.root) }
    const paths = await watched.paths
    return paths.length > 0 ? saveFiles($, await store(), paths, { memo }) : new Map()
  }

  async function idsOf(paths: string[]): Promise<Map<string, string>> {
    const versions =
      paths.length > 0
        ? await saveFiles($, await store(), paths, { keeps: false, withModes: false })
        : []
    return new Map([...versions].map(([path, version]) => [path, version?.id ?? '']))
  }

  async function judge(call: CommandCall & GuardedCall): Promise<Verdict> {
    const { command, dialect, input } = call
    const line = readLine(command, { dialect })
    if (isReadOnly(line)) return undefined
    const [ports, cwd] = await Promise.all([portsHere(), call.cwd()])
    const reader = { ports, rows, read: (path: string) => readText($, path).catch(() => undefined) }
    const stakes = await assess(
      ports,
      await readActs(reader, call, ports.places.paths.normalize(cwd)),
    )
    const losses = await lossesOf(ports, stakes, authors, idsOf)
    const isLoss = losses.files.length + losses.refs.length + losses.final.length > 0

    async function around(run: () => Promise<ToolCallResult>): Promise<ToolCallResult> {
      const refused = await saveFirst(command, stakes, losses.final.length > 0)
      if (refused) return refusal(mod.name, refused)
      const ignored = writesOf(line).isComplete
        ? undefined
        : await saveIgnored(ports).catch(mod.fault)
      const since = Date.now()
      runs.set(input.tool_use_id, {
        foreseen: new Set(stakes.files.map(({ path }) => path)),
        ignored: ignored ?? new Map(),
      })
      if (runs.size > MOST_RUNS) runs.delete(runs.keys().next().value ?? '')
      const result = await run().finally(() => authors.noteCommand([since, Date.now()]))
      return withNote(
        result,
        isLoss && losses.final.length === 0
          ? 'wipe-guard kept a copy first: the user can get it back with /restore.'
          : undefined,
      )
    }
    return { ask: isLoss ? questionFor(ports.places, losses) : undefined, around }
  }

  async function review(report: Report): Promise<string | undefined> {
    const { call, changes } = report
    const run = runs.get(call.tool_use_id)
    const ports = run && (await portsHere())
    const found = ports
      ? await Promise.all([wipedAmong(ports, report, run.foreseen), goneAmong(ports, run.ignored)])
      : []
    const moved = new Set(changes.map(({ from }) => from))
    const wiped = found.flat().filter(([path]) => !run?.foreseen.has(path) && !moved.has(path))
    const made =
      ports && (await authors.madeAmong(ports, new Map(wiped.map(([path, { id }]) => [path, id]))))
    const users = wiped.map(([path]) => path).filter(path => !made?.has(path))
    authors.note(changes)
    if (!ports || wiped.length === 0) return undefined

    for (const [path] of wiped) run.foreseen.add(path)
    const label = labelOf(commandOf(call)?.command ?? '')
    await keep(label, { files: Object.fromEntries(wiped) })
    if (users.length === 0) return undefined
    const notice = wipeNotice(ports.places, users, label)
    $.ui.log(notice)
    await mod.log('flagged', notice)
    return `wipe-guard: ${notice} Tell the user now. Only they can run /restore; do not write these files anew.`
  }

  return { judge, review }
}
