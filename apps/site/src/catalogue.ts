import { existsSync, globSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'

import { codeSizeOf } from '@modyard/build'
import { type Footprint, parsePin, type Reach, reachOf } from '@modyard/footprint'

type Entry = {
  name: string
  source: string
  version: string
  description: string
  keywords?: string[]
}

export type Plugin = Entry & {
  folder: string
  readme: string
  footprint: Footprint
  reach: Reach
  /** File names, with the main picture first. */
  pictures: string[]
  /** For a mod with no picture of its own: its scene of the tour, as a path from the site's root. */
  scene?: string
  /** The names of the mods that a suite fuses. */
  members: string[]
  /** With their slashes, and with its skills. */
  commands: string[]
  codeKb: number
}

export type Catalogue = { name: string; description: string; plugins: Plugin[] }

/** The build hooks each of a mod's own commands by itself. A list is of the host's. */
function commandsIn(footprint: Footprint): string[] {
  return footprint.hook
    .flatMap(hook => /^command\.run \{command=([\w:-]+)\}$/.exec(hook)?.[1] ?? [])
    .map(name => `/${name}`)
}

async function readPlugin(marketplace: string, entry: Entry): Promise<Plugin> {
  const folder = join(marketplace, entry.source)
  const pin = join(folder, 'FOOTPRINT')
  const footprint = parsePin(await readFile(pin, 'utf8'), pin)
  const found = (pattern: string): string[] => globSync(pattern, { cwd: folder }).toSorted()
  const pictures = [...new Set([...found('picture.png'), ...found('*.png')])]
  const scene = `assets/scenes/${entry.name}.png`
  const hasScene = pictures.length === 0 && existsSync(join(import.meta.dirname, '..', scene))
  return {
    ...entry,
    folder,
    readme: new TextDecoder().decode(await readFile(join(folder, 'README.md'))),
    footprint,
    reach: reachOf(footprint, entry.name),
    pictures,
    scene: hasScene ? scene : undefined,
    members: found('mods/*/README.md').map(file => basename(dirname(file))),
    commands: [
      ...commandsIn(footprint),
      ...found('skills/*/SKILL.md').map(file => `/${entry.name}:${basename(dirname(file))}`),
    ],
    codeKb: await codeSizeOf(folder),
  }
}

/** Reads a generated marketplace. */
export async function readCatalogue(marketplace: string): Promise<Catalogue> {
  const text = await readFile(join(marketplace, '.claude-plugin/marketplace.json'), 'utf8')
  const listed = JSON.parse(text) as Omit<Catalogue, 'plugins'> & { plugins: Entry[] }
  const plugins = await Promise.all(listed.plugins.map(entry => readPlugin(marketplace, entry)))
  return { ...listed, plugins }
}

export function membersOf({ members }: Plugin, { plugins }: Catalogue): Plugin[] {
  return plugins.filter(plugin => members.includes(plugin.name))
}
