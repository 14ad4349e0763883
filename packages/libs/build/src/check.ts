import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'

import {
  difference,
  findingsOf,
  type Footprint,
  footprintOf,
  formatPin,
  parsePin,
  validate,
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

/** The footprint of a built plugin. Throws what the validator finds, warnings too. */
export async function measure(folder: string, claude: string): Promise<Footprint> {
  const report = await validate(folder, { claude, isStrict: true })
  if (!report.success) throw new Error(findingsOf(report).join('\n'))
  return footprintOf(report)
}

/** A mod with no README yet gets one that holds only the block. */
async function readmeOf(folder: string): Promise<string> {
  const file = join(folder, 'README.md')
  return existsSync(file) ? readFile(file, 'utf8') : '<!-- footprint -->\n<!-- /footprint -->\n'
}

/** Writes `FOOTPRINT` and the README's block. */
export async function pin(folder: string, footprint: Footprint): Promise<void> {
  const readme = join(folder, 'README.md')
  await writeFile(readme, withFootprintBlock(await readmeOf(folder), footprint))
  await writeFile(join(folder, 'FOOTPRINT'), formatPin(footprint))
}

/** How the built plugin differs from what its `FOOTPRINT` and README say, a line each. */
export async function departures(folder: string, footprint: Footprint): Promise<string[]> {
  const file = join(folder, 'FOOTPRINT')
  if (!existsSync(file)) return ['there is no FOOTPRINT yet']
  const { gained, lost } = difference(parsePin(await readFile(file, 'utf8'), file), footprint)
  const lines = [...gained.map(entry => `new: ${entry}`), ...lost.map(entry => `gone: ${entry}`)]
  if (lines.length > 0) return lines
  const readme = await readmeOf(folder)
  return withFootprintBlock(readme, footprint) === readme
    ? []
    : ["the README's block is out of date"]
}
