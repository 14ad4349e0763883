import { runGit } from '@modyard/git'
import { type Host, hostPaths, mapInBatches } from '@modyard/kit'
import { quoteName, unquoteName, upFrom } from '@modyard/snapshots'

/** The top of the git working tree that holds `folder`, found without a process. */
export async function repoRootOf($: Host, folder: string): Promise<string | undefined> {
  for (const root of upFrom(folder)) {
    if (await $.fs.exists(`${root}/.git`).catch(() => false)) return root
  }
  return undefined
}

/** Whether the working tree with this top is a linked worktree, and so no submodule. */
export async function isWorktree($: Host, folder: string): Promise<boolean> {
  const pointer = await $.fs.read(`${folder}/.git`).catch(() => '')
  return /[/\\]worktrees[/\\][^/\\]+$/.test(pointer)
}

/** The files by the working tree that holds them. Those in none are left out. */
export async function groupByRepo(
  $: Host,
  files: readonly string[],
): Promise<Map<string, string[]>> {
  const byFolder = Map.groupBy(files, (await hostPaths($)).dirname)
  const folders = await mapInBatches([...byFolder], async ([folder, held]) => ({
    root: await repoRootOf($, folder),
    held,
  }))
  const groups = [...Map.groupBy(folders, ({ root }) => root)]
  return new Map(
    groups.flatMap(([root, group]) => (root ? [[root, group.flatMap(({ held }) => held)]] : [])),
  )
}

async function ignoredIn($: Host, root: string, files: readonly string[]): Promise<string[]> {
  // The leading `./` keeps a name that starts with a colon from being read as pathspec magic.
  const stdin = files.map(file => `${quoteName(`.${file.slice(root.length)}`)}\n`).join('')
  const args = ['-c', 'core.quotePath=true', 'check-ignore', '--stdin']
  const names = (await runGit($, root, args, { stdin })).stdout.split('\n').filter(Boolean)
  return names.map(name => root + unquoteName(name).slice(1))
}

/** Those of `files`, which need not exist, that git ignores. It runs one process for each repository. */
export async function ignoredAmong($: Host, files: readonly string[]): Promise<Set<string>> {
  const repos = [...(await groupByRepo($, files))]
  return new Set((await mapInBatches(repos, ([root, held]) => ignoredIn($, root, held))).flat())
}
