// An ignored folder with too many files to look at each around every command. They are looked at
// and copied once, for all sessions, and from then on git names the few that differ.
import { type Host, mapInBatches } from '@modyard/kit'
import { type Store, upFrom } from '@modyard/snapshots'

import { looksBuilt } from './built.js'
import { type Copier, worthCopying } from './copier.js'
import { type CrowdIndex, type Known, openIndexes } from './crowd-index.js'
import { isPrecious } from './disposable.js'
import type { Ports } from './ports.js'
import { namesOf, rowsOf } from './repository.js'
import { type Entry, isWatched, lookAt, type Seen, stampOfSeen, walk, type Walked } from './walk.js'

/** A crowd at one moment. Its files are by path. */
export type Sight = {
  /** The files that are not as the index has them. */
  recent: Map<string, Seen>
  /** The folder, if it holds too much for more than its secrets and databases to be watched. */
  oversized?: string
  /** Two sights with one index have the same files settled. */
  index?: CrowdIndex
  /** The files that are as the index has them, unless they are empty. */
  settled: () => [string, Known][]
  /** Those of the settled files that may have changed or gone since. */
  touched: () => Promise<[string, Known][]>
}

/** Gives nothing if the folder holds too much. */
export type Crowd = () => Promise<Sight | undefined>

export type CrowdPorts = {
  /** Whether only Claude's commands have written a file. */
  isMade: (path: string, seen: Seen) => boolean
  copy: Copier
}

export const MOST_IN_CROWD = 100_000
/** Each recent file costs a look around each command, so past this many they go into the index. */
const MOST_RECENT = 200
/** Until a file is this old, it may be written again and keep the time that the index has. */
const SETTLES_MS = 2100

export const EMPTY: Sight = { recent: new Map(), settled: () => [], touched: async () => [] }

export async function openCrowd(
  $: Host,
  ports: Ports,
  store: Store,
  entry: Entry,
  { isMade, copy }: CrowdPorts,
): Promise<Crowd> {
  const folder = `${entry.top}/${entry.name}`
  const nameOf = (path: string): string => path.slice(folder.length)
  const indexes = await openIndexes($, store, folder.slice(0, -1))
  let index = await indexes.last()

  /** What commands and builds write by the hundred is not worth a copy, nor a word when it goes. */
  const isOutput = ([path, seen]: [string, Seen]): boolean =>
    (isMade(path, seen) || looksBuilt(entry.name + nameOf(path))) && !isPrecious(path)

  function withoutOutput<File extends Seen>(files: [string, File][]): [string, File][] {
    const work = files.filter(file => !isOutput(file))
    return files.length - work.length > MOST_RECENT ? work : files
  }

  function lacksCopies({ files, made = '' }: CrowdIndex): boolean {
    const known = files.get(made)
    return known !== undefined && !isMade(folder + made, known)
  }

  /** A clone's clean files need no copy. */
  async function clonedIn(clone: string): Promise<[string, string][]> {
    const [entries, dirty] = await Promise.all([
      ports.git(clone, ['ls-files', '-s']),
      ports.git(clone, ['diff-files', '--name-only', '--ignore-submodules']),
    ])
    const changed = new Set(namesOf(dirty))
    return rowsOf(dirty === undefined ? '' : entries).flatMap(([name, [, id = '', stage]]) =>
      changed.has(name) || stage !== '0' ? [] : [[clone + name, id]],
    )
  }

  /** A tool's folder is known by a mark in it, which may go, so it is looked at each time. */
  const isMarked = (other: string): boolean => isWatched(entry.name + other)

  /** The next index: the last one, less what is `stale`, with what was found. */
  async function settle(stale: Set<string>, found: Walked): Promise<CrowdIndex> {
    const files = new Map([...(index?.files ?? [])].filter(([name]) => !stale.has(name)))
    const cloned = new Map((await mapInBatches(found.clones, clonedIn)).flat())
    for (const [path, seen] of found.files) {
      const id = cloned.get(path)
      files.set(nameOf(path), { ...seen, ...(id && { id, isCloned: true }) })
    }
    const all = [...files].flatMap(([name, known]): [string, Known][] =>
      known.isCloned ? [] : [[folder + name, known]],
    )
    const work = withoutOutput(all)
    const worthy = new Map(worthCopying(work))
    const copies = await copy([...worthy].filter(([, { id }]) => !id))
    for (const [path, { id: _id, mode: _mode, ...seen }] of all) {
      const { id, mode, stamp } = copies.get(path) ?? {}
      if (!worthy.has(path)) files.set(nameOf(path), seen)
      else if (id && stamp === stampOfSeen(seen))
        files.set(nameOf(path), { ...seen, id, ...(mode !== undefined && { mode }) })
    }
    // What has gone of the others is never seen, so a long list starts anew.
    const earlier = index && index.others.length < MOST_IN_CROWD ? index.others : []
    const others = [
      ...new Set([...earlier.filter(name => !isMarked(name)), ...found.others.map(nameOf)]),
    ]
    const made = work.length < all.length ? all.filter(file => isMade(...file)) : []
    const [oldest] = made.sort(([, a], [, b]) => a.mtimeMs - b.mtimeMs)
    return indexes.write({ files, others, made: oldest && nameOf(oldest[0]) }, index)
  }

  /** How these names stand, with all that is in those that are folders. */
  async function lookInto(names: string[]): Promise<Walked | undefined> {
    const {
      folders = [],
      files = [],
      others = [],
    } = Object.groupBy(
      names.map(name => entry.name + name),
      name => (!isWatched(name) ? 'others' : name.endsWith('/') ? 'folders' : 'files'),
    )
    const pathOf = (name: string): string => `${entry.top}/${name}`
    const found =
      names.length > MOST_IN_CROWD * 2
        ? undefined
        : await walk(ports, entry.top, folders, MOST_IN_CROWD)
    if (!found) return undefined
    const seen = await lookAt(ports, files.map(pathOf))
    return {
      files: new Map([...found.files, ...seen]),
      others: [...found.others, ...others.map(pathOf)],
      clones: found.clones,
    }
  }

  function sightOf(at: CrowdIndex, stale: Set<string>, recent: Map<string, Seen>): Sight {
    const among = (names: Iterable<string>): [string, Known][] =>
      [...names].flatMap((name): [string, Known][] => {
        const known = at.files.get(name)
        return known?.size && !stale.has(name) ? [[folder + name, known]] : []
      })
    return {
      index: at,
      recent: new Map(withoutOutput([...recent])),
      settled: () => among(at.files.keys()),
      async touched() {
        const names = await indexes.touched(at)
        return among(names ?? at.files.keys()).filter(file => file[1].id ?? !isOutput(file))
      },
    }
  }

  return async function look(): Promise<Sight | undefined> {
    const startedAt = Date.now()
    const last = index
    const [touched, come] = last
      ? await Promise.all([indexes.touched(last), indexes.come(last)])
      : [[], ['']]
    if (!touched) {
      const newest = await indexes.last()
      index = newest?.id === last?.id ? undefined : newest
      return look()
    }
    // Git does not follow a link that has taken a folder's place, and would name its files for ever.
    const arrived = new Set(come)
    const inPlace = touched.filter(name => !upFrom(name).some(step => arrived.has(step)))
    const marked = new Set(last?.others.filter(isMarked))
    const found = await lookInto([...inPlace, ...arrived, ...marked])
    if (found?.others.includes(folder)) return EMPTY
    if (!found || found.files.size + (last?.files.size ?? 0) - touched.length > MOST_IN_CROWD)
      return undefined

    const stale = new Set(touched)
    const { aged = [], recent = [] } = Object.groupBy(found.files, ([, { mtimeMs }]) =>
      mtimeMs < startedAt - SETTLES_MS ? 'aged' : 'recent',
    )
    const others = found.others.filter(path => !marked.has(nameOf(path)))
    if (last && !lacksCopies(last) && stale.size + aged.length + others.length <= MOST_RECENT)
      return sightOf(last, stale, found.files)
    index = await settle(stale, { ...found, files: new Map(aged) })
    return sightOf(index, new Set(), new Map(recent))
  }
}
