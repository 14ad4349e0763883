// A baseline is a git index of our own over a folder, against which `git status` finds what differs.
// It starts from the entries of the folder's repositories, so that clean files need no copy. Since
// git converts nothing here, a file that is not its blob byte for byte (line ends, LFS) differs.
// A baseline never changes: sessions share it, and a new one follows when too much differs.
import { askGit, gitOutput } from '@modyard/git'
import { type Host, unlessMissing, writeAtomic } from '@modyard/kit'
import {
  appendRecord,
  createGitDir,
  EMPTY_FILE_ID,
  envOf,
  folderOf,
  indexLine,
  quoteName,
  readRecord,
  removeFolder,
  replaceRecord,
  type Store,
  type Version,
} from '@modyard/snapshots'

import { NEVER_SCANNED } from './generated.js'

export type Baseline = {
  /** The name of its git directory, which begins with the time when it was made. */
  name: string
  /** When its line of baselines was started from the repositories' entries. */
  seededAt: number
  /** Each repository in the folder, with the folder of its objects. */
  repos: Record<string, string>
  /** The files that were saved into it, by name, with their exact modes. */
  saved: Record<string, Version>
  fileCount: number
}

/** A folder that is scanned, and the key of its baselines' record. */
export type Ground = { store: Store; root: string; key: string }

/** An entry by this name makes git enter a repository that has no files of its own in its index. */
export const ENTRANCE = '.modyard-entrance'

/** Git keeps a blob that nothing refers to for two weeks. */
const RESEED_MS = 7 * 24 * 3_600_000
const UNUSED_MS = 3_600_000
const SLOW_MS = 600_000
const AUTHOR = { NAME: 'Modyard', EMAIL: 'modyard@localhost' }

function gitDirOf({ store, key }: Ground, name: string): string {
  return `${folderOf(store, key)}/${name}`
}

export function baselineGit(
  $: Host,
  ground: Ground,
  name: string,
  args: readonly string[],
  stdin?: string,
): Promise<string> {
  const env = {
    ...envOf(gitDirOf(ground, name), ground.root),
    GIT_OBJECT_DIRECTORY: gitDirOf(ground, 'trees'),
    GIT_OPTIONAL_LOCKS: '1',
    GIT_AUTHOR_NAME: AUTHOR.NAME,
    GIT_AUTHOR_EMAIL: AUTHOR.EMAIL,
    GIT_COMMITTER_NAME: AUTHOR.NAME,
    GIT_COMMITTER_EMAIL: AUTHOR.EMAIL,
  }
  return gitOutput($, ground.root, args, { env, stdin, timeoutMs: SLOW_MS })
}

/** What a repository adds to a baseline. */
export type Seed = { lines: string; repos: Baseline['repos']; fileCount: number }

export async function seedOf($: Host, top: string, folder: string): Promise<Seed> {
  const prefix = `${folder}/`.slice(top.length + 1)
  const seed: Seed = {
    lines: prefix && indexLine(prefix + ENTRANCE, { id: EMPTY_FILE_ID }),
    repos: {},
    fileCount: 0,
  }
  if (!(await $.fs.exists(`${folder}/.git`))) return seed
  const [entries = '', objects] = await Promise.all([
    askGit($, folder, ['-c', 'core.quotePath=true', 'ls-files', '--stage'], { timeoutMs: SLOW_MS }),
    askGit($, folder, ['rev-parse', '--path-format=absolute', '--git-path', 'objects']),
  ])
  if (objects) seed.repos[folder] = objects.slice(0, -1)
  // Without its entry a submodule is found like any repository. Files in conflict or with SHA-256 ids are saved.
  const files = entries.match(/^1[02]0\d+ \w{40} 0\t.*\n/gm) ?? []
  const quoted = quoteName(prefix).slice(1, -1)
  const within = (line: string): string =>
    line.replace(/\t"?(.*?)"?\n/, (_, name: string) => `\t"${quoted}${name}"\n`)
  seed.lines += (prefix ? files.map(within) : files).join('')
  seed.fileCount = files.length
  return seed
}

/** Whether a name in the folder also opens in the other case. */
async function foldsCase($: Host, root: string): Promise<boolean> {
  const names = new Set((await $.fs.list(root)).map(({ name }) => name))
  const other = [...names].map(name => name.toUpperCase()).find(name => !names.has(name))
  return other !== undefined && $.fs.exists(`${root}/${other}`)
}

async function removeUnused($: Host, ground: Ground, last: string): Promise<void> {
  for (const { name, kind } of await $.fs.list(folderOf(ground.store, ground.key))) {
    if (kind !== 'dir' || name === 'trees' || name === last) continue
    const index = await unlessMissing($.fs.stat(`${gitDirOf(ground, name)}/index`))
    if (Date.now() - (index?.mtimeMs ?? Number.parseInt(name, 10)) > UNUSED_MS)
      await removeFolder($, gitDirOf(ground, name))
  }
}

/** The baseline that follows `earlier`, with these seeds, and these files by name put in or taken out. */
export async function nextBaseline(
  $: Host,
  ground: Ground,
  earlier: Baseline | undefined,
  seeds: readonly Seed[],
  files: readonly (readonly [name: string, version: Version | undefined])[] = [],
): Promise<Baseline> {
  const { store, root, key } = ground
  const name = `${Date.now()}-${crypto.randomUUID().slice(0, 8)}`
  const gitDir = gitDirOf(ground, name)
  const own = await $.fs.read(`${root}/.git/info/exclude`).catch(() => '')
  const inner = store.paths.beneath(root, store.paths.dirname(store.paths.dirname(store.folder)))
  const excluded = [
    ...NEVER_SCANNED,
    ...(inner ? [`/${inner}/modyard/`, `/${inner}/projects/`] : []),
    own,
  ]
  await Promise.all([
    foldsCase($, root).then(folds => createGitDir($, store.paths, gitDir, folds)),
    $.fs.write(`${gitDir}/info/exclude`, excluded.join('\n')),
    $.fs.write(`${gitDirOf(ground, 'trees')}/info/.keep`, ''),
    earlier && $.fs.copy(`${gitDirOf(ground, earlier.name)}/index`, `${gitDir}/index`),
  ])
  const lines = [...seeds.map(seed => seed.lines), ...files.map(file => indexLine(...file))]
  await baselineGit($, ground, name, ['update-index', '--index-info'], lines.join(''))
  const tree = await baselineGit($, ground, name, ['write-tree', '--missing-ok'])
  const commit = await baselineGit($, ground, name, ['commit-tree', '-m', 'Baseline', tree.trim()])
  await writeAtomic($, `${gitDir}/HEAD`, commit)

  const kept = files.flatMap(([file, { id, mode, isLink } = {}]) =>
    id ? [[file, { id, mode, isLink }]] : [],
  )
  const added: Baseline = {
    name,
    seededAt: earlier?.seededAt ?? Date.now(),
    repos: Object.assign({}, earlier?.repos, ...seeds.map(seed => seed.repos)) as Baseline['repos'],
    saved: Object.fromEntries(kept) as Baseline['saved'],
    fileCount: seeds.reduce((sum, seed) => sum + seed.fileCount, earlier?.fileCount ?? 0),
  }
  if (earlier) await appendRecord($, store, key, added)
  else await replaceRecord($, store, key, added)
  await removeUnused($, ground, earlier?.name ?? name)
  return { ...added, saved: { ...earlier?.saved, ...added.saved } }
}

/** The newest baseline that any session left, unless it is too old. */
export async function lastBaseline($: Host, ground: Ground): Promise<Baseline | undefined> {
  const all = await readRecord<Baseline>($, ground.store, ground.key).catch(() => [])
  const last = all.at(-1)
  if (!last || Date.now() - last.seededAt > RESEED_MS) return undefined
  const saved = Object.assign({}, ...all.map(each => each.saved)) as Baseline['saved']
  return (await isUsable($, ground, last)) ? { ...last, saved } : undefined
}

/** Another session removes a baseline that seems unused. */
export function isUsable($: Host, ground: Ground, { name }: Baseline): Promise<boolean> {
  return $.fs.exists(`${gitDirOf(ground, name)}/HEAD`)
}
