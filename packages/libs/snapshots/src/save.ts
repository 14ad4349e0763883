import { runGit } from '@modyard/git'
import { type Host, mapInBatches, stampOf, tickOf, unlessMissing } from '@modyard/kit'
import type { FsEntry } from 'claude-code'

import { modesOf } from './modes.js'
import { foldOf, quoteName, rootOf, unquoteName, upFrom } from './names.js'
import { FRESH_MS, MAX_KEPT_BYTES, putBytes } from './objects.js'
import { gitOnFiles, type Store, storeOptions } from './store.js'
import { type Version, versionOfEntry, type Versions } from './version.js'

export type SaveOptions = {
  /** False gives the ids and stores nothing. */
  keeps?: boolean
  /** False leaves out the modes, which take a process. */
  withModes?: boolean
  /** Smaller files go first, and those past this many bytes in all get no id. */
  maxBytes?: number
  /** Kept by the caller between saves: a file with the size and time that it had then is not read. */
  memo?: Memo
  /** The copies of a few small files go on in the background, and are added here to be awaited. */
  copying?: Promise<unknown>[] | undefined
}

export type Memo = Map<string, { version: Version; at: number }>

type Seen = Omit<FsEntry, 'name'>

/** From this many files in a folder, one listing is cheaper than a look at each. */
const LISTING_FROM = 8
/** Up to this many small files, reading them is cheaper than a process. */
const FEW = { kept: 4, unkept: 50, bytes: 1_000_000 }
const MAX_UNREADABLE = 20

/** On a disk that folds case, two spellings of a file both open it, and only the listed one is its name. */
async function dropAliases($: Host, seen: Map<string, Seen>): Promise<void> {
  const twins = [...Map.groupBy(seen.keys(), foldOf).values()].filter(group => group.length > 1)
  const listings = new Map<string, Promise<Set<string>>>()
  await mapInBatches(twins.flat(), async path => {
    for (const step of upFrom(path)) {
      const folder = step.slice(0, step.lastIndexOf('/') + 1)
      if (!listings.has(folder)) {
        const listed = $.fs.list(folder).catch(() => [])
        listings.set(
          folder,
          listed.then(all => new Set(all.map(({ name }) => folder + name))),
        )
      }
      const names = await listings.get(folder)
      if (names?.size && !names.has(step)) seen.delete(path)
    }
  })
}

async function lookAt($: Host, files: readonly string[]): Promise<Map<string, Seen>> {
  const seen = new Map<string, Seen>()
  const unreadable: Seen = { kind: 'file', isLink: false, size: Infinity, mtimeMs: 0 }
  const byFolder = Map.groupBy(files, path => path.slice(0, path.lastIndexOf('/') + 1))
  await mapInBatches([...byFolder], async ([folder, held]) => {
    const entries =
      held.length >= LISTING_FROM &&
      (await unlessMissing($.fs.list(folder)).then(
        all => all ?? [],
        () => undefined,
      ))
    const listed = new Map((entries || []).map(entry => [folder + entry.name, entry]))
    // A name that is not listed may still open, on a disk that folds case.
    const folds = new Set(listed.keys().map(foldOf))
    await mapInBatches(held, async path => {
      if (entries && !folds.has(foldOf(path))) return
      const entry =
        listed.get(path) ?? (await unlessMissing($.fs.stat(path)).catch(() => unreadable))
      if (entry?.isLink || entry?.kind === 'file') seen.set(path, entry)
    })
  })
  if (seen.size > 1) await dropAliases($, seen)
  return seen
}

/** Git stops at a file that it cannot read, and is run again for the rest. */
async function hashByGit(
  $: Host,
  store: Store,
  files: readonly string[],
  keeps: boolean,
): Promise<(string | undefined)[]> {
  let ids: (string | undefined)[] = []
  const args = ['hash-object', '--no-filters', '--stdin-paths', ...(keeps ? ['-w'] : [])]
  for (let runs = 0; ids.length < files.length && runs < MAX_UNREADABLE; runs++) {
    const stdin = files
      .slice(ids.length)
      .map(file => `${quoteName(file)}\n`)
      .join('')
    const ran = await runGit($, store.folder, args, storeOptions(store, { stdin }))
    if (ran.exitCode === undefined || /No space left|unable to (?:write|create)/i.test(ran.stderr))
      throw new Error(`No copy could be saved: ${ran.stderr.trim()}`)
    ids = [...ids, ...ran.stdout.split('\n').slice(0, -1), ...(ran.exitCode ? [undefined] : [])]
  }
  return ids
}

async function hashByHost(
  $: Host,
  store: Store,
  file: string,
  keeps: boolean,
  copying: SaveOptions['copying'],
): Promise<string | undefined> {
  const read = await $.fs.read(file, { as: 'bytes' }).catch(() => undefined)
  if (!read) return undefined
  const bytes = Uint8Array.fromBase64(read.base64)
  const id = await putBytes($, store, bytes, keeps && !copying)
  if (keeps && copying) {
    const copy = putBytes($, store, bytes)
    // Its fault is for the one who awaits it.
    copy.catch(() => undefined)
    copying.push(copy)
  }
  return id
}

/** For what the host cannot read: a link's target, and a file whose name is not UTF-8. */
async function saveThroughIndex(
  $: Host,
  store: Store,
  files: readonly string[],
  keeps: boolean,
): Promise<Map<string, Version>> {
  const found = new Map<string, Version>()
  for (const [root, held] of Map.groupBy(files, rootOf)) {
    const names = held.map(file => `${quoteName(file.slice(root.length))}\n`).join('')
    const add = ['update-index', '--add', '--remove', ...(keeps ? [] : ['--info-only']), '--stdin']
    const listed = await gitOnFiles($, store, root, [[add, names], [['ls-files', '--stage']]])
    for (const [, mode = '', id = '', name = ''] of listed.matchAll(/^(1[02]\d+) (\w+) 0\t(.*)/gm))
      found.set(root + unquoteName(name), versionOfEntry(mode, id))
  }
  return found
}

/**
 * Stores these files as they stand, and gives a version for each, `undefined` where there is no
 * file or link. Paths are absolute, with the links that lead to them resolved.
 */
export async function saveFiles(
  $: Host,
  store: Store,
  files: readonly string[],
  { keeps = true, withModes = true, maxBytes = MAX_KEPT_BYTES, memo, copying }: SaveOptions = {},
): Promise<Versions> {
  const at = Date.now()
  const versions: Versions = new Map(files.map(file => [file, undefined]))
  const seen = await lookAt(
    $,
    [...versions.keys()].filter(file => file.isWellFormed()),
  )
  const odd = files.filter(file => !file.isWellFormed() || seen.get(file)?.isLink)

  const plain: string[] = []
  let [bytes, largest] = [0, 0]
  for (const [file, entry] of [...seen].sort(([, a], [, b]) => a.size - b.size || 0)) {
    const stamp = stampOf(entry)
    const earlier = memo?.get(file)
    if (entry.isLink) versions.set(file, { isLink: true })
    else if (earlier?.version.stamp === stamp && at - earlier.at < FRESH_MS)
      versions.set(file, earlier.version)
    else {
      versions.set(file, { stamp })
      if (entry.size > MAX_KEPT_BYTES || (bytes += entry.size) > maxBytes) continue
      plain.push(file)
      largest = entry.size
    }
  }

  const isFew = largest <= FEW.bytes && plain.length <= (keeps ? FEW.kept : FEW.unkept)
  const [ids, modes, others] = await Promise.all([
    isFew
      ? Promise.all(plain.map(file => hashByHost($, store, file, keeps, copying)))
      : hashByGit($, store, plain, keeps),
    modesOf($, withModes ? plain : []),
    saveThroughIndex($, store, odd, keeps),
  ])
  for (const [n, file] of plain.entries()) {
    const entry = seen.get(file) as Seen
    const version = { id: ids[n], mode: modes.get(file), stamp: stampOf(entry) }
    versions.set(file, version)
    if (at - entry.mtimeMs >= tickOf(entry.mtimeMs)) memo?.set(file, { version, at })
  }
  for (const [file, version] of others) versions.set(file, version)
  return versions
}
