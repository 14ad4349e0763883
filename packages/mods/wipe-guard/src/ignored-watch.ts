// The ignored files before a command, with copies of as many as is cheap, and what became of them.
import { within } from '@modyard/changes'
import { type Host, mapInBatches } from '@modyard/kit'
import type { Store, Version, Versions } from '@modyard/snapshots'

import { type Pair, timeOf } from './aftermath.js'
import type { Authors } from './authors.js'
import { isServersOwn } from './built.js'
import { createCopier, worthCopying } from './copier.js'
import type { Known } from './crowd-index.js'
import type { Sight } from './crowd.js'
import { createCrowds } from './crowds.js'
import { isDatabase, isPrecious } from './disposable.js'
import { isProgram, mayBeProgram } from './file-stakes.js'
import { createFinder, type Ignored } from './ignored-files.js'
import type { Ports } from './ports.js'
import type { FileStake } from './stakes.js'
import { lookAt, type Seen, stampOfSeen } from './walk.js'

export type Since = {
  /** The files that have changed or gone. One of which there is no copy has no id. */
  changes: () => Promise<Pair[]>
  /** The files that are new. */
  arrivals: () => Promise<(Version | undefined)[]>
}

export type IgnoredWatch = {
  begin: (tops: readonly string[]) => Promise<Since>
  /** Takes the first look at the crowds, which is the slow one, before a command waits for it. */
  prepare: (root: string) => Promise<void>
  /** What these files hold now is no longer the user's. */
  noteWiped: (paths: readonly string[]) => void
  /** Of files that no report has named, those that only Claude's commands have written. */
  madeAmong: (files: readonly FileStake[]) => Promise<Set<string>>
}

/** `files` are all but the settled files of the crowds. */
type Found = Omit<Ignored, 'crowded'> & { crowds: Sight[] }

const PATIENCE_MS = 5000
const REST_MS = 5 * 60_000

function versionOf({ id, mode, ...seen }: Known): Version {
  return {
    ...(id && { id }),
    ...(mode !== undefined && { mode }),
    ...(seen.link && { isLink: true }),
    stamp: stampOfSeen(seen),
  }
}

export function createIgnoredWatch(
  $: Host,
  ports: Ports,
  store: () => Promise<Store>,
  authors: Authors,
  warn: (text: string) => void,
): IgnoredWatch {
  const copy = createCopier($, store)
  /** The files that were ever seen as no command of Claude's left them. */
  const theirs = new Set<string>()
  /** The links as commands left them, by id and path. A tool moves its own on each run. */
  const toolsLinks = new Set<string>()
  const startedAt = Date.now()
  /** Since when each folder has been listed in full before commands. */
  const listedSince = new Map<string, number>()

  const topsOf = (path: string): string[] =>
    [...listedSince.keys()].filter(top => ports.places.paths.beneath(top, path) !== undefined)

  /** Any use changes a database, so it is Claude's only if a list would have had it as the user's. */
  function mayBeMade(path: string, mtimeMs: number): boolean {
    if (!isDatabase(path)) return !isPrecious(path)
    return !authors.isKnown(path) && topsOf(path).some(top => mtimeMs > listedSince.get(top)!)
  }

  const isMade = (path: string, { mtimeMs }: Seen): boolean =>
    !theirs.has(path) &&
    authors.madeInCommand({ path, mtimeMs, isTracked: false, mayBeMade: true }) &&
    mayBeMade(path, mtimeMs)
  const find = createFinder($, ports, store)
  const lookAtCrowds = createCrowds($, ports, store, { isMade, copy }, warn)
  const programs = new Map<string, Promise<boolean>>()
  let latest: Ignored = { files: new Map(), crowded: [], strays: new Set() }
  let restsUntil = 0
  /** One list is made at a time, as the first finds what the later ones rely on. */
  let listing: Promise<unknown> | undefined

  async function versionsOf(files: [string, Seen][]): Promise<Versions> {
    const uncopied = files.map(([path, seen]) => [path, versionOf(seen)] as const)
    return new Map([...uncopied, ...(await copy(worthCopying(files)))])
  }

  async function workAmong({ files }: Found): Promise<[string, Seen][]> {
    const work = await mapInBatches([...files], async file => {
      const [path, { size }] = file
      if (size === 0) return []
      // A file of a few bytes is no compiled program, and is not opened.
      if (size > 4096 && mayBeProgram(path) && !programs.has(path))
        programs.set(path, isProgram(ports, path))
      if (await programs.get(path)) return []
      if (!isMade(...file)) theirs.add(path)
      return [file]
    })
    return work.flat()
  }

  async function changesOf(found: Versions, { crowds, strays }: Found): Promise<Pair[]> {
    const saved = new Map(found)
    for (const [path, known] of (await mapInBatches(crowds, ({ touched }) => touched())).flat()) {
      if (!isMade(path, known)) theirs.add(path)
      saved.set(path, versionOf(known))
    }
    const [now, emptied] = await Promise.all([
      lookAt(ports, [...saved.keys()]),
      mapInBatches(crowds, async ({ oversized }) =>
        oversized && !(await ports.stat(oversized)) ? oversized : [],
      ),
    ])
    const changed = new Map(
      [...now].filter(([path, seen]) => stampOfSeen(seen) !== saved.get(path)?.stamp),
    )
    const after = await versionsOf([...changed])
    const pairs = [...saved].flatMap(([path, before]): Pair[] => {
      if (!before || (now.has(path) && !changed.has(path))) return []
      const name = ports.places.paths.beneath(ports.places.root, path) ?? path
      const isServers = before.id !== undefined && isServersOwn(name, timeOf(before) > startedAt)
      // Tools make, move and remove links all the time, and what a link led to is still there.
      const isMereLink = before.isLink && (now.has(path) || !isPrecious(path))
      const left = after.get(path)
      if (left?.isLink && left.id !== before.id) toolsLinks.add(`${left.id} ${path}`)
      if (isMereLink && toolsLinks.has(`${before.id} ${path}`)) return []
      return [
        {
          path,
          before,
          after: left,
          isIgnored: true,
          isMade: !(now.has(path) ? theirs.has(path) : theirs.delete(path)),
          isStray: isMereLink || strays.has(path) || isServers,
        },
      ]
    })
    return [...pairs, ...emptied.flat().map(path => ({ path, before: {}, after: undefined }))]
  }

  function list(tops: readonly string[]): Promise<Ignored> {
    const finding = Promise.resolve(listing).then(async () => (latest = await find(tops)))
    listing = finding.catch(() => undefined)
    return finding
  }

  /** While listing is too slow, the files of the last list are watched. */
  async function listInTime(tops: readonly string[]): Promise<Ignored> {
    if (Date.now() >= restsUntil) {
      const found = await within($, PATIENCE_MS, list(tops))
      if (found) return found
      restsUntil = Date.now() + REST_MS
      warn(
        'Listing the files that git ignores is too slow here, so you may not be told if a script deletes them.',
      )
    }
    return { ...latest, files: await lookAt(ports, [...latest.files.keys()]) }
  }

  async function ignoredIn(tops: readonly string[]): Promise<Found> {
    const listedAt = Date.now()
    const { files, crowded, strays } = await listInTime(tops)
    const crowds = await lookAtCrowds(crowded)
    const isWhole = Date.now() >= restsUntil && crowds.length === crowded.length
    if (!isWhole) listedSince.clear()
    else for (const top of tops) if (!listedSince.has(top)) listedSince.set(top, listedAt)
    return {
      files: new Map([...files, ...crowds.flatMap(({ recent }) => [...recent])]),
      crowds,
      strays,
    }
  }

  async function arrivalsSince(found: Found, now: Found): Promise<(Version | undefined)[]> {
    const indexes = new Set(found.crowds.map(({ index }) => index))
    const settled = now.crowds.flatMap(each => (indexes.has(each.index) ? [] : each.settled()))
    // Git may now list a folder's parts where it listed the whole, so a settled file can turn up anywhere.
    const earlier = new Map(found.crowds.flatMap(each => each.settled()))
    const isNew = ([path]: [string, Seen]): boolean => !found.files.has(path) && !earlier.has(path)
    return [
      ...(await versionsOf([...now.files].filter(isNew))).values(),
      ...settled.filter(isNew).map(([, known]) => versionOf(known)),
    ]
  }

  /** No list has a database in a tool's folder or in a worktree, so none has shown that one is new. */
  async function listedAmong(paths: string[]): Promise<string[]> {
    if (paths.length === 0) return []
    const { files, crowds } = await ignoredIn([...new Set(paths.flatMap(topsOf))])
    const settled = new Map(crowds.flatMap(each => each.settled()))
    return paths.filter(path => files.has(path) || settled.has(path))
  }

  return {
    noteWiped: paths => paths.forEach(path => theirs.delete(path)),
    async madeAmong(files) {
      const { made = [], databases = [] } = Object.groupBy(files, file => {
        if (file.isTracked || (theirs.has(file.path) && !file.mayBeMade)) return 'theirs'
        if (authors.madeInCommand(file)) return 'made'
        return isMade(file.path, file) ? 'databases' : 'theirs'
      })
      const listed = await listedAmong(databases.map(({ path }) => path))
      return new Set([...made.map(({ path }) => path), ...listed])
    },
    async begin(tops) {
      const found = await ignoredIn(tops)
      const saved = await versionsOf(await workAmong(found))
      return {
        changes: () => changesOf(saved, found),
        arrivals: async () => arrivalsSince(found, await ignoredIn(tops)),
      }
    },
    async prepare(root) {
      if (!listing) await lookAtCrowds((await list([root])).crowded, true)
    },
  }
}
