import { askGit, gitOutput } from '@modyard/git'
import { type Host, readText } from '@modyard/kit'

import { type Listing, parseListing } from './files.js'

export type Checkout = {
  root: string
  /** The working folder beneath the root: empty, or with a slash at its end. */
  prefix: string
  /** A repository of the mod's own, which records the working tree and leaves the user's index alone. */
  shadow: string
}

/** Bytes go as they are, whatever .gitattributes asks, and no filter is run. */
export const VERBATIM = '* -text -filter -ident -working-tree-encoding'

/** A first sync reads and compresses the whole tree. */
const GIT = { env: { GIT_DEFAULT_HASH: 'sha1' }, timeoutMs: 600_000 }

export type Tree = Omit<Listing, 'nested'>

export async function checkoutAt($: Host, cwd: string): Promise<Checkout | undefined> {
  const found = await askGit($, cwd, [
    'rev-parse',
    '--show-toplevel',
    '--absolute-git-dir',
    '--show-prefix',
  ])
  const [root, gitDir, prefix = ''] = found?.split('\n') ?? []
  return root ? { root, prefix, shadow: `${gitDir}/mini-offload` } : undefined
}

/** Tracked and untracked files, also those of submodules, but no ignored ones. */
export async function filesOf($: Host, folder: string, prefix = ''): Promise<Tree> {
  const args = ['ls-files', '-z', '--stage', '--others', '--exclude-standard']
  const own = parseListing(await gitOutput($, folder, args, GIT))
  const inner = await Promise.all(
    own.nested.map(async name =>
      (await $.fs.exists(`${folder}/${name}/.git`))
        ? filesOf($, `${folder}/${name}`, `${name}/`)
        : { files: [], programs: [] },
    ),
  )
  const all = (kind: keyof Tree): string[] =>
    [own, ...inner].flatMap(tree => tree[kind].map(path => prefix + path))
  return { files: all('files'), programs: all('programs') }
}

/** Git's arguments for a command in the mod's own repository. */
export function inShadow({ root, shadow }: Checkout, args: string): string[] {
  const settings = ['-c', 'core.fsmonitor=false', '-c', `core.hooksPath=${shadow}/hooks`]
  return [...settings, `--git-dir=${shadow}`, `--work-tree=${root}`, ...args.split(' ')]
}

/** Records the files as they are now, and gives the tree's id. Only changed files are read. */
export async function snapshot(
  $: Host,
  checkout: Checkout,
  { files, programs }: Tree,
): Promise<string> {
  const { root, shadow } = checkout
  const git = (args: string, paths: readonly string[] = []): Promise<string> =>
    gitOutput($, root, inShadow(checkout, args), {
      ...GIT,
      stdin: paths.map(path => `${path}\0`).join(''),
    })
  const recorded = async (): Promise<string[]> =>
    (await git('ls-files -z')).split('\0').filter(Boolean)

  if ((await readText($, `${shadow}/info/attributes`)) !== VERBATIM) {
    await gitOutput($, root, ['init', '--quiet', '--bare', '--template=', shadow], GIT)
    await $.fs.write(`${shadow}/info/attributes`, VERBATIM)
  }
  const wanted = new Set(files)
  const gone = (await recorded()).filter(path => !wanted.has(path))
  if (gone.length > 0) await git('update-index --force-remove -z --stdin', gone)
  await git('update-index --add --remove --replace -z --stdin', files)
  // Where the disk has no x bit, as on Windows, only the user's index knows a program.
  const hasModes =
    programs.length === 0 ||
    (await askGit($, root, ['config', '--bool', 'core.fileMode']))?.trim() !== 'false'
  if (!hasModes) {
    const present = new Set(await recorded())
    await git(
      'update-index --chmod=+x -z --stdin',
      programs.filter(path => present.has(path)),
    )
  }
  return (await git('write-tree')).trim()
}

export async function hasTree($: Host, checkout: Checkout, tree: string): Promise<boolean> {
  return (
    (await askGit($, checkout.root, inShadow(checkout, `cat-file -e ${tree}^{tree}`))) !== undefined
  )
}

/** Keeps the tree that the remote now has, as the base of the next sync, and drops older ones. */
export async function keepOnly($: Host, checkout: Checkout, tree: string): Promise<void> {
  for (const args of [`update-ref refs/synced/tree ${tree}`, 'prune --expire=10.minutes.ago']) {
    await gitOutput($, checkout.root, inShadow(checkout, args), GIT)
  }
}
