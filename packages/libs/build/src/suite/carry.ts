import { cp, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

import { type ModPackage, pluginNameOf } from '../manifest.js'

type Source = { mod: ModPackage; folder: string }

const CARRIED = ['assets', 'skills', 'agents']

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

/** Copies the members' skills, agents and assets into the suite in `out`. */
export async function carryFiles(members: Source[], suite: string, out: string): Promise<void> {
  const names = members.map(({ mod }) => pluginNameOf(mod))
  for (const part of CARRIED) {
    const owners = new Map<string, string>()
    for (const { mod, folder } of members.filter(each => each.mod.files?.includes(part))) {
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
