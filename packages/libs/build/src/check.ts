import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'

import {
  comparableWith,
  difference,
  findingsOf,
  type Footprint,
  formatPin,
  parsePin,
  pinFormatOf,
  type Plugin,
  readPlugin,
  withoutDetails,
  withFootprintBlock,
} from '@modyard/footprint'

/** The project's own Claude Code, a dev dependency, so that a build never depends on the machine's. */
export function projectHost(folder: string): string {
  try {
    return createRequire(resolve(folder, 'package.json')).resolve(
      '@anthropic-ai/claude-code/bin/claude.exe',
    )
  } catch (cause) {
    throw new Error(
      'The build needs Claude Code: npm install --save-dev @anthropic-ai/claude-code',
      { cause },
    )
  }
}

/** Reads a built plugin. Throws what the validator finds, warnings too. */
export async function examine(folder: string, claude: string): Promise<Plugin> {
  const plugin = await readPlugin(folder, { claude, isStrict: true, isBrief: true })
  if (!plugin.report.success) throw new Error(findingsOf(plugin.report).join('\n'))
  return { ...plugin, footprint: withoutDetails(plugin.footprint) }
}

/** The footprint of a built plugin, as its author pins it. */
export async function measure(folder: string, claude: string): Promise<Footprint> {
  return (await examine(folder, claude)).footprint
}

/** A mod with no README yet gets one that holds only the block. */
async function readmeOf(folder: string): Promise<string> {
  const file = join(folder, 'README.md')
  return existsSync(file) ? readFile(file, 'utf8') : '<!-- footprint -->\n<!-- /footprint -->\n'
}

/** A new mod has no `FOOTPRINT` and an empty block, and its first build pins it. */
export async function isUnpinned(folder: string): Promise<boolean> {
  return (
    !existsSync(join(folder, 'FOOTPRINT')) &&
    /<!-- footprint -->\s*<!-- \/footprint -->/.test(await readmeOf(folder))
  )
}

/** Writes `FOOTPRINT` and the README's block. */
export async function pin(folder: string, footprint: Footprint): Promise<void> {
  const readme = join(folder, 'README.md')
  await writeFile(readme, withFootprintBlock(await readmeOf(folder), footprint))
  await writeFile(join(folder, 'FOOTPRINT'), formatPin(footprint))
}

/** How the built plugin differs from what its `FOOTPRINT` and README say, a line each. */
export async function departures(folder: string, plugin: Plugin): Promise<string[]> {
  const file = join(folder, 'FOOTPRINT')
  if (!existsSync(file)) return ['there is no FOOTPRINT yet']
  const text = await readFile(file, 'utf8')
  const { gained, lost } = difference(
    withoutDetails(parsePin(text, file)),
    comparableWith(text, plugin),
  )
  const lines = [...gained.map(entry => `new: ${entry}`), ...lost.map(entry => `gone: ${entry}`)]
  // A block from format 1 says less, and is left until the next pin.
  if (lines.length > 0 || pinFormatOf(text) === 1) return lines
  const readme = await readmeOf(folder)
  return withFootprintBlock(readme, plugin.footprint) === readme
    ? []
    : ["the README's block is out of date"]
}
