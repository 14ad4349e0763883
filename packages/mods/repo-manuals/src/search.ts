import { messageOf } from '@modyard/kit'

import { type Disk, type Folder, readFolder } from './folder.js'
import { readManual, spellingsOf } from './manual.js'
import { resolveTyped, type Whereabouts } from './touch.js'

const MAX_IMPORT_DEPTH = 4

export type Manual = { path: string; real: string; text: string; repository: string }

/** A file or folder that a call touched, by its real path, and the deepest folder of it that exists. */
export type Spot = { real: string; folder: string }

export type Search = Whereabouts & {
  disk: Disk
  /** Folders as they were last read. */
  folders: Map<string, Promise<Folder>>
  /** Real paths that need no sending. What the search finds is added. */
  known: Set<string>
  isExcluded: (path: string) => Promise<boolean>
  /** Whether the user's permission rules keep Claude from reading it. */
  isDenied: (path: string) => Promise<boolean>
  /** The host itself brings the path-scoped rules of the folders above the project. */
  hostScopesRules: (folder: string) => boolean
  deskHome: string | undefined
}

/** The folders from the repository's root down to `path`; none if that root is not granted. */
async function chainTo(search: Search, path: string): Promise<Folder[]> {
  const { disk, folders, paths } = search
  const chain: Folder[] = []
  for (let at = path; disk.isGranted(at) && at !== chain[0]?.path; at = paths.dirname(at)) {
    const reading = folders.get(at) ?? readFolder(disk, at)
    folders.set(at, reading)
    const folder = await reading
    if (at === search.deskHome || (await folder.isDeskHome())) return []
    chain.unshift(folder)
    if (folder.isRepository) return chain
  }
  return []
}

/** A manual and then what it imports, each file once, so a cycle ends. */
async function withImports(
  search: Search,
  path: string,
  repository: string,
  depth: number,
): Promise<Manual[]> {
  const { disk, known, paths } = search
  if (known.has(path)) return []
  const { real, isFolder } = (await disk.locate(path)) ?? {}
  if (!real || isFolder || known.has(real)) return []
  if (!disk.isGranted(real)) {
    disk.complain(
      `${path} is left out, as it is outside the folders that you granted. To have it, use /add-dir ${paths.dirname(real)}`,
    )
    return []
  }
  if ((await search.isExcluded(path)) || (await search.isDenied(path))) return []
  const file = await disk
    .read(real)
    .catch((error: unknown) => disk.complain(`${path} is left out: ${messageOf(error)}`))
  const { text, imports } = readManual(file ?? '')
  if (!text) return []
  known.add(real)
  const found = [{ path, real, text, repository }]
  for (const typed of depth < MAX_IMPORT_DEPTH ? imports : []) {
    for (const spelt of spellingsOf(typed)) {
      const imported = resolveTyped(spelt, { ...search, cwd: paths.dirname(real) })
      if (!(await disk.locate(imported))) continue
      found.push(...(await withImports(search, imported, repository, depth + 1)))
      break
    }
  }
  return found
}

/** The manuals for a spot that are not known yet, outermost first. */
export async function manualsFor(search: Search, spot: Spot): Promise<Manual[]> {
  const chain = await chainTo(search, spot.folder)
  const found: Manual[] = []
  for (const folder of chain) {
    const { manuals, rules } = await folder.contents()
    const beneath = search.paths.beneath(folder.path, spot.real) ?? ''
    const ours = rules.filter(rule => !(rule.isScoped && search.hostScopesRules(folder.path)))
    for (const path of [
      ...manuals,
      ...ours.filter(rule => rule.applies(beneath)).map(rule => rule.path),
    ]) {
      found.push(...(await withImports(search, path, chain[0]?.path ?? '', 0)))
    }
  }
  return found
}
