import { existsSync } from 'node:fs'
import { cp, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

import { MANIFEST, type ModPackage, pluginNameOf, readJson } from '../manifest.js'

type Source = { mod: ModPackage; folder: string }

const CARRIED = ['assets', 'skills', 'agents', 'commands']
const UNCARRIED = ['.mcp.json', '.lsp.json', 'bin', 'monitors', 'output-styles', 'settings.json']
const UNCARRIED_KEYS = ['hooks', 'mcpServers', 'lspServers', 'monitors', 'dependencies']

/** A suite that lacked a member's settings hook or server would fail in silence. */
export async function assertCarriable({ mod, folder }: Source): Promise<void> {
  const parts = UNCARRIED.filter(part => existsSync(join(folder, part)))
  for (const file of [MANIFEST, 'hooks/hooks.json'].filter(each =>
    existsSync(join(folder, each)),
  )) {
    const fields = await readJson<object>(join(folder, file))
    parts.push(...UNCARRIED_KEYS.filter(key => key in fields).map(key => `"${key}" in ${file}`))
  }
  if (parts.length === 0) return
  throw new Error(
    `${mod.name} has ${parts.join(' and ')}, which a suite cannot carry. Install it alone.`,
  )
}

/** A tool is named after its plugin, and a skill that allows it must name it as the suite has it. */
async function renameTools(folder: string, members: string[], suite: string): Promise<void> {
  const paths = await readdir(folder, { recursive: true })
  for (const file of paths.filter(path => path.endsWith('.md')).map(path => join(folder, path))) {
    const text = await readFile(file, 'utf8')
    const renamed = members.reduce(
      (sofar, member) => sofar.replaceAll(`mcp__${member}__`, `mcp__${suite}__`),
      text,
    )
    if (renamed !== text) await writeFile(file, renamed)
  }
}

/** Copies the members' skills, agents, commands and assets into the suite in `out`. */
export async function carryFiles(members: Source[], suite: string, out: string): Promise<void> {
  const names = members.map(({ mod }) => pluginNameOf(mod))
  for (const part of CARRIED) {
    const owners = new Map<string, string>()
    for (const { mod, folder } of members.filter(each => existsSync(join(each.folder, part)))) {
      for (const entry of await readdir(join(folder, part))) {
        const owner = owners.get(entry)
        if (owner)
          throw new Error(`${owner} and ${mod.name} both have ${part}/${entry}. Rename one.`)
        owners.set(entry, mod.name)
      }
      await cp(join(folder, part), join(out, part), { recursive: true })
    }
    if (owners.size > 0) await renameTools(join(out, part), names, suite)
  }
}
