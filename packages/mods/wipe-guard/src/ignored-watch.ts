// The ignored files before a command, with copies of as many as is cheap, and what became of them.
import { within } from '@modyard/changes'
import { type Host, mapInBatches, stampOf } from '@modyard/kit'
import { FRESH_MS, type Memo, saveFiles, type Store, type Versions } from '@modyard/snapshots'

import type { Pair } from './aftermath.js'
import type { Authors } from './authors.js'
import { isServersOwn } from './built.js'
import { isPrecious } from './disposable.js'
import { isProgram, mayBeProgram } from './file-stakes.js'
import { createFinder, type Ignored, type Seen } from './ignored-files.js'
import type { Ports } from './ports.js'

export type Since = {
  /** The files that have changed or gone. One of which there is no copy has no id. */
  changes: () => Promise<Pair[]>
  /** The files that are new. */
  arrivals: () => Promise<Versions>
}

export type IgnoredWatch = (tops: readonly string[]) => Promise<Since>

export const MOST_COPIED = { files: 2000, each: 16 * 2 ** 20, bytes: 64 * 2 ** 20 }
const PATIENCE_MS = 5000
const SAMPLES = 20
const REST_MS = 5 * 60_000

/** Secrets and databases first, then the smallest. */
function worthCopying(files: [string, Seen][]): [string, Seen][] {
  const rank = ([path, { size }]: [string, Seen]): number =>
    isPrecious(path) ? size : size + MOST_COPIED.each
  let bytes = 0
  return files
    .filter(([, { size }]) => size <= MOST_COPIED.each)
    .map(file => ({ file, rank: rank(file) }))
    .toSorted((a, b) => a.rank - b.rank)
    .flatMap(({ file }) => ((bytes += file[1].size) <= MOST_COPIED.bytes ? [file] : []))
    .slice(0, MOST_COPIED.files)
}

export function createIgnoredWatch(
  $: Host,
  ports: Ports,
  store: () => Promise<Store>,
  authors: Authors,
  warn: (text: string) => void,
): IgnoredWatch {
  const { find, lookAt, recount } = createFinder($, ports, store, warn)
  const memo: Memo = new Map()
  /** The files that were ever seen as no command of Claude's left them. */
  const theirs = new Set<string>()
  /** In a crowd, the names that came while a command ran. */
  const born = new Set<string>()
  const dated = new Set<string>()
  const startedAt = Date.now()
  const programs = new Map<string, Promise<boolean>>()
  let latest: Ignored = { files: new Map(), crowds: [], strays: new Set() }
  let restsUntil = 0

  async function versionsOf(files: [string, Seen][]): Promise<Versions> {
    const versions: Versions = new Map(
      files.map(([path, seen]) => [path, { stamp: stampOf(seen) }]),
    )
    const fresh = worthCopying(files).flatMap(([path, seen]) => {
      const { version, at = 0 } = memo.get(path) ?? {}
      if (version?.stamp !== stampOf(seen) || Date.now() - at >= FRESH_MS) return path
      versions.set(path, version)
      return []
    })
    if (fresh.length === 0) return versions
    return new Map([...versions, ...(await saveFiles($, await store(), fresh, { memo }))])
  }

  async function workAmong({ files }: Ignored): Promise<[string, Seen][]> {
    const work = await mapInBatches([...files], async file => {
      const [path, { size, mtimeMs }] = file
      if (size === 0) return []
      // A file of a few bytes is no compiled program, and is not opened.
      if (size > 4096 && mayBeProgram(path) && !programs.has(path))
        programs.set(path, isProgram(ports, path))
      if (await programs.get(path)) return []
      if (!theirs.has(path) && !authors.madeInCommand({ path, mtimeMs, isTracked: false }))
        theirs.add(path)
      return [file]
    })
    return work.flat()
  }

  /** Finds what earlier commands made in a new crowd. A sample spares the user's own folders a look at each file. */
  async function date({ entry, paths }: Ignored['crowds'][number]): Promise<void> {
    const folder = `${entry.top}/${entry.name}`
    if (dated.has(folder)) return
    dated.add(folder)
    const madeAmong = async (some: string[]): Promise<string[]> =>
      [...(await lookAt(some))].flatMap(([path, { mtimeMs }]) =>
        authors.madeInCommand({ path, mtimeMs, isTracked: false }) ? path : [],
      )
    const all = [...paths.difference(theirs)]
    const step = Math.ceil(all.length / SAMPLES)
    if ((await madeAmong(all.filter((_, at) => at % step === 0))).length === 0) return
    for (const path of await madeAmong(all)) born.add(path)
  }

  async function changesOf(saved: Versions, { files, crowds, strays }: Ignored): Promise<Pair[]> {
    const [now, counts] = await Promise.all([
      lookAt([...saved.keys()]),
      mapInBatches(crowds, recount),
    ])
    const changed = new Map(
      [...now].filter(([path, seen]) => stampOf(seen) !== saved.get(path)?.stamp),
    )
    const after = await versionsOf([...changed])
    const pairs = [...saved].flatMap(([path, before]): Pair[] => {
      if (!before || (now.has(path) && !changed.has(path))) return []
      const isMade = !(now.has(path) ? theirs.has(path) : theirs.delete(path))
      const isRecent = (files.get(path)?.mtimeMs ?? 0) > startedAt
      const name = ports.places.paths.beneath(ports.places.root, path) ?? path
      return [
        {
          path,
          before,
          after: after.get(path),
          isIgnored: true,
          isMade,
          isStray: strays.has(path) || (before.id !== undefined && isServersOwn(name, isRecent)),
        },
      ]
    })
    for (const { come, gone } of counts) {
      for (const path of come) born.add(path)
      for (const path of gone)
        if (!born.delete(path) && !files.has(path))
          pairs.push({ path, before: {}, after: undefined })
    }
    return pairs
  }

  /** While listing is too slow, the files of the last list are watched. */
  async function ignoredIn(tops: readonly string[]): Promise<Ignored> {
    if (Date.now() >= restsUntil) {
      const finding = find(tops).then(found => (latest = found))
      const found = await within($, PATIENCE_MS, finding)
      if (found) return found
      restsUntil = Date.now() + REST_MS
      warn(
        'Listing the files that git ignores is too slow here, so you may not be told if a script deletes them.',
      )
    }
    return { ...latest, files: await lookAt([...latest.files.keys()]), crowds: [] }
  }

  return async tops => {
    const found = await ignoredIn(tops)
    const saved = await versionsOf(await workAmong(found))
    await mapInBatches(found.crowds, date)
    return {
      changes: () => changesOf(saved, found),
      async arrivals() {
        const { files } = await ignoredIn(tops)
        return versionsOf([...files].filter(([path]) => !found.files.has(path)))
      },
    }
  }
}
