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
  /** The plugins to include; by default, all. */
  only?: string[]
  /** The Claude Code that reads a suite's footprint; by default, the workspace's. */
  claude?: string
}

export function sourcesIn(root: string): Sources {
  return {
    mods: join(root, 'packages/mods'),
    suites: join(root, 'apps/marketplace/suites'),
    licence: join(root, 'LICENSE'),
  }
}

type Entry = Pick<ModPackage, 'name' | 'version' | 'description' | 'keywords'> & { source: string }

/** Copies what the mod's tarball holds, less its source and library build, which a plugin has no use for. */
async function addMod(folder: string, plugins: string): Promise<ModPackage> {
  const mod = await readPackage(folder)
  if (!existsSync(join(folder, '.claude-plugin/plugin.json'))) {
    throw new Error(`${mod.name} is not built. Run "pnpm build".`)
  }
  for (const file of ['README.md', ...(mod.files ?? [])].filter(
    each => each !== 'dist' && each !== 'src',
  )) {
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

function readmeOf(plugins: Entry[]): string {
  const rows = plugins.map(
    ({ name, source, description }) => `| [${name}](${source}) | ${description} |`,
  )
  return `# Modyard

Modyard's plugins for Claude Code, built. A workflow writes this branch from the source on the main one, so change nothing here.

With this repository's URL in place of GIT_URL, this is the whole install:

\`\`\`sh
claude plugin install essentials --marketplace 'GIT_URL#marketplace'
\`\`\`

| Plugin | Does |
|---|---|
${rows.join('\n')}
`
}

async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).toSorted().map(name => join(folder, name))
}

/** The folder of each mod, and the file of each suite. */
export async function foldersOf({
  mods,
  suites,
  only,
}: Sources): Promise<Record<'mods' | 'suites', string[]>> {
  const isIncluded = (path: string): boolean => only?.includes(basename(path, '.json')) ?? true
  const folders = (await pathsIn(mods)).filter(folder => existsSync(join(folder, 'package.json')))
  return { mods: folders.filter(isIncluded), suites: (await pathsIn(suites)).filter(isIncluded) }
}

export async function generate(sources: Sources, out: string): Promise<Entry[]> {
  const { mods, suites } = await foldersOf(sources)
  await rm(out, { recursive: true, force: true })
  const into = join(out, 'plugins')
  const alone = await Promise.all(mods.map(folder => addMod(folder, into)))
  const fused = await Promise.all(
    suites.map(file => addSuite(file, sources, join(into, basename(file, '.json')))),
  )
  const plugins = [...fused, ...alone].map(entryOf)
  await Promise.all(plugins.map(({ source }) => requireHost(join(out, source))))
  for (const folder of ['.', ...plugins.map(each => each.source)]) {
    await cp(sources.licence, join(out, folder, 'LICENSE'))
  }
  await writeFiles(out, {
    'README.md': readmeOf(plugins),
    '.claude-plugin/marketplace.json': toJson({
      name: 'modyard',
      owner: { name: 'Modyard' },
      description: 'Guards that keep an agent honest, and instruments that show what it costs',
      plugins,
    }),
  })
  return plugins
}
