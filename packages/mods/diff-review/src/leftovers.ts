// A move goes back file by file, and these folders are never entered.
import { type Host, mapInBatches, type Paths } from '@modyard/kit'

import type { Pending } from './pending.js'

const UNENTERED = ['.git', 'node_modules', '.venv']

/** What was moved along with these files' folders, and where it was. To be asked before they go back. */
export async function leftoversOf(
  $: Host,
  { basename, dirname }: Paths,
  files: readonly Pending[],
): Promise<{ path: string; origin: string }[]> {
  const folders = new Map<string, string>()
  for (let { path, origin } of files) {
    while (origin && origin !== path && basename(path) === basename(origin))
      folders.set((path = dirname(path)), (origin = dirname(origin)))
  }
  const found = await mapInBatches([...folders], async ([folder, origin]) => {
    if (await $.fs.exists(origin)) return []
    const names = (await $.fs.list(folder).catch(() => [])).flatMap(({ name, kind }) =>
      kind === 'dir' && UNENTERED.includes(name) ? name : [],
    )
    return names.map(name => ({ path: `${folder}/${name}`, origin: `${origin}/${name}` }))
  })
  return found.flat()
}
