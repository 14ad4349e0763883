import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'

import { MANIFEST } from '@modyard/footprint'
import { messageOf } from '@modyard/kit'

import { type Claude, type Installed, installedPlugins, marketplacesOf } from '../host/claude.js'
import { ARCHIVE, unpack } from './archive.js'
import { fetchArchive, fetchGit, fetchNpm, NPM_NAME } from './fetch.js'
import { entriesAt, entriesFor, type Entry, fetchEntry, folderIn } from './marketplace.js'

/** A plugin's files, and what marketplaces declare for it. `id` is its `name@marketplace`, if it has one. */
export type Target = { folder: string; entries: Entry[]; origin?: string; id?: string }

const GIT_URL = /^(?:git\+)?((?:https?|ssh|git|file):\/\/[^#]+|[\w.-]+@[\w.-]+:[^#]+)(?:#(.+))?$/
const GITHUB =
  /^(?:github:|(?:https:\/\/)?github\.com\/)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?(?:#(.+)|\/tree\/([^/]+)\/?(.*))?$/
const NPM_VERSION = /^(?:[\^~]?v?\d.*|latest|next|beta)$/

async function listedTarget(entries: Entry[], name: string, where: string): Promise<Target> {
  const entry = entries.find(each => each.name === name)
  if (!entry) throw new Error(`${where} has no plugin named ${name}.`)
  return { ...(await fetchEntry(entry)), entries: [entry] }
}

/** A folder is a plugin, or a marketplace of which `plugin` chooses one. */
async function targetIn(folder: string, shown: string, plugin?: string): Promise<Target> {
  const listed = await entriesAt(folder)
  if (plugin !== undefined) return listedTarget(listed, plugin, shown)
  const entries = await entriesFor(folder)
  const [first, second] = listed
  if (!first || entries.length > 0 || existsSync(join(folder, MANIFEST))) return { folder, entries }
  if (!second) return listedTarget(listed, first.name, shown)
  const names = listed.slice(0, 30).map(({ name }) => name)
  throw new Error(
    `${shown} is a marketplace. Choose one of its ${listed.length} plugins with --plugin: ${names.join(', ')}${listed.length > 30 ? ', …' : '.'}`,
  )
}

async function installedTargets(claude: Claude): Promise<(Target & Installed)[]> {
  const [plugins, marketplaces] = await Promise.all([
    installedPlugins(claude),
    marketplacesOf(claude),
  ])
  const listed = new Map<string, Entry>()
  for (const [marketplace, location] of marketplaces) {
    for (const entry of await entriesAt(location)) listed.set(`${entry.name}@${marketplace}`, entry)
  }
  return plugins.map(plugin => ({ ...plugin, entries: [listed.get(plugin.id) ?? []].flat() }))
}

async function marketplaceTarget(
  name: string,
  marketplace: string,
  claude: Claude,
): Promise<Target | undefined> {
  const id = `${name}@${marketplace}`
  const location = (await marketplacesOf(claude)).get(marketplace)
  if (location)
    return {
      ...(await listedTarget(await entriesAt(location), name, `The marketplace ${marketplace}`)),
      id,
    }
  const installed = (await installedPlugins(claude)).find(plugin => plugin.id === id)
  if (installed || NPM_VERSION.test(marketplace))
    return installed && { id, folder: installed.folder, entries: [] }
  throw new Error(
    `Claude Code has no marketplace named ${marketplace}. Add it, or give its git URL with --plugin ${name}. For a tag on npm, write npm:${id}.`,
  )
}

async function fetchNamed(given: string): Promise<{ folder: string; origin: string }> {
  if (/^https?:\/\//.test(given) && ARCHIVE.test(given.replace(/[?#].*/, '')))
    return fetchArchive(given)
  const [, repository, ref, branch, path] = GITHUB.exec(given) ?? []
  if (repository) {
    const fetched = await fetchGit(`https://github.com/${repository}.git`, ref ?? branch)
    const folder = folderIn(fetched.folder, path || '.')
    if (!folder) throw new Error(`${fetched.origin} has no folder ${path}.`)
    return { ...fetched, folder }
  }
  const [, url, fragment] = GIT_URL.exec(given) ?? []
  if (url) return fetchGit(url, fragment)
  const [, scheme, name = '', version] = /^(npm:)?(@?[^@]+)(?:@(.+))?$/.exec(given) ?? []
  if (scheme) return fetchNpm(name, version)
  if (ARCHIVE.test(given)) throw new Error(`There is no file ${given}.`)
  if (!NPM_NAME.test(name))
    throw new Error(
      `There is no folder ${given}. For a repository, give its URL, or github:owner/name.`,
    )
  return fetchNpm(name, version).catch((cause: unknown) => {
    throw new Error(`There is no folder ${given}, and ${messageOf(cause)}`, { cause })
  })
}

/** Finds or fetches what the user named: a folder, an archive, a git URL, an npm name or `name@marketplace`. */
export async function findTarget(given: string, claude: Claude, plugin?: string): Promise<Target> {
  const local = statSync(given, { throwIfNoEntry: false })
  if (local?.isDirectory()) return targetIn(given, given, plugin)
  if (local && !ARCHIVE.test(given))
    throw new Error(`${given} is a file. Give the plugin's folder, or a .tgz or .zip of it.`)
  const [, name, marketplace] = /^([\w.-]+)@([\w.-]+)$/.exec(given) ?? []
  const listed =
    !local && name && marketplace && (await marketplaceTarget(name, marketplace, claude))
  if (listed) return listed
  const { folder, origin } = local
    ? { folder: await unpack(given), origin: given }
    : await fetchNamed(given)
  return { origin, ...(await targetIn(folder, given, plugin)) }
}

/** The installed plugins with these ids or names; with none, all. */
export async function chosenInstalled(
  names: string[],
  claude: Claude,
): Promise<(Target & Installed)[]> {
  const all = await installedTargets(claude)
  const isNamed = (id: string, name: string): boolean => id === name || id.startsWith(`${name}@`)
  const missing = names.find(name => !all.some(({ id }) => isNamed(id, name)))
  if (missing)
    throw new Error(
      `${missing} is not installed. With --installed, give a name from "claude plugin list", or none.`,
    )
  return all.filter(({ id }) => names.length === 0 || names.some(name => isNamed(id, name)))
}
