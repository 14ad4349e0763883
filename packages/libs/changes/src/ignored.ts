import { type Host, hostPaths } from '@modyard/kit'

import { runGit } from './git.js'
import { mapInBatches } from '@modyard/kit'
import { repoRootOf } from './places.js'

async function ignoredIn($: Host, root: string, files: readonly string[]): Promise<string[]> {
  // The leading `./` keeps a name that starts with a colon from being read as pathspec magic.
  const input = files.map(file => `.${file.slice(root.length)}\0`).join('')
  const ran = await runGit($, root, ['check-ignore', '-z', '--stdin'], input)
  return (ran?.stdout.split('\0') ?? []).filter(Boolean).map(name => root + name.slice(1))
}

/** Those of `files`, which need not exist, that git ignores. It runs one process for each repository. */
export async function ignoredAmong($: Host, files: readonly string[]): Promise<Set<string>> {
  const byFolder = Map.groupBy(files, (await hostPaths($)).dirname)
  const folders = await mapInBatches([...byFolder], async ([folder, held]) => ({
    root: await repoRootOf($, folder),
    held,
  }))
  const ignored = await mapInBatches(
    [...Map.groupBy(folders, folder => folder.root)],
    async ([root, group]) =>
      root
        ? ignoredIn(
            $,
            root,
            group.flatMap(folder => folder.held),
          )
        : [],
  )
  return new Set(ignored.flat())
}
