// Finds the files that git ignores, and that are someone's work. A scan leaves these out.
import { type Host, mapInBatches } from '@modyard/kit'
import { gitOnFiles, indexLine, type Store, upFrom } from '@modyard/snapshots'

import { isDoubtful, isOutput, isPrecious } from './disposable.js'
import type { Ports } from './ports.js'
import { literally, namesOf } from './repository.js'
import {
  entriesIn,
  type Entry,
  isFilledByTools,
  isWatched,
  lookAt,
  type Seen,
  walk,
} from './walk.js'

/** An ignored folder with too many files to walk. `count` is about how many it had when first seen. */
export type Crowded = Entry & { count: number }

/** `strays` are those of the files that lie in build output. */
export type Ignored = { files: Map<string, Seen>; crowded: Crowded[]; strays: Set<string> }

/** Past this many repositories, one run of git for them all is cheaper than one for each. */
const MOST_ASKED = 4
/** The ignored folders share this. One that takes more is a crowd. */
const MOST_LOOKED_AT = 2000
const LOOK_COST = 10
/** A folder with so many ignored entries, and no more than a few files beside them, counts as ignored. */
const FULL = { ignored: 20, beside: 3 }
export const MOST_PRECIOUS = 200
const IGNORED = ['ls-files', '-oi', '--exclude-standard', '--directory']
export const OTHERS = ['ls-files', '-o', '-xnode_modules/', '-xsite-packages/', '-xcache/']

const DOCUMENT = /\.(?:md|txt|[ct]sv|jsonl?|ipynb|sql|pdf|docx|xlsx|parquet|py|sh)$/

const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1)

/** Of a file in build output: whether someone may have left it there, where no walk finds it. */
function isStray(name: string): boolean {
  return isPrecious(name) ? !isWatched(folderOf(name)) : isDoubtful(name) && DOCUMENT.test(name)
}

const parentOf = ({ top, name }: Entry): Entry => ({ top, name: folderOf(name.slice(0, -1)) })
const pathOf = ({ top, name }: Entry): string => `${top}/${name}`

/** Where a pattern such as `*.jpg` ignores all of a folder, git lists the folder and all that is in it. */
function outermost(all: Entry[]): Entry[] {
  const folders = new Set(
    all.filter(({ name }) => name.endsWith('/') && isWatched(name)).map(pathOf),
  )
  return all.filter(
    ({ top, name }) =>
      isPrecious(name) ||
      !upFrom(name.slice(0, -1))
        .slice(1)
        .some(step => folders.has(`${top}/${step}/`)),
  )
}

export function createFinder(
  $: Host,
  ports: Ports,
  store: () => Promise<Store>,
): (tops: readonly string[]) => Promise<Ignored> {
  const { paths, config } = ports.places
  const repositories = new Set<string>()
  const ruled = new Map<string, boolean>()
  /** How many names a walk of each folder would meet, when it was first seen. */
  const counts = new Map<string, number>()
  const crowds = new Set<string>()
  const strays = new Set<string>()
  const full = new Map<string, boolean>()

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
        namesOf(await namesIn(top, inside(top))).flatMap(name =>
          paths.beneath(config, `${top}/${name}`) === undefined ? { top, name } : [],
        ),
    )
    return each.flat()
  }

  /** With `uploads/*` and a tracked `.keep`, git lists each of thousands of entries. Their folder stands for them. */
  async function gathered(all: Entry[]): Promise<Entry[]> {
    const siblings = Map.groupBy(all, entry => pathOf(parentOf(entry)))
    const parents = await mapInBatches([...siblings], async ([path, some]) => {
      const parent = parentOf(some[0]!)
      if (some.length < FULL.ignored || !parent.name || !isWatched(parent.name)) return []
      if (!full.has(path)) {
        const ignored = new Set(some.map(({ name }) => paths.basename(name)))
        const beside = (await entriesIn(ports, path)).filter(e => !ignored.has(e.name))
        full.set(path, beside.length <= FULL.beside && beside.every(e => e.kind === 'file'))
      }
      return full.get(path) ? parent : []
    })
    return outermost([...all, ...parents.flat()])
  }

  /** Once for each folder, git finds its strays, and whether the host would take seconds to list it. */
  async function search(all: Entry[]): Promise<void> {
    const fresh = all.filter(
      ({ top, name }) =>
        name.endsWith('/') &&
        !name.split('/').some(isFilledByTools) &&
        !counts.has(`${top}/${name}`),
    )
    for (const [top, some] of Map.groupBy(fresh, entry => entry.top)) {
      const folders = some.map(({ name }) => name)
      const names = namesOf(await ports.git(top, [...OTHERS, '--', ...literally(folders)]))
      const groups = [...Map.groupBy(names, folderOf)]
      for (const folder of folders) {
        let count = 0
        for (const [inner, files] of groups.filter(([name]) => name.startsWith(folder))) {
          const steps = inner.split('/')
          if (isWatched(inner)) count += files.length
          if (!steps.some(isOutput) || steps.some(isFilledByTools)) continue
          for (const name of files)
            if (strays.size < MOST_PRECIOUS && isStray(name)) strays.add(`${top}/${name}`)
        }
        counts.set(`${top}/${folder}`, count)
      }
    }
  }

  /** A worktree's `.env` often leads to the main one, which a script then writes through it. */
  async function linkedBy(
    files: [string, Seen][],
    tops: readonly string[],
  ): Promise<Map<string, Seen>> {
    const links = files.flatMap(([path, { link }]) => (link && isPrecious(path) ? path : []))
    const targets = await mapInBatches(links.slice(0, MOST_PRECIOUS), ports.realPath)
    return lookAt(
      ports,
      targets.filter(path => tops.every(top => paths.beneath(top, path) === undefined)),
    )
  }

  return async tops => {
    const all = await gathered(outermost(await entries(tops)))
    await search(all)
    const { folders = [], files = [] } = Object.groupBy(
      all.filter(({ name }) => isWatched(name)),
      ({ name }) => (name.endsWith('/') ? 'folders' : 'files'),
    )
    const share = Math.max(MOST_LOOKED_AT / folders.length, 200)
    const crowded: Crowded[] = []
    const [loose, inside] = await Promise.all([
      lookAt(ports, [...files.map(pathOf), ...strays]),
      mapInBatches(folders, async ({ top, name }) => {
        const count = counts.get(`${top}/${name}`) ?? 0
        // Git cannot be started in a folder whose name is not UTF-8, so that is never a crowd.
        const most = name.isWellFormed() ? share : Infinity
        const mayBeFew = count <= most && !crowds.has(`${top}/${name}`)
        const walked = mayBeFew && (await walk(ports, top, [name], most, LOOK_COST))
        if (walked) return [...walked.files]
        crowds.add(`${top}/${name}`)
        crowded.push({ top, name, count })
        return []
      }),
    ])
    const found = [...loose, ...inside.flat()]
    return { files: new Map([...found, ...(await linkedBy(found, tops))]), crowded, strays }
  }
}
