// Whether a set of files can be put back, found out before any is touched.
import { type Host, mapInBatches, realPathOf, unlessMissing } from '@modyard/kit'

import { listFolder } from './folders.js'
import { foldOf, upFrom } from './names.js'
import { sizesOf } from './objects.js'
import type { Store } from './store.js'
import { isSameVersion, type Version, type Versions } from './version.js'

/** `path` holds `from`, and is to hold `to`. A missing side is no file. */
export type Swap = {
  path: string
  from?: Version | undefined
  to?: Version | undefined
  /** A file that another swap removes, and that holds `to`. It is moved here, so it needs no copy. */
  source?: string | undefined
}

/**
 * - `changed`: it does not hold `from`.
 * - `not-held`: the store lacks `to`, or could not keep `from`.
 * - `blocked`: another file, a link or a folder with files stands in its way.
 */
export type Obstacle = { path: string; reason: 'changed' | 'not-held' | 'blocked' }

export type Plan = {
  swaps: Swap[]
  /** Removals that must come first, as they stand where a file or its folder goes. */
  clearing: Swap[]
  /** These have a `source` only where it is used. */
  writes: (Swap & { to: Version })[]
  removals: Swap[]
}

async function isBlocked(
  $: Host,
  store: Store,
  folder: string,
  going: ReadonlySet<string>,
): Promise<boolean> {
  for (const step of upFrom(folder)) {
    const stat = await unlessMissing($.fs.stat(step))
    if (!stat || upFrom(step).some(above => going.has(above))) continue
    return stat.kind !== 'dir' || foldOf(await realPathOf($, store.paths, step)) !== foldOf(step)
  }
  return false
}

async function holdsOthers($: Host, path: string, going: ReadonlySet<string>): Promise<boolean> {
  const stat = await unlessMissing($.fs.stat(path))
  if (!stat || stat.isLink || stat.kind === 'file') return false
  const { files, folders, isComplete } = await listFolder($, path)
  const repos = await mapInBatches(folders, folder => $.fs.exists(`${folder}/.git`))
  const isEmptied = isComplete && !repos.includes(true) && files.every(file => going.has(file))
  return stat.kind !== 'dir' || !isEmptied
}

/** `now` is what each path holds, saved a moment ago. A swap that is already done is left out. */
export async function planSwaps(
  $: Host,
  store: Store,
  all: readonly Swap[],
  now: Versions,
): Promise<Plan & { obstacles: Obstacle[] }> {
  const obstacles: Obstacle[] = []
  const swaps = all.flatMap(({ path, from, to, source }) => {
    if (isSameVersion(now.get(path), to)) return []
    if (!isSameVersion(now.get(path), from)) obstacles.push({ path, reason: 'changed' })
    return { path, from: now.get(path), to, source }
  })
  const held = await sizesOf(
    $,
    store,
    swaps.flatMap(({ to }) => to?.id ?? []),
  )
  const removals = new Map(swaps.filter(({ to }) => !to).map(swap => [swap.path, swap]))
  const going = new Set(removals.keys())

  const writes = swaps.flatMap(({ path, from, to, source = '' }) => {
    if (!to) return []
    const there = removals.get(source)?.from
    const isHeld = held.has(to.id ?? '')
    const isMoved = !(isHeld && there?.id) && isSameVersion(there, to) && removals.delete(source)
    if ((!isMoved && !isHeld) || (from && !from.id)) obstacles.push({ path, reason: 'not-held' })
    return { path, from, to, source: isMoved ? source : undefined }
  })
  for (const { path, from } of removals.values())
    if (!from?.id) obstacles.push({ path, reason: 'not-held' })

  const folders = Map.groupBy(swaps, ({ path }) => store.paths.dirname(path))
  await mapInBatches([...folders], async ([folder, inside]) => {
    const [isInWay, isThere] = await Promise.all([
      isBlocked($, store, folder, going),
      $.fs.exists(folder),
    ])
    for (const { path, from, to } of inside)
      if (isInWay || (isThere && to && !from && (await holdsOthers($, path, going))))
        obstacles.push({ path, reason: 'blocked' })
  })

  const targets = new Set(writes.map(({ path }) => foldOf(path)))
  const needed = new Set([...targets].flatMap(upFrom))
  const { first = [], last = [] } = Object.groupBy(removals.values(), ({ path }) =>
    needed.has(foldOf(path)) || upFrom(foldOf(path)).some(step => targets.has(step))
      ? 'first'
      : 'last',
  )
  return { swaps, clearing: first, writes, removals: last, obstacles }
}
