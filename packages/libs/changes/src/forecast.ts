import { editedPathOf, type Host, mapInBatches, nameOf } from '@modyard/kit'
import { type Line, writesOf } from '@modyard/shell'
import { listFolder, type Store } from '@modyard/snapshots'
import type { ToolCallInput } from 'claude-code'

import { GENERATED } from './generated.js'
import { asOnDisk } from './spelling.js'
import { editedFileOf, ownPathOf, type Target, targetsOf, writingLineOf } from './targets.js'

export type Forecast = {
  /** Spelt as a change will spell them. A moved file is here once, by its new name. */
  files: readonly string[]
  /** Those of `files` that are moved there, each with where it is now. */
  moves: ReadonlyMap<string, string>
  /** False if the call may change other files too. */
  isComplete: boolean
}

/** A forecast, with what it takes to watch the call. */
export type Reach = Forecast & {
  /** Every path that the call names, whether or not it is expected to change. */
  named: ReadonlySet<string>
  /** Looking at `named` is not enough. */
  needsScan: boolean
  /** Files that are copied from one that stays. */
  copies?: ReadonlySet<string>
  /** Files that the line edits or fills in one go, as opposed to with a program's output. */
  edited?: readonly string[]
  line?: Line
}

/** `files` is `undefined` where only running the line will tell. `sources` are theirs, for a copy or a move. */
type Expansion = { files: string[] | undefined; sources?: string[]; isLeftToScan?: boolean }

/** With a store, git lists the names that the host cannot read. */
type StoreOpener = () => Promise<Store>

const MAX_NAMED_FILES = 60_000

async function expandFolder($: Host, folder: string, store?: StoreOpener): Promise<Expansion> {
  const isGenerated = GENERATED.has(nameOf(folder))
  if (isGenerated || (await $.fs.exists(`${folder}/CACHEDIR.TAG`)))
    return { files: [], isLeftToScan: true }
  const skips = (name: string): boolean => GENERATED.has(name)
  const { files, isComplete } = await listFolder($, folder, {
    maxFiles: MAX_NAMED_FILES,
    skips,
    store: await store?.(),
  })
  return { files: isComplete ? files : undefined }
}

async function expand(
  $: Host,
  { write, realPath, kind }: Target,
  store?: StoreOpener,
): Promise<Expansion> {
  if (write.from) {
    const from = await asOnDisk($, await ownPathOf($, write.from))
    const source = await $.fs.stat(from).catch(() => undefined)
    if (source?.kind !== 'dir' || source.isLink || !write.isTree) {
      // A source that the line has yet to make may be a folder.
      const isLeftToScan = write.isTree && (!source || source.kind === 'dir')
      return { files: [realPath], sources: [from], isLeftToScan }
    }
    const { files: sources, isLeftToScan } = await expandFolder($, from, store)
    return {
      files: sources?.map(file => realPath + file.slice(from.length)),
      sources,
      isLeftToScan,
    }
  }
  if (kind === 'dir' && write.isTree)
    return write.kind === 'remove' ? expandFolder($, realPath, store) : { files: undefined }
  if (kind === 'absent' && (write.kind === 'remove' || write.kind === 'edit'))
    return { files: [], isLeftToScan: write.kind === 'edit' && write.isTree }
  const leavesText = write.kind === 'append' && write.text === ''
  return { files: kind === 'absent' || (kind === 'file' && !leavesText) ? [realPath] : [] }
}

async function reachOfLine($: Host, line: Line, store?: StoreOpener): Promise<Reach> {
  const { writes, isComplete: isKnown } = writesOf(line)
  const targets = await targetsOf($, writes)
  const found = await mapInBatches(targets, target => expand($, target, store))
  const removed = new Set(
    found.flatMap(({ files = [] }, n) => (targets[n]?.write.kind === 'remove' ? files : [])),
  )
  const moves = new Map<string, string>()
  for (const { files = [], sources = [] } of found) {
    for (const [n, file] of files.entries())
      if (removed.delete(sources[n] ?? '')) moves.set(file, sources[n] ?? '')
  }
  const all = new Set(found.flatMap(({ files = [] }) => files))
  const spelt = targets.flatMap(({ write, path, realPath, kind }) => {
    if (kind === 'dir' || (kind === 'other' && path === realPath)) return []
    // The line may make a folder of a target that is not there yet.
    const inside = kind === 'absent' && write.inside ? [`${path}/${write.inside}`] : []
    return [path, realPath, ...inside]
  })
  const edited = [...Map.groupBy(targets, ({ realPath }) => realPath)].flatMap(([file, own]) =>
    own.every(({ write }) => write.kind === 'edit' || write.text) && all.has(file) ? file : [],
  )
  const isComplete = isKnown && found.every(({ files }) => files)
  return {
    files: [...all.difference(new Set(moves.values()).difference(new Set(moves.keys())))],
    moves,
    isComplete,
    named: all.union(new Set(spelt)),
    needsScan: !isComplete || found.some(({ isLeftToScan }) => isLeftToScan),
    copies: new Set(found.flatMap(({ files = [], sources }) => (sources ? files : []))),
    edited,
    line,
  }
}

/** `undefined` for a call that writes no file, about which it asks the host nothing. */
export async function reachOf(
  $: Host,
  call: ToolCallInput,
  store?: StoreOpener,
): Promise<Reach | undefined> {
  const path = editedPathOf(call)
  if (!path && !call.tool.startsWith('mcp__')) {
    const line = await writingLineOf($, call)
    return line && reachOfLine($, line, store)
  }
  const files = path ? [await editedFileOf($, call, path)] : []
  const isComplete = files.length > 0
  return { files, moves: new Map(), isComplete, named: new Set(files), needsScan: !isComplete }
}
