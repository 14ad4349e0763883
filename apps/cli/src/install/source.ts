import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'

export type Offered = { name: string; description: string }

/** Where plugins come from. */
export type Source = {
  list: () => Promise<Offered[]>
  /** A marketplace folder that has at least these plugins. */
  folderWith: (names: string[], claude: string) => Promise<string>
}

export type Listing = { plugins: Offered[] }

export const LISTING = '.claude-plugin/marketplace.json'

export async function readListing(folder: string): Promise<Listing> {
  return JSON.parse(await readFile(join(folder, LISTING), 'utf8')) as Listing
}

function packedFolder(): string {
  const manifest = createRequire(import.meta.url).resolve('@modyard/marketplace/package.json')
  const folder = join(manifest, '../dist')
  if (!existsSync(join(folder, LISTING)))
    throw new Error('The plugins are not built. Run "pnpm build".')
  return folder
}

/** The built plugins that come with this package. */
export const PACKED: Source = {
  list: async () => (await readListing(packedFolder())).plugins,
  folderWith: async () => packedFolder(),
}
