// Finds the files that git ignores, and that are someone's work. A scan leaves these out.
import { type Host, mapInBatches, shownPath } from '@modyard/kit'
import { gitOnFiles, indexLine, type Store } from '@modyard/snapshots'
import type { FsEntry } from 'claude-code'

import {
  isCache,
  isDoubtful,
  isFetched,
  isLeftover,
  isOutput,
  isPrecious,
  isTmpFolder,
} from './disposable.js'
import type { Ports } from './ports.js'
import { linesOf, literally } from './repository.js'

/** An ignored file, or with a closing slash a folder, by its name from a scanned folder. */
type Entry = { top: string; name: string }

export type Seen = Pick<FsEntry, 'size' | 'mtimeMs'>

/** A folder with too many files to look at each. `text` is git's list, unless that is too long to ask for again. */
type Crowd = { entry: Entry; text?: string; paths: Set<string>; precious: string[] }

/** `strays` are those of the files that lie in build output. */
export type Ignored = { files: Map<string, Seen>; crowds: Crowd[]; strays: Set<string> }

export type Finder = {
  find: (tops: readonly string[]) => Promise<Ignored>
  lookAt: (files: readonly string[]) => Promise<Map<string, Seen>>
  /** The paths that have come into a crowd since, and those that are gone. */
  recount: (crowd: Crowd) => Promise<{ come: Set<string>; gone: string[] }>
}

/** Past this many repositories, one run of git for them all is cheaper than one for each. */
const MOST_ASKED = 4
/** The ignored folders share this. A folder counts as ten files. */
const MOST_LOOKED_AT = 2000
const MOST_LISTED = 10_000
const MOST_IN_CROWD = 100_000
const MOST_PRECIOUS = 200
const IGNORED = ['ls-files', '-zoi', '--exclude-standard', '--directory']
const OTHERS = ['ls-files', '-zo', '-xnode_modules/', '-xsite-packages/', '-xcache/']
/** A folder with one of these in it is a tool's. */
const MARKS = ['CACHEDIR.TAG', 'pyvenv.cfg', 'conda-meta']

const DOCUMENT = /\.(?:md|txt|[ct]sv|jsonl?|ipynb|sql|pdf|docx|xlsx|parquet|py|sh)$/

const isFilledByTools = (name: string): boolean => isCache(name) || isFetched(name)

function isWatched(name: string): boolean {
  const folders = name.split('/').slice(0, -1)
  if (isCache(name) || folders.some(isFilledByTools) || name.includes('.claude/worktrees/'))
    return false
  if (!name.endsWith('/')) return isPrecious(name) || !(isLeftover(name) || folders.some(isOutput))
  return !folders.some(folder => isOutput(folder) && !isTmpFolder(folder))
}

/** What someone may have left in build output, and that no walk finds. */
function isStray(name: string): boolean {
  if (!name.split('/').some(isOutput)) return false
  const mayBeWork = isPrecious(name)
    ? !isWatched(name.replace(/[^/]+$/, ''))
    : isDoubtful(name) && DOCUMENT.test(name)
  return mayBeWork && !name.split('/').some(isFilledByTools)
}

export function createFinder(
  $: Host,
  ports: Ports,
  store: () => Promise<Store>,
  warn: (text: string) => void,
): Finder {
  const { paths, config } = ports.places
  const list = (folder: string): Promise<readonly FsEntry[]> => ports.list(folder).catch(() => [])
  const repositories = new Set<string>()
  const ruled = new Map<string, boolean>()
  const crowded = new Map<string, Crowd>()
  const isHuge = new Map<string, boolean>()
  const strays = new Set<string>()

  /** Git enters a repository that has an entry in its index. */
  async function namesIn(top: string, inner: string[]): Promise<string | undefined> {
    if (inner.length === 0 && (repositories.has(top) || (await ports.stat(`${top}/.git`)))) {
      repositories.add(top)
      return ports.git(top, IGNORED)
    }
    const own = `${top}/.git/info/exclude`
    const rules = (await ports.stat(own).catch(() => undefined)) ? [`--exclude-from=${own}`] : []
    const lines = inner.map(name => indexLine(`${name}/.entrance`, { id: '1'.repeat(40) }))
    return gitOnFiles($, await store(), top, [
      ...(inner.length > 0 ? [[['update-index', '--index-info'], lines.join('')] as const] : []),
      [[...IGNORED, ...rules]],
    ])
  }

  /** Rules in a repository's own `.git` are seen only when git is asked there. */
  async function hasOwnRules(top: string): Promise<boolean> {
    if (!ruled.has(top))
      ruled.set(top, /^[^#\s]/m.test((await ports.peek(`${top}/.git/info/exclude`)) ?? ''))
    return ruled.get(top) === true
  }

  async function entries(tops: readonly string[]): Promise<Entry[]> {
    const many = tops.length > MOST_ASKED ? tops : []
    const plain = (
      await mapInBatches(many, async top => ((await hasOwnRules(top)) ? [] : top))
    ).flat()
    const inside = (top: string): string[] => plain.flatMap(each => paths.beneath(top, each) || [])
    const inner = new Set(tops.flatMap(top => inside(top).map(name => `${top}/${name}`)))
    const each = await mapInBatches(
      tops.filter(top => !inner.has(top)),
      async top =>
        linesOf(await namesIn(top, inside(top)), '\0').flatMap(name =>
          paths.beneath(config, `${top}/${name}`) === undefined ? { top, name } : [],
        ),
    )
    return each.flat()
  }

  /** Once for each folder, git finds its strays, and whether the host would take seconds to list it. */
  async function search(all: Entry[]): Promise<void> {
    const fresh = all.filter(
      ({ top, name }) =>
        name.endsWith('/') &&
        !name.split('/').some(isFilledByTools) &&
        !isHuge.has(`${top}/${name}`),
    )
    for (const [top, some] of Map.groupBy(fresh, entry => entry.top)) {
      const folders = some.map(({ name }) => name)
      const names = linesOf(await ports.git(top, [...OTHERS, '--', ...literally(folders)]), '\0')
      for (const folder of folders) {
        const inside = names.filter(name => name.startsWith(folder))
        isHuge.set(`${top}/${folder}`, inside.length > MOST_LISTED)
        for (const name of inside)
          if (strays.size < MOST_PRECIOUS && isStray(name)) strays.add(`${top}/${name}`)
      }
    }
  }

  /** Gives nothing if the folder holds more than its share. */
  async function walk({ top, name }: Entry, share: number): Promise<[string, Seen][] | undefined> {
    const found: [string, Seen][] = []
    for (let level = [name]; level.length > 0;) {
      if ((share -= 10 * level.length) < 0) return undefined
      const next = await mapInBatches(level, async folder => {
        const inside = await list(`${top}/${folder}`)
        // A `.git` that is a file marks a worktree, where another session may be at work.
        if (inside.some(e => MARKS.includes(e.name) || (e.name === '.git' && e.kind === 'file')))
          return []
        share -= inside.length
        return inside.flatMap(entry => {
          const child = folder + entry.name + (entry.kind === 'dir' ? '/' : '')
          if (entry.name === '.git' || `${top}/${child}` === `${config}/`) return []
          if (entry.kind === 'other' || !isWatched(child)) return []
          if (entry.kind === 'dir') return child
          found.push([`${top}/${child}`, entry])
          return []
        })
      })
      level = next.flat()
    }
    return share < 0 ? undefined : found
  }

  /** Git lists names far faster than the host looks at files. */
  async function crowdIn(entry: Entry): Promise<Crowd> {
    const folder = `${entry.top}/${entry.name}`
    const last = crowded.get(folder)
    const [self, git] = await Promise.all([folder, `${folder}.git`].map(ports.stat)).catch(() => [])
    if (self?.kind !== 'dir') return { entry, paths: new Set(), precious: [] }
    if (last && last.text === undefined) return last
    // A clone has its tracked files in its own repository.
    const text = git
      ? `.git\0${(await ports.git(folder, OTHERS)) ?? ''}`
      : await gitOnFiles($, await store(), folder, [[OTHERS]])
    if (last?.text === text) return last
    const all = linesOf(text, '\0').flatMap(name =>
      isWatched(entry.name + name) ? folder + name.replace(/\/$/, '') : [],
    )
    const precious = all.filter(isPrecious).slice(0, MOST_PRECIOUS)
    const isTooMany = !last && all.length > MOST_IN_CROWD
    if (isTooMany)
      warn(
        `${shownPath(ports.places, folder)} has over 100,000 ignored files. If a script deletes only some of them, you will not be told.`,
      )
    const crowd = isTooMany
      ? { entry, paths: new Set([folder.slice(0, -1)]), precious }
      : { entry, text, paths: new Set(all), precious }
    crowded.set(folder, crowd)
    return crowd
  }

  /** Those of the paths that are there. */
  async function entriesAt(
    all: readonly string[],
  ): Promise<(readonly [string, Omit<FsEntry, 'name'>])[]> {
    const groups = await mapInBatches(
      [...Map.groupBy(all, paths.dirname)],
      async ([folder, some]) => {
        const listed = some.length > 4 && new Map((await list(folder)).map(e => [e.name, e]))
        return mapInBatches(some, async path => {
          const seen = listed
            ? listed.get(paths.basename(path))
            : await ports.stat(path).catch(() => undefined)
          return seen ? [[path, seen] as const] : []
        })
      },
    )
    return groups.flat(2)
  }

  const lookAt: Finder['lookAt'] = async files =>
    new Map((await entriesAt(files)).filter(([, { kind, isLink }]) => kind === 'file' && !isLink))

  const recount: Finder['recount'] = async before => {
    const now = await crowdIn(before.entry)
    if (now === before) return { come: new Set(), gone: [] }
    const unlisted = [...before.paths.difference(now.paths)]
    const left = new Map(await entriesAt(unlisted))
    return {
      come: now.paths.difference(before.paths),
      gone: unlisted.filter(path => !left.has(path)),
    }
  }

  async function find(tops: readonly string[]): Promise<Ignored> {
    const all = await entries(tops)
    await search(all)
    const { folders = [], files = [] } = Object.groupBy(
      all.filter(({ name }) => isWatched(name)),
      ({ name }) => (name.endsWith('/') ? 'folders' : 'files'),
    )
    const share = Math.max(MOST_LOOKED_AT / folders.length, 200)
    const crowds: Crowd[] = []
    const [loose, inside] = await Promise.all([
      lookAt([...files.map(({ top, name }) => `${top}/${name}`), ...strays]),
      mapInBatches(folders, async entry => {
        const folder = `${entry.top}/${entry.name}`
        const found = !crowded.has(folder) && !isHuge.get(folder) && (await walk(entry, share))
        if (found) return found
        const crowd = await crowdIn(entry)
        crowds.push(crowd)
        return [...(await lookAt(crowd.precious))]
      }),
    ])
    return { files: new Map([...loose, ...inside.flat()]), crowds, strays }
  }

  return { find, lookAt, recount }
}
