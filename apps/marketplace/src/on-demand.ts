import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'

import { buildPlugin, readPackage } from '@modyard/build'

import { foldersOf, generate, sourcesIn } from './generate.ts'
import { readSuite } from './suites.ts'

type Offered = { name: string; description: string }

/** What `modyard install` takes its plugins from. */
type Source = {
  list: () => Promise<Offered[]>
  folderWith: (names: string[], claude: string) => Promise<string>
}

/** Builds plugins as they are asked for, in a copy of the source that bin/modyard.js has compiled. */
export function builtOnDemand(root: string, announce: (name: string) => void): Source {
  const sources = sourcesIn(root)
  return {
    async list() {
      const { mods, suites } = await foldersOf(sources)
      const offered = [
        ...suites.map(async file => [basename(file, '.json'), await readSuite(file)] as const),
        ...mods.map(async folder => [basename(folder), await readPackage(folder)] as const),
      ]
      return (await Promise.all(offered)).map(([name, { description }]) => ({ name, description }))
    },
    async folderWith(only, claude) {
      for (const name of only) {
        announce(name)
        const folder = join(sources.mods, name)
        // A mod that carries a program makes it in a build step of its own.
        if (existsSync(join(folder, 'src/build.ts'))) {
          await promisify(execFile)(process.execPath, ['dist/build.js'], { cwd: folder })
        }
        if (existsSync(folder)) await buildPlugin(folder)
      }
      const out = join(root, 'apps/marketplace/dist')
      await generate({ ...sources, only, claude }, out)
      return out
    },
  }
}
