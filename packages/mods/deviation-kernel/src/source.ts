import {
  type Host,
  hostPaths,
  mayQuote,
  messageOf,
  oneLine,
  readText,
  realPathOf,
} from '@modyard/kit'

import { type Kernel, parseKernel } from './kernel.js'
import { type Layout, layoutOf, NAMES } from './layout.js'
import { problemLines } from './messages.js'
import { textOf } from './searched.js'
import type { OwnMod } from './context.js'

type Place = {
  root: string
  /** Such as `KERNEL.md` or `.claude/KERNEL.md`. */
  name: string
  realPath: string
  /** Changes with the file. */
  stamp: string
}

/** A project's kernel, and where it lies. */
export type Found = Kernel &
  Place &
  Layout & {
    /** False where a Read rule denies the kernel itself. */
    mayQuote: boolean
  }

export type Source = {
  /** The kernel as it is on disk now. It is parsed again only when the file has changed. */
  refresh: (isForced?: boolean) => Promise<Found | undefined>
  /** The same at less cost, for a tool call: it misses a second kernel, or a new one that is spelt otherwise. */
  recheck: () => Promise<Found | undefined>
  /** What the last `refresh` found. */
  last: () => Found | undefined
}

/** Notepad adds the last one's ending. */
const OTHER_NAMES = ['kernel.md', 'Kernel.md', 'KERNEL.MD', 'KERNEL.md.txt'].flatMap(name => [
  name,
  `.claude/${name}`,
])
export const MAX_BYTES = 50_000
const MAX_KEPT_CHARACTERS = 100_000

/** The files of those names in `folders`, nearest first. None is looked for beyond `until`. */
async function placesIn(
  $: Host,
  folders: string[],
  names: string[],
  until?: Place,
): Promise<Place[]> {
  const all = folders.flatMap(root => names.map(name => ({ root, name })))
  const end = all.findIndex(({ root, name }) => root === until?.root && name === until.name)
  const looks = all.slice(0, end + 1 || undefined).map(async ({ root, name }) => {
    const stat = await $.fs.stat(`${root}/${name}`, { resolve: true }).catch(() => undefined)
    if (stat?.kind !== 'file') return []
    // The version of a link is its own, not its target's.
    const stamp = [root, name, stat.realPath, stat.version, stat.size, stat.mtimeMs].join()
    return [{ root, name, realPath: stat.realPath ?? `${root}/${name}`, stamp }]
  })
  return (await Promise.all(looks)).flat()
}

export function kernelSource($: Host, mod: OwnMod, onFound: () => void): Source {
  const lastGood = mod.stored<[path: string, text: string][]>('good', {
    version: 1,
    initial: [],
    maxBytes: 400_000,
  })
  let loaded: { stamp: string; found: Promise<Found | undefined> } | undefined
  let last: Found | undefined
  let folders: string[] = []

  async function keepGood(path: string, text: string): Promise<void> {
    if (new Map(await lastGood.read()).get(path) === text) return
    await lastGood.update(all => {
      let room = MAX_KEPT_CHARACTERS
      const newestFirst: typeof all = [[path, text], ...all.filter(([other]) => other !== path)]
      return newestFirst.filter(entry => (room -= entry.join().length) > 0)
    })
  }

  /** `undefined` for another document of a like name, such as the notes on an operating system's kernel. */
  async function read({ root, name, realPath }: Place): Promise<Kernel | undefined> {
    // Where a disk folds letter case, only the real path has the name as it is spelt.
    const isExact =
      NAMES.includes(name) && (realPath.endsWith('KERNEL.md') || !/kernel\.md$/i.test(realPath))
    let kernel = parseKernel('')
    try {
      kernel = parseKernel((await readText($, `${root}/${name}`, MAX_BYTES)) ?? '')
      if (!isExact && !kernel.hasOwnForm) return undefined
    } catch (error) {
      kernel.problems.push({ line: 0, text: messageOf(error) })
    }
    if (kernel.refusals.length > 0 || kernel.problems.length === 0) {
      keepGood(realPath, kernel.text).catch(mod.fault)
      return kernel
    }
    const good = parseKernel(new Map(await lastGood.read()).get(realPath) ?? '')
    if (good.refusals.length === 0) {
      const isKernel =
        isExact || parseKernel((await textOf($, realPath)).slice(0, MAX_BYTES)).hasOwnForm
      return isKernel ? kernel : undefined
    }
    const text = `Until ${name} is mended, its last good text stays in force.`
    return { ...good, problems: [...kernel.problems, { line: 0, text }] }
  }

  async function load(place: Place, twin: Place | undefined): Promise<Found | undefined> {
    const { root, name, realPath } = place
    const paths = await hostPaths($)
    const [kernel, isOpen, realRoot] = await Promise.all([
      read(place),
      mayQuote($, `${root}/${name}`),
      realPathOf($, paths, root),
    ])
    if (!kernel) return undefined
    const report = (text: string): number => kernel.problems.push({ line: 0, text })
    if (twin?.root === root && NAMES.includes(twin.name) && twin.realPath !== realPath)
      report(`${twin.name} is not read beside ${name}. Merge the two.`)
    if (!isOpen)
      report(`A Read rule denies ${name}, so Claude is not shown it. Its tells still hold.`)
    const layout = layoutOf(paths, { root: realRoot, name, file: realPath }, kernel.exempt)
    const found = { ...kernel, ...place, ...layout, mayQuote: isOpen }
    if (found.problems.length > 0 && mod.isOn())
      mod.warn(problemLines(found, 3).map(oneLine).join('\n'))
    return found
  }

  async function refresh(isForced = false): Promise<Found | undefined> {
    folders = (await mod.project()).folders
    let places = await placesIn($, folders, NAMES)
    if (places.length === 0) places = await placesIn($, folders, OTHER_NAMES)
    const stamp = JSON.stringify(places)
    if (isForced || loaded?.stamp !== stamp)
      loaded = places[0] && { stamp, found: load(places[0], places[1]) }
    const hadNone = !last
    last = await loaded?.found
    if (last && hadNone) onFound()
    return last
  }

  async function recheck(): Promise<Found | undefined> {
    const names = last && !NAMES.includes(last.name) ? [...NAMES, last.name] : NAMES
    const [now, [nearest]] = await Promise.all([mod.project(), placesIn($, folders, names, last)])
    return now.folders === folders && nearest?.stamp === last?.stamp ? last : refresh()
  }

  return { refresh, recheck, last: () => last }
}
