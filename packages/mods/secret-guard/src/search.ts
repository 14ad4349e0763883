import { askGit } from '@modyard/git'
import { type Host, mapInBatches, nameOf, tickOf } from '@modyard/kit'

import { kindOf } from './file-kinds.js'

export const MAX_FOLDERS = 10_000

/** What package managers and builds fill. Only their top is looked at, as a project's own folder may have such a name. */
const SKIPPED = new Set(
  `.git .hg .svn .jj node_modules bower_components vendor Pods .venv venv site-packages __pycache__
  .tox .gradle .terraform .cache .turbo .next .nuxt .pnpm-store .yarn target`.split(/\s+/),
)

/** What a search wants of one folder, by path. */
type Listing = { folders: string[]; files: string[] }

export type Search = { files: string[]; folders: number; isComplete: boolean }

const NOTHING: Listing = { folders: [], files: [] }

/** A folder's time changes with its entries, so one that is as it was is not listed again. */
export function folderLister($: Host): (folder: string) => Promise<Listing> {
  const listed = new Map<string, Listing & { time: number }>()
  return async folder => {
    const stat = await $.fs.stat(folder).catch(() => undefined)
    if (stat?.kind !== 'dir') return NOTHING
    const held = listed.get(folder)
    if (held?.time === stat.mtimeMs) return held
    const isSettled = Date.now() - stat.mtimeMs > tickOf(stat.mtimeMs)
    const listing: Listing = { folders: [], files: [] }
    for (const { name, kind } of await $.fs.list(folder).catch(() => [])) {
      const path = `${folder}/${name}`
      if (kind !== 'dir') {
        if (kindOf(path)) listing.files.push(path)
      } else if (!/^(?:\.git|node_modules)$/.test(name)) listing.folders.push(path)
    }
    if (isSettled && listed.size < MAX_FOLDERS)
      listed.set(folder, { ...listing, time: stat.mtimeMs })
    return listing
  }
}

/** The env and credential files beneath a folder, ignored ones too, the nearest first. */
export async function searchEnvFiles(
  root: string,
  list: (folder: string) => Promise<Listing>,
  maxFolders = MAX_FOLDERS,
): Promise<Search> {
  const search: Search = { files: [], folders: 0, isComplete: true }
  for (let level = [root]; level.length > 0;) {
    const folders = level.slice(0, maxFolders - search.folders)
    search.isComplete &&= folders.length === level.length
    search.folders += folders.length
    const listings = await mapInBatches(folders, list)
    search.files.push(...listings.flatMap(({ files }) => files))
    level = listings.flatMap((listing, at) =>
      folders[at] !== root && SKIPPED.has(nameOf(folders[at] ?? '')) ? [] : listing.folders,
    )
  }
  return search
}

/** The same from git, which is quick however many folders there are. Nothing outside a repository. */
export async function envFilesByGit($: Host, root: string): Promise<string[] | undefined> {
  const skipped = [...SKIPPED].map(name => `--exclude=${name}`)
  const query = [
    'ls-files',
    '-zco',
    ...skipped,
    '--',
    '*env*',
    '*vars*',
    '*secret*',
    '*credential*',
  ]
  const listed = await askGit($, root, query).catch(() => undefined)
  return listed
    ?.split('\0')
    .map(path => `${root}/${path}`)
    .filter(kindOf)
}
