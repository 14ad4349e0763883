import { existsSync } from 'node:fs'
import { readdir, realpath } from 'node:fs/promises'
import { basename, join, relative, resolve, sep } from 'node:path'

import { entriesAt } from '@modyard/inspect'

export type Found = { id: string; folder: string }

const SKIPPED = new Set(['node_modules', '.git'])
const MARKS = ['.claude-plugin/plugin.json', 'hooks/hooks.json']

/** Stops at a plugin, unless it is a marketplace too. A link is followed only if it is itself a plugin. */
async function pluginsUnder(folder: string, isLink = false): Promise<string[]> {
  const own = MARKS.some(mark => existsSync(join(folder, mark))) ? [folder] : []
  if (isLink || (own.length > 0 && !existsSync(join(folder, '.claude-plugin/marketplace.json'))))
    return own
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => [])
  const children = entries.filter(entry => !entry.isFile() && !SKIPPED.has(entry.name))
  const found = await Promise.all(
    children.map(entry => pluginsUnder(join(folder, entry.name), !entry.isDirectory())),
  )
  // A marketplace's entry can be all the manifest that a plugin has.
  const listed = (await entriesAt(folder)).flatMap(entry => entry.folder ?? [])
  return [...own, ...found.flat().toSorted(), ...listed]
}

/** Each plugin once, with an id in the catalogue's form. A root that has none stays, to be reported. */
export async function discover(roots: string[]): Promise<Found[]> {
  const found = new Map<string, Found>()
  const ids = new Set<string>()
  for (const root of roots.map(each => resolve(each))) {
    const folders = await pluginsUnder(root)
    for (const folder of folders.length > 0 ? folders : [root]) {
      const real = await realpath(folder).catch(() => folder)
      if (found.has(real)) continue
      const path = relative(root, folder).replaceAll(sep, '/') || '.'
      let id = `local/${basename(root)}:${path}`
      for (let copy = 2; ids.has(id); copy++) id = `local/${basename(root)}-${copy}:${path}`
      ids.add(id)
      found.set(real, { id, folder })
    }
  }
  return [...found.values()]
}
