import {
  type BaseMod,
  type Host,
  mapInBatches,
  messageOf,
  type Places,
  shownPath,
  stampOf,
  tickOf,
} from '@modyard/kit'
import type { FsEntry } from 'claude-code'

import { MAX_FILE_BYTES, MAX_FILE_MIB, readAnyText, statFile } from './disk.js'
import { CREDENTIAL_FOLDER, kindOf } from './file-kinds.js'
import { envFilesByGit, folderLister, MAX_FOLDERS, searchEnvFiles } from './search.js'
import { examplesIn, isDistinct, type Named, secretsIn, secretsOf } from './values.js'
import { ENVIRONMENT, SHAPE, type Vault } from './vault.js'

export type Sources = {
  /** Reads those of these paths that hold credentials, if they are new or have changed. */
  touch: (paths: string[]) => Promise<void>
  /** Reads the env files in these folders, where a command may have made one. */
  lookIn: (folders: string[]) => Promise<void>
  /** Reads the env files that have changed, and new ones at the project's top. */
  refresh: () => Promise<void>
  /** Looks through the whole project, unless it is large and that was done a moment ago. */
  search: () => Promise<void>
  /** Looks for the env files that a command has made, wherever they are. */
  searchNew: () => Promise<void>
  /** `searched` is waited for, as the project's templates say which values are placeholders. */
  readEnvironment: (searched: Promise<void>) => Promise<void>
  /** Learns what a result quotes of files that are not on this disk. */
  learnQuoted: (secrets: Iterable<Named>) => void
  /** Whether a file has had this value at any time. */
  hasHeld: (path: string, value: string) => boolean
  /** By file or source: why it is not protected. */
  problems: Map<string, string>
}

/** Credential files in these are made up, or are another project's. */
const SAMPLES =
  /(?:^|\/)_*(?:tests?|specs?|testdata|fixtures?|mocks?|examples?|samples?|docs?)_*\//i
/** Of the credential files that no call has named, these many are read, up to this size. */
const MAX_UNNAMED = 200
const MAX_UNNAMED_BYTES = 1024 * 1024
const FEW_FOLDERS = 300
const SEARCH_AGAIN_MS = 600_000

export function createSources(
  $: Host,
  mod: Pick<BaseMod, 'project' | 'warn'>,
  {
    vault,
    places,
    onCredentials,
  }: { vault: Vault; places: Places; onCredentials: (path: string) => void },
): Sources {
  const { paths } = places
  const stamps = new Map<string, string>()
  const held = new Map<string, Set<string>>()
  const envFiles = new Set<string>()
  /** The files that calls have named. */
  const named = new Set<string>()
  const examples = new Set<string>()
  const problems = new Map<string, string>()
  const searchedUntil = new Map<string, number>()
  const list = (folder: string): Promise<FsEntry[]> => $.fs.list(folder).catch(() => [])
  const listAgain = folderLister($)

  function report(source: string, problem: string): void {
    problems.set(source, problem)
    mod.warn(problem)
  }

  async function read(path: string): Promise<void> {
    const stat = await statFile($, path)
    if (!stat) return void envFiles.delete(path)
    const kind = kindOf(path)
    if (kind === 'env' || path.endsWith('.tfvars')) envFiles.add(path)
    /** Only its name says that it holds credentials. */
    const isGuess = kind === 'credentials' && !envFiles.has(path) && !named.has(path)
    if (isGuess && stat.size > MAX_UNNAMED_BYTES) return
    if (kind === 'credentials' && named.has(path)) onCredentials(path)
    if (stamps.get(path) === stampOf(stat)) return
    // A second write within the same tick would leave the stamp as it is.
    const isSettled = Math.abs(Date.now() - stat.mtimeMs) > tickOf(stat.mtimeMs)
    const shown = shownPath(places, path)
    problems.delete(path)
    const text = await readAnyText($, path).catch((error: unknown) => {
      // What the system will not show us, it will not show a command. Any other fault withholds the result.
      if (!/\bE(?:ACCES|PERM|NOENT)\b/.test(messageOf(error))) throw error
      problems.set(path, `${shown} cannot be read, so its values are not known.`)
      return ''
    })
    if (stat.size > MAX_FILE_BYTES) {
      report(
        path,
        `${shown} is over ${MAX_FILE_MIB} MiB, and values past that are not known. Split it.`,
      )
    }
    const values = held.get(path) ?? new Set()
    held.set(path, values)
    if (kind === 'example') for (const value of examplesIn(text)) examples.add(value)
    else {
      for (const each of secretsIn(text, paths.basename(path), kind === 'env')) {
        values.add(each.value)
        if (!examples.has(each.value) && (!isGuess || isDistinct(each.value)))
          vault.learn(each, shown)
      }
    }
    if (isSettled) stamps.set(path, stampOf(stat))
  }

  /** Templates first, as they say which values are placeholders. */
  async function readAll(files: string[]): Promise<void> {
    const {
      example = [],
      env = [],
      credentials = [],
    } = Object.groupBy(new Set(files), path => kindOf(path) ?? '')
    const wanted = credentials
      .filter(path => named.has(path) || !SAMPLES.test(shownPath(places, path)))
      .filter((path, at) => named.has(path) || at < MAX_UNNAMED)
    for (const own of [example, env, wanted]) await mapInBatches(own, read)
  }

  async function readNewAtTop(): Promise<void> {
    const { files } = await listAgain(places.root)
    await readAll(files.filter(path => !envFiles.has(path) && !stamps.has(path)))
  }

  async function search(): Promise<void> {
    const { root, isHome } = await mod.project()
    if (Date.now() < (searchedUntil.get(root) ?? 0)) return
    const { files, folders, isComplete } = await searchEnvFiles(
      root,
      listAgain,
      isHome ? 1 : MAX_FOLDERS,
    )
    const rest = isComplete || isHome ? [] : await envFilesByGit($, root)
    await readAll([...files, ...(rest ?? [])])
    if (folders > FEW_FOLDERS) searchedUntil.set(root, Date.now() + SEARCH_AGAIN_MS)
    if (rest) return
    report(
      root,
      `Only the nearest ${MAX_FOLDERS} folders were searched for env files. Start Claude Code in a smaller folder, or in a git repository.`,
    )
  }

  return {
    problems,
    search,
    async searchNew() {
      const { root } = await mod.project()
      if (!searchedUntil.has(root)) return search()
      const files = await envFilesByGit($, root)
      await (files ? readAll(files) : search())
    },
    learnQuoted(secrets) {
      for (const each of secrets) if (!examples.has(each.value)) vault.learn(each, SHAPE, false)
    },
    hasHeld: (path, value) => held.get(path)?.has(value) ?? false,
    async touch(given) {
      const all = given.map(paths.normalize)
      const inside = await mapInBatches(
        all.filter(path => CREDENTIAL_FOLDER.test(path)),
        async folder => (await list(folder)).map(({ name }) => `${folder}/${name}`),
      )
      const files = [...all, ...inside.flat()].filter(kindOf)
      for (const path of files) if (!named.has(path)) stamps.delete(path)
      for (const path of files) named.add(path)
      await readAll(files)
    },
    async lookIn(folders) {
      const beneath = folders.filter(folder => folder !== places.root)
      await readAll((await mapInBatches(beneath, listAgain)).flatMap(({ files }) => files))
    },
    async refresh() {
      await Promise.all([readNewAtTop(), mapInBatches([...envFiles], read)])
    },
    async readEnvironment(searched) {
      // A mod can ask the host only for names that it spells out.
      const [argv, separator] = paths.isWindows
        ? [['cmd', '/d', '/c', 'set'], /\r?\n/]
        : [['env', '-0'], /\0/]
      const { exitCode, stdout, stderr } = await $.process
        .run(argv, { timeoutMs: 5000 })
        .catch((error: unknown) => ({ exitCode: 1, stdout: '', stderr: messageOf(error) }))
      if (exitCode !== 0) {
        report(
          '',
          `\`${argv.join(' ')}\` failed, so environment variables are masked by shape only: ${stderr.trim()}`,
        )
      }
      await searched
      for (const variable of stdout.split(separator)) {
        const at = variable.indexOf('=')
        for (const each of secretsOf(variable.slice(0, at), variable.slice(at + 1))) {
          if (!examples.has(each.value)) vault.learn(each, ENVIRONMENT)
        }
      }
    },
  }
}
