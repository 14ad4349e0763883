import { type Host, mapInBatches, messageOf, stampOf, unlessMissing } from '@modyard/kit'

import { listFolder, removeFolder } from './folders.js'
import { setModes } from './modes.js'
import { indexLine, quoteName, rootOf, upFrom } from './names.js'
import { appendRecord, folderOf, keyOf, listRecords, readRecord } from './records.js'
import { saveFiles } from './save.js'
import { gitOnFiles, type Store } from './store.js'
import { type Obstacle, type Plan, planSwaps, type Swap } from './swaps.js'
import { isSameVersion } from './version.js'

/** On disk while files are being swapped. `drafts` are the new files and whole folders, each written beside its place, and `folders` the new ones that others may read. */
type Journal = { swaps: readonly Swap[]; drafts: string[]; folders: string[] }

type Job = { key: string; swaps: readonly Swap[] }

type Ground = Map<string, { missing: string[]; standing: string }>

const WHOLE_FROM = 100
const INDEX_INFO = ['update-index', '--index-info']

/** The host moves only regular files, and opens only names in UTF-8. Git does the rest, in place. */
function needsGit({ path, to }: Swap): boolean {
  return to?.isLink === true || !path.isWellFormed()
}

async function checkOut($: Host, store: Store, swaps: readonly Swap[]): Promise<void> {
  for (const [root, held] of Map.groupBy(swaps, ({ path }) => rootOf(path))) {
    const lines = held.map(({ path, to }) => indexLine(path.slice(root.length), to)).join('')
    await gitOnFiles($, store, root, [
      [INDEX_INFO, lines],
      [['checkout-index', '--all', '--force']],
    ])
  }
}

/** Throws if the file was saved again since it was checked. */
async function standingOf($: Host, { path, from }: Swap): Promise<number> {
  const stat = await unlessMissing($.fs.stat(path))
  const isSame = stat
    ? stat.isLink === Boolean(from?.isLink) &&
      (stat.isLink || (from ? stampOf(stat) === from.stamp : stat.kind === 'dir'))
    : !from
  if (!isSame) throw new Error(`${path} changed just then`)
  return stat?.version ?? 0
}

/** Waits for every job, so that none is still writing when a failure is rolled back. */
async function eachOf<T>(items: readonly T[], job: (item: T) => Promise<unknown>): Promise<void> {
  const errors: unknown[] = []
  await mapInBatches(items, async item => errors.length || job(item).catch(no => errors.push(no)))
  if (errors.length > 0) throw errors[0]
}

async function removeAll($: Host, store: Store, swaps: readonly Swap[]): Promise<void> {
  await eachOf(
    swaps.filter(swap => !needsGit(swap)),
    async swap => {
      const { isDeleted } = await $.fs.remove(swap.path, { ifVersion: await standingOf($, swap) })
      if (!isDeleted) throw new Error(`${swap.path} changed just then`)
    },
  )
  for (const [root, held] of Map.groupBy(swaps.filter(needsGit), ({ path }) => rootOf(path))) {
    const lines = held.map(({ path, from }) => indexLine(path.slice(root.length), from)).join('')
    const names = held.map(({ path }) => `${quoteName(path.slice(root.length))}\n`).join('')
    const remove = ['--literal-pathspecs', 'rm', '-qf', '--pathspec-from-file=-']
    await gitOnFiles($, store, root, [
      [INDEX_INFO, lines],
      [remove, names],
    ])
  }
}

/** Removes each of these folders that is empty, and then those above it that are. */
async function pruneFolders($: Host, folders: Iterable<string>): Promise<void> {
  const deepestFirst = [...new Set([...folders].flatMap(upFrom))].sort().reverse()
  for (const folder of deepestFirst) {
    const stat = await unlessMissing($.fs.stat(folder))
    if (
      stat?.kind === 'dir' &&
      !stat.isLink &&
      (await $.fs.list(folder).catch(() => [0])).length === 0
    )
      await $.fs.remove(folder)
  }
}

/** For each of the files' folders, those to be made, and the nearest one that stays. */
async function groundOf($: Host, store: Store, { writes }: Plan): Promise<Ground> {
  const folders = new Set(writes.map(({ path }) => store.paths.dirname(path)))
  const found = await mapInBatches([...folders], async folder => {
    const missing: string[] = []
    for (const step of upFrom(folder)) {
      const stat = await unlessMissing($.fs.stat(step, { resolve: true }))
      if (stat?.kind === 'dir' && store.paths.normalize(stat.realPath ?? '') === step)
        return [folder, { missing, standing: step }] as const
      missing.push(step)
    }
    return [folder, { missing, standing: rootOf(folder).slice(0, -1) }] as const
  })
  return new Map(found)
}

/** The host makes folders private, which is right only for those that hold private files alone. */
function openFolders($: Host, folders: readonly string[]): Promise<void> {
  return setModes(
    $,
    folders.map(folder => [folder, 0o755] as const),
  )
}

/** The new folders that hold many files, all plain and none private. The host moves files one by one, and slowly. */
function wholeFoldersOf(
  store: Store,
  { writes, clearing }: Plan,
  ground: Ground,
): Map<string, Swap[]> {
  const byFolder = Map.groupBy(
    writes,
    ({ path }) => ground.get(store.paths.dirname(path))?.missing.at(-1) ?? '',
  )
  return new Map(
    [...byFolder].filter(
      ([folder, held]) =>
        folder &&
        clearing.length === 0 &&
        held.length >= WHOLE_FROM &&
        held.every(swap => !needsGit(swap) && !swap.source && (swap.to.mode ?? 0o644) & 0o044),
    ),
  )
}

/** Moves a drafted folder into its place in one step. Git moves only one of which it knows a file. */
async function moveFolder(
  $: Host,
  store: Store,
  draft: string,
  folder: string,
  { path, to }: Swap,
): Promise<void> {
  if (await $.fs.exists(folder)) throw new Error(`${folder} changed just then`)
  const root = rootOf(folder)
  const [from, place] = [draft.slice(root.length), folder.slice(root.length)]
  await gitOnFiles($, store, root, [
    [INDEX_INFO, indexLine(from + path.slice(folder.length), to)],
    [['mv', '--', from, place]],
  ])
}

async function carryOut($: Host, store: Store, plan: Plan, { key, swaps }: Job): Promise<void> {
  const { dirname } = store.paths
  const ground = await groundOf($, store, plan)
  const byHost = plan.writes.filter(swap => !needsGit(swap))
  const copied = byHost.filter(({ source }) => !source)
  const mark = crypto.randomUUID().slice(0, 8)
  const drafts = new Map(
    copied.map(({ path }, n) => [
      path,
      `${ground.get(dirname(path))?.standing}/.modyard-${mark}-${n}`,
    ]),
  )
  const whole = [...wholeFoldersOf(store, plan, ground)].map(([folder, held]) => {
    const draft = drafts.get(held[0]!.path)!
    for (const { path } of held) drafts.set(path, draft + path.slice(folder.length))
    return { draft, folder, held }
  })
  const inWhole = new Set(whole.flatMap(({ held }) => held))
  const draftOf = (path: string): string => drafts.get(path) ?? ''
  const shared = byHost.filter(({ to }) => (to.mode ?? 0o644) & 0o044)
  const folders = [
    ...new Set(shared.flatMap(({ path }) => ground.get(dirname(path))?.missing ?? [])),
  ]
  await appendRecord($, store, key, {
    swaps,
    drafts: [...new Set(drafts.values().flatMap(upFrom))].filter(step =>
      step.includes(`/.modyard-${mark}-`),
    ),
    folders,
  } satisfies Journal)

  await checkOut(
    $,
    store,
    copied.map(({ path, to }) => ({ path: draftOf(path), to })),
  )
  await setModes(
    $,
    copied.flatMap(({ path, from, to }) => {
      const mode = to.mode ?? from?.mode
      return mode === undefined ? [] : [[draftOf(path), mode] as const]
    }),
  )

  await removeAll($, store, plan.clearing)
  for (const { draft, folder, held } of whole) await moveFolder($, store, draft, folder, held[0]!)
  await eachOf(
    byHost.filter(swap => !inWhole.has(swap)),
    async swap => {
      const { path, from, source } = swap
      const ifVersion = await standingOf($, swap)
      if (from?.isLink) await $.fs.remove(path, { ifVersion })
      else if (!from && ifVersion > 0)
        for (const folder of (await listFolder($, path)).folders.reverse())
          await $.fs.remove(folder)
      await $.fs.rename(source ?? draftOf(path), path)
    },
  )
  await checkOut($, store, plan.writes.filter(needsGit))

  await openFolders($, folders)
  await removeAll($, store, plan.removals)

  // Where a folder comes back, the one that took its place goes.
  const sources = plan.writes.flatMap(({ source }) => source ?? [])
  const left = [...sources, ...[...plan.clearing, ...plan.removals].map(({ path }) => path)]
  if (ground.values().some(({ missing }) => missing.length > 0))
    await pruneFolders($, left.map(dirname))
}

/** `isDone`: every draft has been moved into its place. */
async function closeJournal($: Host, store: Store, key: string, isDone = false): Promise<void> {
  const journals = isDone ? [] : await readRecord<Journal>($, store, key)
  const drafts = journals.flatMap(journal => journal.drafts)
  // What is in a drafted folder goes before it.
  for (const draft of drafts.sort().reverse()) await unlessMissing($.fs.remove(draft))
  await removeFolder($, folderOf(store, key))
}

async function planOf($: Host, store: Store, swaps: readonly Swap[]): ReturnType<typeof planSwaps> {
  const files = swaps.map(({ path }) => path)
  return planSwaps($, store, swaps, await saveFiles($, store, files))
}

/** Takes back the swaps that were made, and no others. */
async function rollBack($: Host, store: Store, { key, swaps }: Job): Promise<void> {
  const now = await saveFiles(
    $,
    store,
    swaps.map(({ path }) => path),
  )
  const targets = new Map(swaps.map(({ path, source }) => [source, path]))
  const back = swaps
    .filter(({ path, to }) => isSameVersion(now.get(path), to))
    .map(({ path, from, to }) => ({ path, from: to, to: from, source: targets.get(path) }))
  const plan = await planSwaps($, store, back, now)
  if (plan.obstacles[0]) throw new Error(`${plan.obstacles[0].path} is ${plan.obstacles[0].reason}`)
  await carryOut($, store, plan, { key, swaps: back })
}

export type RestoreOptions = {
  /** The project whose next session finishes the work, if this one is killed. */
  project: string
  /** Runs once every check has passed, before any file is touched. A throw stops the restore. */
  onReady?: (swaps: readonly Swap[]) => unknown
}

async function prefixOf(project: string): Promise<string> {
  return `restoring-${await keyOf(project)}-`
}

/**
 * Makes all of the swaps or none, and saves what they replace first. It gives the obstacles, if
 * there are any, and throws if the disk fails it.
 */
export async function restoreFiles(
  $: Host,
  store: Store,
  wanted: readonly Swap[],
  { project, onReady }: RestoreOptions,
): Promise<Obstacle[]> {
  const plan = await planOf($, store, wanted)
  if (plan.obstacles.length > 0 || plan.swaps.length === 0) return plan.obstacles
  const job = { key: (await prefixOf(project)) + crypto.randomUUID(), swaps: plan.swaps }
  await onReady?.(plan.swaps)
  let isDone = false
  try {
    await carryOut($, store, plan, job)
    isDone = true
    return []
  } catch (error) {
    await rollBack($, store, job).catch((second: unknown) => {
      const why = `${messageOf(error)}; ${messageOf(second)}`
      throw new Error(
        `It stopped part way (${why}). Each file is whole, and what it held is saved.`,
      )
    })
    throw new Error(`No file was changed: ${messageOf(error)}`)
  } finally {
    await closeJournal($, store, job.key, isDone)
  }
}

/**
 * Finishes the restores that a kill cut short in this project, and gives the files that it changed.
 * If one of their files has changed since, all stay as they are.
 */
export async function finishRestores($: Host, store: Store, project: string): Promise<string[]> {
  const finished: Swap[][] = []
  for (const key of await listRecords($, store, await prefixOf(project))) {
    const { swaps = [], folders = [] } = (await readRecord<Journal>($, store, key)).at(-1) ?? {}
    const plan = await planOf($, store, swaps)
    if (plan.obstacles.length === 0) {
      await carryOut($, store, plan, { key, swaps })
      await openFolders($, folders)
      finished.push(plan.swaps)
    }
    await closeJournal($, store, key)
  }
  return finished.flat().map(({ path }) => path)
}
