import { type Host, mapInBatches } from '@modyard/kit'
import {
  isSameVersion,
  type Memo,
  saveFiles,
  unquoteName,
  type Version,
  versionOfEntry,
  type Versions,
} from '@modyard/snapshots'

import {
  type Baseline,
  baselineGit,
  ENTRANCE,
  type Ground,
  isUsable,
  lastBaseline,
  nextBaseline,
  seedOf,
} from './baseline.js'
import { isWorktree } from './ignored.js'

/** A folder as its last scan found it: the baseline, and each file that differs from that. */
export type Tree = Ground & {
  keeps: boolean
  /** More files than this that no repository has, and the folder is not scanned. */
  maxFiles: number
  baseline?: Baseline
  /** A scan failed, so the next starts from a new baseline. */
  isSpoilt?: boolean
  differing: Versions
  memo: Memo
  /** Repositories inside it that git was made to enter once, and worktrees, which are someone else's. */
  unentered: Set<string>
}

export type Difference = { path: string; before: Version | undefined; after: Version | undefined }

/** By path, what the baseline has for each file that is not as it has it, and the repositories that git did not enter. */
type Status = { files: Versions; unentered: string[] }

/** Each differing file costs a look in each scan, so past this many they go into a new baseline. */
const MAX_DIFFERING = 200
const MAX_KEPT_BYTES = 512 * 1024 * 1024
const MAX_HASHED_BYTES = 4 * 1024 ** 3
const LARGE_FROM_FILES = 10_000

export function isLarge({ baseline }: Tree): boolean {
  if (!baseline) return false
  return baseline.fileCount + Object.keys(baseline.saved).length >= LARGE_FROM_FILES
}

function entryOf({ saved }: Baseline, name: string, mode: string, id: string): Version {
  return Object.hasOwn(saved, name) && saved[name]?.id === id
    ? saved[name]
    : versionOfEntry(mode, id)
}

async function statusOf($: Host, tree: Tree, baseline: Baseline): Promise<Status> {
  const args = ['status', '--porcelain=v2', '--no-renames', '--ignore-submodules']
  const output = await baselineGit($, tree, baseline.name, args)
  const status: Status = { files: new Map(), unentered: [] }
  const rows = /^(?:\? |1 \S+ \S+ \d+ (\d+) \d+ \w+ (\w+) )(.*)/gm
  for (const [, mode, id = '', quoted = ''] of output.matchAll(rows)) {
    const name = unquoteName(quoted)
    const path = `${tree.root}/${name}`
    if (name.endsWith('/')) status.unentered.push(path.slice(0, -1))
    else if (!name.endsWith(ENTRANCE))
      status.files.set(path, mode ? entryOf(baseline, name, mode, id) : undefined)
  }
  return status
}

/** The status, once every repository inside the folder is in the baseline. */
async function wholeStatusOf($: Host, tree: Tree, baseline: Baseline): Promise<Versions> {
  tree.baseline = baseline
  const { files, unentered } = await statusOf($, tree, baseline)
  const seeds = await mapInBatches(unentered, async folder => {
    if (tree.unentered.has(folder)) return []
    tree.unentered.add(folder)
    return (await isWorktree($, folder)) ? [] : [await seedOf($, tree.root, folder)]
  })
  if (seeds.flat().length === 0) return files
  return wholeStatusOf($, tree, await nextBaseline($, tree, baseline, seeds.flat()))
}

async function saveDiffering($: Host, tree: Tree, files: readonly string[]): Promise<Versions> {
  const { store, keeps, memo } = tree
  if (files.length > tree.maxFiles)
    throw new Error(`it has ${files.length} files that are not in git`)
  const maxBytes = keeps ? Math.min(MAX_KEPT_BYTES, tree.maxFiles * 10_000) : MAX_HASHED_BYTES
  const versions = await saveFiles($, store, files, { keeps, withModes: keeps, maxBytes, memo })
  // What cannot be kept is still hashed, so that it can go into a baseline and costs no look.
  const rest = files.filter(file => versions.get(file)?.stamp && !versions.get(file)?.id)
  if (rest.length <= MAX_DIFFERING) return versions
  const options = { keeps: false, withModes: false, maxBytes: MAX_HASHED_BYTES }
  return new Map([...versions, ...(await saveFiles($, store, rest, options))])
}

/** What has changed in the folder since its last scan. One scan of a tree runs at a time. */
export async function scanTree($: Host, tree: Tree): Promise<Difference[]> {
  const { baseline, isSpoilt } = tree
  const held = baseline && !isSpoilt && (await isUsable($, tree, baseline)) ? baseline : undefined
  const found = isSpoilt ? undefined : (held ?? (await lastBaseline($, tree)))
  if (!held) Object.assign(tree, { isSpoilt: false, unentered: new Set() })
  const first =
    found ?? (await nextBaseline($, tree, undefined, [await seedOf($, tree.root, tree.root)]))
  const entries = await wholeStatusOf($, tree, first)
  const earlier = tree.differing
  const now = await saveDiffering($, tree, [...new Set([...entries.keys(), ...earlier.keys()])])
  tree.differing = new Map([...now].filter(([path]) => entries.has(path)))
  for (const path of tree.memo.keys()) if (!entries.has(path)) tree.memo.delete(path)

  // Git reads a file anew in each scan while its entry has no size, or the size that the file has.
  const settling = [...tree.differing].filter(([path, version]) => version?.id ?? entries.get(path))
  if (settling.length > (found ? MAX_DIFFERING : 0)) {
    const files = settling.map(
      ([path, version]) => [path.slice(tree.root.length + 1), version] as const,
    )
    tree.baseline = await nextBaseline($, tree, tree.baseline, [], files)
    for (const [path, version] of settling) if (!version || version.id) tree.differing.delete(path)
  }
  if (!held) return []
  return [...now]
    .map(([path, after]) => ({
      path,
      before: (earlier.has(path) ? earlier : entries).get(path),
      after,
    }))
    .filter(({ before, after }) => !isSameVersion(before, after))
}

/** What these files held at the last scan. One that the scan does not cover is left out. */
export async function lastScanned(
  $: Host,
  tree: Tree,
  files: readonly string[],
): Promise<Versions> {
  const { baseline, root, differing } = tree
  const inside = files.filter(file => file.startsWith(`${root}/`))
  const found: Versions = new Map(
    inside.flatMap(file => (differing.has(file) ? [[file, differing.get(file)]] : [])),
  )
  const rest = new Set(inside.filter(file => !found.has(file)))
  if (!baseline || rest.size === 0) return found
  const names = rest.size > 50 ? [] : [...rest].map(file => file.slice(root.length + 1))
  const args = ['--literal-pathspecs', 'ls-files', '--stage', '--', ...names]
  const listed = await baselineGit($, tree, baseline.name, args)
  for (const [, mode = '', id = '', quoted = ''] of listed.matchAll(/^(\d+) (\w+) 0\t(.*)/gm)) {
    const name = unquoteName(quoted)
    if (rest.has(`${root}/${name}`)) found.set(`${root}/${name}`, entryOf(baseline, name, mode, id))
  }
  return found
}
