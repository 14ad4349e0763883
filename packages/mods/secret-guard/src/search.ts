import { mapInBatches } from '@modyard/kit'
import type { FsEntry } from 'claude-code'

import { kindOf } from './file-kinds.js'

export const MAX_FOLDERS = 10_000

/** What package managers and builds fill. */
const SKIPPED = new Set(
  `.git .hg .svn .jj node_modules bower_components vendor Pods .venv venv site-packages __pycache__
  .tox .gradle .terraform .cache .turbo .next .nuxt .pnpm-store .yarn target`.split(/\s+/),
)

export type Search = { files: string[]; folders: number; isComplete: boolean }

/** The env files beneath a folder, ignored ones too, the nearest first. */
export async function searchEnvFiles(
  root: string,
  list: (folder: string) => Promise<FsEntry[]>,
  maxFolders = MAX_FOLDERS,
): Promise<Search> {
  const search: Search = { files: [], folders: 0, isComplete: true }
  for (let level = [root]; level.length > 0;) {
    const folders = level.slice(0, maxFolders - search.folders)
    search.isComplete &&= folders.length === level.length
    search.folders += folders.length
    level = []
    for (const [at, entries] of (await mapInBatches(folders, list)).entries()) {
      for (const { name, kind } of entries) {
        const path = `${folders[at]}/${name}`
        if (kind === 'dir' && !SKIPPED.has(name)) level.push(path)
        else if (kind !== 'dir' && /env|vars/i.test(name) && kindOf(path)) search.files.push(path)
      }
    }
  }
  return search
}
