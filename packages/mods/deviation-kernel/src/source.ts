import { findProject, type Host, messageOf, oneLine, type Project, readText } from '@modyard/kit'

import { exemption } from './exempt.js'
import { type Kernel, parseKernel } from './kernel.js'
import { problemLines } from './messages.js'

/** A project's kernel, and where it lies. */
export type Found = Kernel & {
  root: string
  /** `KERNEL.md` or `.claude/KERNEL.md`. */
  name: string
  realPath: string
  /** Changes with the file. */
  stamp: string
  isExempt: (path: string) => boolean
}

export type Source = {
  project: () => Promise<Project>
  /** The kernel as it is on disk now. It is parsed again only when the file has changed. */
  refresh: (isForced?: boolean) => Promise<Found | undefined>
  /** The same at less cost, for a tool call: it misses only a second kernel that is not read. */
  recheck: () => Promise<Found | undefined>
  /** What the last `refresh` found. */
  last: () => Found | undefined
  /** Where the last `refresh` looked. */
  folders: () => string[]
}

export const NAMES = ['KERNEL.md', '.claude/KERNEL.md']
export const MAX_BYTES = 50_000

type Place = { root: string; name: string; realPath: string; stamp: string }

/** The kernels in `folders`, nearest first. None is looked for beyond `until`. */
async function placesIn($: Host, folders: string[], until?: Found): Promise<Place[]> {
  const all = folders.flatMap(root => NAMES.map(name => ({ root, name })))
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

async function load($: Host, place: Place, twin: Place | undefined): Promise<Found> {
  const kernel = await readText($, `${place.root}/${place.name}`, MAX_BYTES).then(
    text => parseKernel(text ?? ''),
    (error: unknown) => ({ ...parseKernel(''), problems: [{ line: 1, text: messageOf(error) }] }),
  )
  if (twin?.root === place.root && twin.realPath !== place.realPath) {
    kernel.problems.push({
      line: 1,
      text: `${twin.name} is not read beside this file. Merge the two.`,
    })
  }
  const found = { ...kernel, ...place, isExempt: exemption(kernel.exempt) }
  if (found.problems.length > 0) $.ui.log(problemLines(found, 3).map(oneLine).join('\n'))
  return found
}

export function kernelSource($: Host, onFound: () => void): Source {
  let known: { start: string; project: Promise<Project> } | undefined
  let loaded: { stamp: string; found: Promise<Found> } | undefined
  let last: Found | undefined
  let folders: string[] = []

  async function project(): Promise<Project> {
    const start = await $.session.root()
    if (known?.start !== start) known = { start, project: findProject($) }
    return known.project
  }

  async function refresh(isForced = false): Promise<Found | undefined> {
    if (isForced) known = loaded = undefined
    const places = await placesIn($, (folders = (await project()).folders))
    const stamp = JSON.stringify(places)
    if (loaded?.stamp !== stamp)
      loaded = places[0] && { stamp, found: load($, places[0], places[1]) }
    const hadNone = !last
    last = await loaded?.found
    if (last && hadNone) onFound()
    return last
  }

  async function recheck(): Promise<Found | undefined> {
    const [now, [nearest]] = await Promise.all([project(), placesIn($, folders, last)])
    return now.folders === folders && nearest?.stamp === last?.stamp ? last : refresh()
  }

  return { project, refresh, recheck, last: () => last, folders: () => folders }
}
