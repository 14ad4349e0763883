import { cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'

import { fieldsOf, MANIFEST } from '@modyard/footprint'

import { scratchFolder } from '../scratch.js'
import type { Entry } from '../targets/marketplace.js'

type Fields = Record<string, unknown>

/** What a marketplace's entry can add to a plugin. */
const PARTS = [
  'hooks',
  'mcpServers',
  'lspServers',
  'monitors',
  'skills',
  'commands',
  'agents',
  'dependencies',
  'userConfig',
  'experimental',
  'settings',
]
const LISTED_PARTS = new Set(PARTS.slice(0, 3))

function merged(key: string, own: unknown, added: unknown): unknown {
  if (own === undefined) return added
  const areMaps = [own, added].every(each => typeof each === 'object' && !Array.isArray(each))
  return areMaps && !LISTED_PARTS.has(key)
    ? { ...fieldsOf(own), ...fieldsOf(added) }
    : [own, added].flat()
}

/** The manifest as the host will have it, or `undefined` if the entries add nothing. */
export function withEntries(own: Fields | undefined, entries: Entry[]): Fields | undefined {
  const parts = entries.flatMap(({ fields }) =>
    Object.entries(fields).filter(([key]) => PARTS.includes(key)),
  )
  if (!entries[0] || (own && parts.length === 0)) return undefined
  const { name, version, description } = entries[0].fields
  const manifest: Fields = { ...(own ?? { name, version, description }) }
  for (const [key, value] of parts) manifest[key] = merged(key, manifest[key], value)
  return manifest
}

/** The validator reads only a folder, so it is given a copy that has this manifest. */
export async function copyWith(folder: string, manifest: Fields): Promise<string> {
  const copy = join(scratchFolder(), 'plugin')
  const skipped = ['.git', '.claude-plugin']
  const filter = (path: string): boolean => path === folder || !skipped.includes(basename(path))
  await cp(folder, copy, { recursive: true, verbatimSymlinks: true, filter })
  const file = join(copy, MANIFEST)
  await mkdir(dirname(file))
  // Its contents are copied and not the folder, which may be a link to somewhere of the user's.
  for (const name of await readdir(join(folder, '.claude-plugin')).catch(() => []))
    await cp(join(folder, '.claude-plugin', name), join(dirname(file), name), {
      recursive: true,
      verbatimSymlinks: true,
    })
  await rm(file, { recursive: true, force: true })
  await writeFile(file, `${JSON.stringify(manifest, null, 2)}\n`)
  return copy
}
