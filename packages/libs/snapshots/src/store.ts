import { type GitOptions, gitOutput } from '@modyard/git'
import { type Host, type Paths, placesOf, unlessMissing, writeAtomic } from '@modyard/kit'

/** The snapshots of all projects, sessions and plugins: a git directory of our own, and the records beside it. */
export type Store = {
  folder: string
  paths: Paths
  /** The time in the name of the last value that was added to a record, so that names keep their order. */
  clock: number
  /** The bytes of the last few small files, by id, and when each was written to the store. */
  recent: Map<string, { bytes: Uint8Array; keptAt?: number }>
}

const FORMAT = 1
const SLOW_MS = 600_000

/** These outrank the user's own settings and a project's `.gitattributes`, so that bytes stay as they are. */
const ATTRIBUTES = '* -text -eol -filter -ident -working-tree-encoding\n'

function configOf({ isWindows }: Paths, foldsCase: boolean): string {
  return `[core]
  fileMode = ${!isWindows}
  symlinks = true
  ignoreCase = ${foldsCase}
  precomposeUnicode = true
  protectNTFS = ${isWindows}
  longpaths = true
  quotePath = true
  autocrlf = false
  ignoreStat = false
  splitIndex = false
  sparseCheckout = false
  fsmonitor = false
  untrackedCache = true
  looseCompression = 0
  sharedRepository = 0600
  logAllRefUpdates = false
[index]
  skipHash = true
[status]
  showUntrackedFiles = all
`
}

/** Makes a git directory, readable by the user alone, in which git converts nothing. */
export async function createGitDir(
  $: Host,
  paths: Paths,
  folder: string,
  foldsCase = false,
): Promise<void> {
  const files = {
    config: configOf(paths, foldsCase),
    'info/attributes': ATTRIBUTES,
    'objects/pack/.keep': '',
    'refs/heads/.keep': '',
  }
  await Promise.all(
    Object.entries(files).map(([name, text]) => writeAtomic($, `${folder}/${name}`, text)),
  )
  await writeAtomic($, `${folder}/HEAD`, 'ref: refs/heads/none\n')
}

export async function openStore($: Host): Promise<Store> {
  const { paths, config } = await placesOf($)
  const folder = `${config}/modyard/snapshots-${FORMAT}`
  if (!(await $.fs.exists(`${folder}/HEAD`))) await createGitDir($, paths, folder)
  return { folder, paths, clock: 0, recent: new Map() }
}

/** Every place that git reads from the environment is set, as the user's may point at their repository. */
export function envOf(gitDir: string, workTree = gitDir): Record<string, string> {
  return {
    GIT_DIR: gitDir,
    GIT_COMMON_DIR: gitDir,
    GIT_WORK_TREE: workTree,
    GIT_INDEX_FILE: `${gitDir}/index`,
    GIT_OBJECT_DIRECTORY: `${gitDir}/objects`,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: '',
  }
}

export function storeOptions({ folder }: Store, { env, stdin }: GitOptions = {}): GitOptions {
  return { stdin, env: { ...envOf(folder), ...env }, timeoutMs: SLOW_MS }
}

export function storeGit(
  $: Host,
  store: Store,
  args: readonly string[],
  options?: GitOptions,
): Promise<string> {
  const folder = options?.env?.GIT_WORK_TREE ?? store.folder
  return gitOutput($, folder, args, storeOptions(store, options))
}

/** Runs git commands on one passing index over `root`, and gives the last one's output. */
export async function gitOnFiles(
  $: Host,
  store: Store,
  root: string,
  commands: readonly (readonly [args: readonly string[], stdin?: string])[],
): Promise<string> {
  const index = `${store.folder}/tmp_${crypto.randomUUID()}`
  const env = { GIT_WORK_TREE: root, GIT_INDEX_FILE: index }
  let output = ''
  try {
    for (const [args, stdin] of commands) output = await storeGit($, store, args, { env, stdin })
    return output
  } finally {
    await unlessMissing($.fs.remove(index))
  }
}
