import type { Host } from '@modyard/kit'
import type { FsEntry } from 'claude-code'

import type { Content } from './content.js'
import { mapInBatches } from '@modyard/kit'
import { join, upFrom } from './places.js'
import { type Status, statusOf, submodulesOf } from './status.js'

/** A file or a link as it stood. */
export type Seen = {
  size: number
  mtimeMs: number
  isLink: boolean
  content?: Content
  mode?: number
}

/** The state of the places that a call may write to. A clean file of a repository is left to git. */
export type Survey = {
  /** `undefined` for a file that is known to be absent. */
  files: Map<string, Seen | undefined>
  repos: Map<string, Status>
  /** How each folder is covered, with all beneath it that has no entry of its own. */
  cover: Map<string, 'git' | 'walked' | 'unseen'>
}

/** What to look at. The surveys before and after a call share one. */
export type Area = {
  files: readonly string[]
  folders: readonly string[]
  repos: readonly string[]
}

/** A plain walk runs no process, and so enters a repository like any other folder. */
type Limit = { files: number; folders: number; isPlain?: true }

const FOLDER_LIMIT: Limit = { files: 60_000, folders: 5000 }
/** Enough for a folder of settings or secrets, and quickly reached in a cache. */
const IGNORED_FOLDER_LIMIT: Limit = { files: 100, folders: 10 }
const MAX_IGNORED_FOLDERS = 50
/** From this many files in a folder, one listing is cheaper than a look at each. */
const LISTING_FROM = 8

/** Folders that tools fill, and that are entered only when a call names them. */
const GENERATED = new Set(
  `.git .hg .svn .jj node_modules __pycache__ .venv venv .next .nuxt .turbo .cache .gradle .tox
  .mypy_cache .pytest_cache .ruff_cache .terraform`.split(/\s+/),
)

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

function seenOf(entry: Omit<FsEntry, 'name'> | undefined): Seen | undefined {
  if (entry?.isLink) return { size: 0, mtimeMs: 0, isLink: true }
  return entry?.kind === 'file'
    ? { size: entry.size, mtimeMs: entry.mtimeMs, isLink: false }
    : undefined
}

export async function lookAt($: Host, path: string): Promise<Seen | undefined> {
  return seenOf(await $.fs.stat(path).catch(() => undefined))
}

export async function addFiles($: Host, survey: Survey, files: readonly string[]): Promise<void> {
  const byFolder = Map.groupBy(files, path => path.slice(0, path.lastIndexOf('/') + 1))
  await mapInBatches([...byFolder], async ([folder, held]) => {
    const entries = held.length >= LISTING_FROM && (await $.fs.list(folder).catch(() => []))
    const listed = new Map((entries || []).map(entry => [folder + entry.name, entry]))
    for (const path of held)
      survey.files.set(path, seenOf(listed.get(path)) ?? (await lookAt($, path)))
  })
}

/** Breadth first, so that what a limit leaves out is what lies deepest. */
async function addFolder($: Host, survey: Survey, top: string, limit: Limit): Promise<void> {
  const left = { ...limit }
  const queue = [top]
  async function enter(folder: string): Promise<void> {
    const entries = await $.fs.list(folder).catch(() => undefined)
    if (!entries) {
      const stat = await $.fs.stat(folder).catch(() => undefined)
      survey.cover.set(folder, stat?.kind === 'dir' ? 'unseen' : 'walked')
      return
    }
    const isRepo = !limit.isPlain && entries.some(({ name }) => name === '.git')
    if (isRepo && (await addRepo($, survey, folder))) return
    left.files -= entries.length
    if (left.files < 0) return void survey.cover.set(folder, 'unseen')
    survey.cover.set(folder, 'walked')
    for (const entry of entries) {
      const path = join(folder, entry.name)
      const seen = seenOf(entry)
      if (seen) survey.files.set(path, seen)
      else if (entry.kind !== 'dir') continue
      else if (GENERATED.has(entry.name) || --left.folders < 0) survey.cover.set(path, 'unseen')
      else queue.push(path)
    }
  }
  while (queue.length > 0 && left.files > 0) await Promise.all(queue.splice(0, 32).map(enter))
  for (const folder of queue) survey.cover.set(folder, 'unseen')
}

/** False when git cannot tell, so that the folder has to be walked. */
async function addRepo($: Host, survey: Survey, root: string): Promise<boolean> {
  if (survey.repos.has(root)) return true
  const [status, submodules] = await Promise.all([statusOf($, root), submodulesOf($, root)])
  if (!status) return false
  survey.repos.set(root, status)
  survey.cover.set(root, 'git')
  await addFiles(
    $,
    survey,
    [...status.loose.keys()].map(name => join(root, name)),
  )
  for (const name of [...status.nested, ...submodules]) {
    await addFolder($, survey, join(root, name), FOLDER_LIMIT)
  }
  const ignored = status.ignoredFolders.map(name => join(root, name))
  for (const folder of ignored) if (!survey.repos.has(folder)) survey.cover.set(folder, 'unseen')
  const small = ignored
    .filter(folder => !GENERATED.has(nameOf(folder)))
    .slice(0, MAX_IGNORED_FOLDERS)
  await mapInBatches(small, folder => addFolder($, survey, folder, IGNORED_FOLDER_LIMIT))
  return true
}

/** The nearest folder at or above `path` that the survey has a cover for. */
export function coveringFolder(survey: Survey, path: string): string {
  return upFrom(path).find(step => survey.cover.has(step)) ?? path
}

function emptySurvey(): Survey {
  return { files: new Map(), repos: new Map(), cover: new Map() }
}

export async function filesBeneath($: Host, folder: string): Promise<string[]> {
  const survey = emptySurvey()
  await addFolder($, survey, folder, { ...FOLDER_LIMIT, isPlain: true })
  return [...survey.files.keys()]
}

export async function surveyOf($: Host, area: Area): Promise<Survey> {
  const survey = emptySurvey()
  for (const root of area.repos)
    if (!(await addRepo($, survey, root))) survey.cover.set(root, 'unseen')
  for (const folder of area.folders) {
    const cover = survey.cover.get(coveringFolder(survey, folder)) ?? 'unseen'
    if (cover === 'unseen') await addFolder($, survey, folder, FOLDER_LIMIT)
  }
  await addFiles($, survey, area.files)
  return survey
}
