// A point is a named set of files and folders, saved together, that any session of the project can put back.
import { type Host, mapInBatches, realPathOf, unlessMissing } from '@modyard/kit'

import { listFolder, type ListingOptions } from './folders.js'
import { modesOf, setModes } from './modes.js'
import { upFrom } from './names.js'
import { appendRecord, keyOf, listRecords, readRecord } from './records.js'
import { restoreFiles } from './restore.js'
import { saveFiles } from './save.js'
import type { Store } from './store.js'
import type { Obstacle } from './swaps.js'
import type { Version } from './version.js'

/** Files and folders whose bytes and modes are in the store. */
export type Saved = {
  files: Record<string, Version>
  /** With their modes, so that empty and private ones come back. */
  folders: Record<string, number>
  /** Files that are too large or unreadable, and folders that could not be listed in full. */
  missed: string[]
}

export type Point = Saved & { key: string; at: number; project: string; label: string }

/** Saves files, links and whole folders, wherever they are. A path with nothing at it is left out. */
export async function savePaths(
  $: Host,
  store: Store,
  paths: readonly string[],
  options: Pick<ListingOptions, 'maxFiles' | 'skips'> & { maxBytes?: number } = {},
): Promise<Saved> {
  const { dirname, basename } = store.paths
  const missed: string[] = []
  const listings = await mapInBatches(paths, async spelt => {
    const folder = await realPathOf($, store.paths, dirname(spelt))
    const path = `${folder.replace(/\/$/, '')}/${basename(spelt)}`
    const stat = await unlessMissing($.fs.stat(path))
    if (stat?.kind !== 'dir' || stat.isLink) return { files: [path], folders: [] }
    const listing = await listFolder($, path, { ...options, store })
    if (!listing.isComplete) missed.push(path)
    return listing
  })
  const folders = listings.flatMap(listing => listing.folders)
  const [versions, modes] = await Promise.all([
    saveFiles(
      $,
      store,
      listings.flatMap(listing => listing.files),
      options,
    ),
    modesOf($, folders),
  ])
  const files: Saved['files'] = {}
  for (const [path, version] of versions) {
    if (version?.id) files[path] = version
    else if (version) missed.push(path)
  }
  const entries = folders.map(folder => [folder, modes.get(folder) ?? 0o755] as const)
  return { files, folders: Object.fromEntries(entries), missed }
}

async function prefixOf(project: string): Promise<string> {
  return `point-${await keyOf(project)}-`
}

/** `files` may also be versions from a report of changes. */
export async function addPoint(
  $: Host,
  store: Store,
  fields: Pick<Point, 'project' | 'label' | 'files'> & Partial<Saved>,
): Promise<Point> {
  const key = (await prefixOf(fields.project)) + crypto.randomUUID()
  const point = { folders: {}, missed: [], ...fields, key, at: Date.now() }
  await appendRecord($, store, key, point)
  return point
}

/** Newest first, from every session and plugin. */
export async function listPoints($: Host, store: Store, project: string): Promise<Point[]> {
  const keys = await listRecords($, store, await prefixOf(project))
  const points = await mapInBatches(keys, key => readRecord<Point>($, store, key))
  return points.flat().sort((a, b) => b.at - a.at)
}

export type Restored = {
  /** With any, nothing was changed. */
  obstacles: Obstacle[]
  /** The files that were written. The others were already as the point has them. */
  files: string[]
  /** What those held, as a point of its own. */
  replaced?: Point
}

/** Puts back a point, or what it has at or beneath the paths in `only`. It removes nothing. */
export async function restorePoint(
  $: Host,
  store: Store,
  { project, label, files, folders }: Point,
  only?: readonly string[],
): Promise<Restored> {
  const chosen = new Set(only)
  const isChosen = ([path]: [string, unknown]): boolean =>
    !only || upFrom(path).some(step => chosen.has(step))
  const wanted = Object.entries(files).filter(isChosen)
  const missing = await mapInBatches(Object.entries(folders).filter(isChosen), async entry =>
    (await $.fs.exists(entry[0])) ? [] : [entry],
  )
  const now = await saveFiles(
    $,
    store,
    wanted.map(([path]) => path),
  )
  const swaps = wanted.map(([path, to]) => ({ path, from: now.get(path), to }))

  const restored: Restored = { obstacles: [], files: [] }
  restored.obstacles = await restoreFiles($, store, swaps, {
    project,
    async onReady(due) {
      restored.files = due.map(({ path }) => path)
      const newer = due.flatMap(({ path, from }) => (from ? [[path, from] as const] : []))
      const fields = {
        project,
        label: `Before restoring: ${label}`,
        files: Object.fromEntries(newer),
      }
      if (newer.length > 0) restored.replaced = await addPoint($, store, fields)
    },
  })
  if (restored.obstacles.length > 0) return restored

  // The host makes a folder only for a file.
  await mapInBatches(missing.flat(), async ([folder]) => {
    if (await $.fs.exists(folder)) return
    await $.fs.write(`${folder}/.modyard`, '')
    await $.fs.remove(`${folder}/.modyard`)
  })
  await setModes($, missing.flat())
  return restored
}
