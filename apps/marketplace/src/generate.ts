import { existsSync } from 'node:fs'
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'

import { type ModPackage, pluginNameOf, readPackage, toJson, writeFiles } from '@modyard/build'

import { addSuite } from './suites.ts'

export type Sources = {
  /** The folder that holds one built package for each mod. */
  mods: string
  /** The folder that holds one JSON file for each suite. */
  suites: string
  licence: string
}

type Entry = Pick<ModPackage, 'name' | 'version' | 'description' | 'keywords'> & { source: string }

/** Copies what the mod's tarball holds, less the library build, which a plugin has no use for. */
async function addMod(folder: string, plugins: string): Promise<ModPackage> {
  const mod = await readPackage(folder)
  if (!existsSync(join(folder, '.claude-plugin/plugin.json'))) {
    throw new Error(`${mod.name} is not built. Run "pnpm build".`)
  }
  for (const file of ['README.md', ...(mod.files ?? [])].filter(each => each !== 'dist')) {
    await cp(join(folder, file), join(plugins, pluginNameOf(mod), file), { recursive: true })
  }
  return mod
}

/**
 * An older host loads no guard, and tells only its debug log, so the manifest has it refuse the
 * install. From this version on each plugin loads, and says itself if the host is too old.
 */
const LOADS_ON = '>=2.1.335'

async function requireHost(plugin: string): Promise<void> {
  const file = join(plugin, '.claude-plugin/plugin.json')
  const manifest = JSON.parse(await readFile(file, 'utf8')) as object
  await writeFile(file, toJson({ ...manifest, engines: { 'claude-code': LOADS_ON } }))
}

function entryOf(mod: ModPackage): Entry {
  const name = pluginNameOf(mod)
  const { version, description, keywords } = mod
  return { name, source: `./plugins/${name}`, version, description, keywords }
}

async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).toSorted().map(name => join(folder, name))
}

export async function generate({ mods, suites, licence }: Sources, out: string): Promise<Entry[]> {
  await rm(out, { recursive: true, force: true })
  const into = join(out, 'plugins')
  const folders = (await pathsIn(mods)).filter(folder => existsSync(join(folder, 'package.json')))
  const alone = await Promise.all(folders.map(folder => addMod(folder, into)))
  const fused = await Promise.all(
    (await pathsIn(suites)).map(file => addSuite(file, mods, join(into, basename(file, '.json')))),
  )
  const plugins = [...fused, ...alone].map(entryOf)
  await Promise.all(plugins.map(({ source }) => requireHost(join(out, source))))
  for (const folder of ['.', ...plugins.map(each => each.source)]) {
    await cp(licence, join(out, folder, 'LICENSE'))
  }
  await writeFiles(out, {
    '.claude-plugin/marketplace.json': toJson({
      name: 'modyard',
      owner: { name: 'Modyard' },
      description: 'Guards that keep an agent honest, and instruments that show what it costs',
      plugins,
    }),
  })
  return plugins
}
