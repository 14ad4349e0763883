// The marketplace's lasting place. Claude Code reads a plugin from here at each start, so neither a
// clone nor npm's cache is needed once it is filled.
import { existsSync } from 'node:fs'
import { cp, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'

import { type Listing, LISTING, readListing } from './source.js'

export function configFolder(): string {
  return process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude')
}

export function lastingPlace(): string {
  return join(configFolder(), 'modyard', 'marketplace')
}

async function relist(place: string, draft: string, listing: Listing): Promise<void> {
  await mkdir(join(place, '.claude-plugin'), { recursive: true })
  await writeFile(join(draft, 'listing'), `${JSON.stringify(listing, null, 2)}\n`)
  await rename(join(draft, 'listing'), join(place, LISTING))
}

async function withDraft(place: string, job: (draft: string) => Promise<void>): Promise<void> {
  await mkdir(join(place, 'plugins'), { recursive: true })
  const draft = await mkdtemp(join(place, '.draft-'))
  await job(draft).finally(() => rm(draft, { recursive: true, force: true }))
}

/** Copies these plugins in, each whole or not at all, and leaves the others as they are. */
export function putPlugins(place: string, from: string, names: string[]): Promise<void> {
  return withDraft(place, async draft => {
    for (const name of names) {
      const target = join(place, 'plugins', name)
      await cp(join(from, 'plugins', name), join(draft, name), { recursive: true })
      if (existsSync(target)) await rename(target, join(draft, `${name}.old`))
      await rename(join(draft, name), target)
    }
    const offered = await readListing(from)
    const held = existsSync(join(place, LISTING)) ? (await readListing(place)).plugins : []
    const plugins = [
      ...held.filter(({ name }) => !names.includes(name)),
      ...offered.plugins.filter(({ name }) => names.includes(name)),
    ]
    await relist(place, draft, { ...offered, plugins })
  })
}

export async function dropPlugins(place: string, names: string[]): Promise<void> {
  if (!existsSync(join(place, LISTING))) return
  const held = await readListing(place)
  const plugins = held.plugins.filter(({ name }) => !names.includes(name))
  await withDraft(place, draft => relist(place, draft, { ...held, plugins }))
  for (const { name } of held.plugins.filter(each => !plugins.includes(each))) {
    await rm(join(place, 'plugins', name), { recursive: true, force: true })
  }
}
