// The sizes and times of ignored files, as the host gives them.
import { mapInBatches, stampOf } from '@modyard/kit'
import type { FsEntry, FsStat } from 'claude-code'

import { isCache, isFetched, isLeftover, isOutput, isPrecious, isTmpFolder } from './disposable.js'
import type { Ports } from './ports.js'

/** An ignored file, or with a closing slash a folder, by its name from a scanned folder. */
export type Entry = { top: string; name: string }

/** The host tells no size or time of a link's own, only `link`, a number that changes with them. */
export type Seen = Pick<FsEntry, 'size' | 'mtimeMs'> & { link?: number }

/** By path. `others` are the files that are not watched, and the folders that were not entered. */
export type Walked = { files: Map<string, Seen>; others: string[]; clones: string[] }

/** A folder with one of these in it is a tool's. */
const MARKS = ['CACHEDIR.TAG', 'pyvenv.cfg', 'conda-meta']
/** Past this many links in a folder, git reads them all sooner than the host looks at each. */
const MOST_LINKS_LOOKED_AT = 50

export const isFilledByTools = (name: string): boolean => isCache(name) || isFetched(name)

export const stampOfSeen = (seen: Seen): string =>
  stampOf(seen) + (seen.link ? `:${seen.link}` : '')

/** A listing gives a link no such number, so that it counts as changed, and its copies are compared. */
function seenOf({ size, mtimeMs, isLink, version }: FsStat): Seen {
  return isLink ? { size: 1, mtimeMs: 0, link: version ?? 1 + Math.random() } : { size, mtimeMs }
}

export function isWatched(name: string): boolean {
  const folders = name.split('/').slice(0, -1)
  if (isCache(name) || folders.some(isFilledByTools) || name.includes('.claude/worktrees/'))
    return false
  if (!name.endsWith('/')) return isPrecious(name) || !(isLeftover(name) || folders.some(isOutput))
  return !folders.some(folder => isOutput(folder) && !isTmpFolder(folder))
}

export function entriesIn(ports: Ports, folder: string): Promise<readonly FsEntry[]> {
  return ports.list(folder).catch(() => [])
}

/** Gives nothing if the folders hold more than `most` entries, where each folder or link counts for `lookCost` more. */
export async function walk(
  ports: Ports,
  top: string,
  folders: string[],
  most: number,
  lookCost = 0,
): Promise<Walked | undefined> {
  const walked: Walked = { files: new Map(), others: [], clones: [] }
  const links: string[] = []
  async function enter(folder: string): Promise<string[]> {
    const path = `${top}/${folder}`
    const inside = most < 0 ? [] : await entriesIn(ports, path)
    const git = inside.find(({ name }) => name === '.git')
    // A `.git` that is a file marks a worktree, where another session may be at work.
    const isTools = git?.kind === 'file' || inside.some(({ name }) => MARKS.includes(name))
    if (isTools || path === `${ports.places.config}/`) {
      walked.others.push(path)
      return []
    }
    if (git) walked.clones.push(path)
    most -= inside.length + lookCost * inside.filter(({ isLink }) => isLink).length
    return inside.flatMap(entry => {
      if (entry === git) return []
      const name = folder + entry.name + (entry.kind === 'dir' ? '/' : '')
      if (!isWatched(name)) walked.others.push(`${top}/${name}`)
      else if (entry.kind === 'dir') return name
      else if (entry.isLink) links.push(`${top}/${name}`)
      else if (entry.kind === 'file') walked.files.set(`${top}/${name}`, seenOf(entry))
      return []
    })
  }
  for (let level = folders; level.length > 0 && (most -= lookCost * level.length) >= 0;)
    level = (await mapInBatches(level, enter)).flat()
  if (most < 0) return undefined
  for (const [path, seen] of await lookAt(ports, links)) walked.files.set(path, seen)
  return walked
}

/** Those of the paths that are files or links. */
export async function lookAt(ports: Ports, files: readonly string[]): Promise<Map<string, Seen>> {
  const { dirname, basename } = ports.places.paths
  const groups = await mapInBatches([...Map.groupBy(files, dirname)], async ([folder, some]) => {
    const listed =
      some.length > 4 && new Map((await entriesIn(ports, folder)).map(e => [e.name, e]))
    const links = listed ? some.filter(path => listed.get(basename(path))?.isLink) : []
    return mapInBatches(some, async path => {
      const entry = listed ? listed.get(basename(path)) : undefined
      const needsLook = !listed || (entry?.isLink && links.length <= MOST_LINKS_LOOKED_AT)
      const stat = needsLook ? await ports.stat(path).catch(() => undefined) : entry
      return stat?.isLink || stat?.kind === 'file' ? [[path, seenOf(stat)] as const] : []
    })
  })
  return new Map(groups.flat(2))
}
