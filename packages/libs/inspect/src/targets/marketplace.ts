import { existsSync, realpathSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'

import { fieldsOf } from '@modyard/footprint'

import { readJson } from '../files.js'
import { type Fetched, fetchArchive, fetchGit, fetchNpm } from './fetch.js'

/** One plugin of a marketplace's list. `folder` is set where the marketplace holds it too. */
export type Entry = { name: string; fields: Record<string, unknown>; folder?: string }

export const MARKETPLACE = '.claude-plugin/marketplace.json'

/** The real path of `path` in `root`, if it is there and does not lead out. */
export function folderIn(root: string, path: string): string | undefined {
  const real = existsSync(resolve(root, path)) ? realpathSync(resolve(root, path)) : undefined
  return `${real}${sep}`.startsWith(realpathSync(root) + sep) ? real : undefined
}

/** `location` is a marketplace's folder, or its file. One that has none lists nothing. */
export async function entriesAt(location: string): Promise<Entry[]> {
  const file = existsSync(join(location, MARKETPLACE)) ? join(location, MARKETPLACE) : location
  const root = file === location ? dirname(dirname(file)) : location
  const { plugins, metadata } = fieldsOf(await readJson(file).catch(() => undefined))
  const { pluginRoot } = fieldsOf(metadata)
  return Object.values(fieldsOf(plugins))
    .map(fieldsOf)
    .map(fields => {
      const { name, source } = fields
      const base =
        typeof pluginRoot === 'string' && !String(source).startsWith('.') ? pluginRoot : '.'
      return {
        name: String(name),
        fields,
        folder: typeof source === 'string' ? folderIn(root, join(base, source)) : undefined,
      }
    })
}

/** The entries that list a folder, in the nearest marketplace that holds it. */
export async function entriesFor(folder: string): Promise<Entry[]> {
  const real = realpathSync(folder)
  for (let root = real; dirname(root) !== root; root = dirname(root)) {
    const listed = existsSync(join(root, MARKETPLACE)) ? await entriesAt(root) : []
    const entries = listed.filter(entry => entry.folder === real)
    if (entries.length > 0) return entries
  }
  return []
}

function gitUrlOf(given: string): string {
  return /^[\w.-]+\/[\w.-]+$/.test(given) ? `https://github.com/${given}.git` : given
}

/** The files that installing the entry would bring. */
export async function fetchEntry({
  name,
  fields,
  folder,
}: Entry): Promise<Partial<Fetched> & { folder: string }> {
  if (folder) return { folder }
  if (typeof fields.source === 'string')
    throw new Error(`The marketplace lists ${name} at ${fields.source}, and has no such folder.`)
  const texts = Object.entries(fieldsOf(fields.source)).filter(
    ([, value]) => typeof value === 'string',
  )
  const source = Object.fromEntries(texts) as Partial<Record<string, string>>
  const { source: kind, url = '', repo = url, path = '.' } = source
  if (kind === 'npm') return fetchNpm(source.package ?? '', source.version, source.registry)
  if (kind === 'archive') return fetchArchive(url, source.sha256)
  if (kind !== 'github' && kind !== 'url' && kind !== 'git-subdir')
    throw new Error(
      `${name} has a source of the kind "${kind}", which cannot be fetched without running something.`,
    )
  const fetched = await fetchGit(gitUrlOf(repo), source.sha ?? source.ref)
  const inner = folderIn(fetched.folder, path)
  if (!inner) throw new Error(`${fetched.origin} has no folder ${path}.`)
  return { ...fetched, folder: inner }
}
