import { asOnDisk } from '@modyard/changes'
import { askGit, type GitOptions } from '@modyard/git'
import {
  type Host,
  hostPaths,
  type Places,
  placesOf,
  realPathOf,
  temporaryFolders,
  unlessMissing,
} from '@modyard/kit'
import type { FsEntry, FsStat } from 'claude-code'

import { exactLister } from './odd-names.js'

/** All that judging needs of the machine. None of it changes anything. */
export type Ports = {
  places: Places
  /** Folders whose files are temporary. */
  temporary: string[]
  /** git's output, or `undefined` if it refuses. */
  git: (
    folder: string,
    args: readonly string[],
    options?: GitOptions,
  ) => Promise<string | undefined>
  /** The whole output of a program that only reads, or `undefined`. */
  run: (
    argv: readonly string[],
    cwd: string,
    env?: Record<string, string>,
  ) => Promise<string | undefined>
  ignoredAmong: (paths: readonly string[]) => Promise<Set<string>>
  stat: (path: string) => Promise<FsStat | undefined>
  list: (folder: string) => Promise<readonly FsEntry[]>
  realPath: (path: string) => Promise<string>
  asOnDisk: (path: string) => Promise<string>
  /** The start of a file, each byte as a character, or `undefined` if it cannot be read. */
  peek: (path: string, length?: number) => Promise<string | undefined>
}

export const LONGEST_PEEKED = 1_000_000
const QUERY = { timeoutMs: 10_000, env: { LC_MESSAGES: 'C', POWERSHELL_TELEMETRY_OPTOUT: '1' } }
/** A listing that fails only so is whole. Any other complaint means that the line's own program may list more. */
const ONLY_MISSING = /^(?:.*: (?:No such file or directory|Permission denied)\.?\n)*$/

export async function portsOf(
  $: Host,
  root: string,
  ignoredAmong: Ports['ignoredAmong'],
): Promise<Ports> {
  const paths = await hostPaths($)
  const realPath = (path: string): Promise<string> => realPathOf($, paths, paths.normalize(path))
  const [places, ...own] = await Promise.all([
    placesOf($, root),
    ...[$.env.get('TMPDIR'), $.env.get('TEMP')].map(async named => {
      const folder = await named
      return folder ? [await realPath(folder)] : []
    }),
  ])
  const run: Ports['run'] = async (argv, cwd, env) => {
    const options = { ...QUERY, cwd, env: { ...QUERY.env, ...env } }
    const ran = await $.process.run([...argv], options).catch(() => undefined)
    const isWhole = ran && (ran.exitCode === 0 || ONLY_MISSING.test(ran.stderr))
    return isWhole && ran.stdout.length < 4_000_000 ? ran.stdout : undefined
  }
  const list = exactLister({
    run,
    list: async folder => (await unlessMissing($.fs.list(folder))) ?? [],
  })
  return {
    places,
    temporary: [...own.flat(), ...temporaryFolders(places.home)],
    git: (folder, args, options) =>
      askGit($, folder, ['-c', 'core.quotePath=true', ...args], options),
    run,
    ignoredAmong,
    stat: async path =>
      path.isWellFormed()
        ? unlessMissing($.fs.stat(path))
        : (await list(paths.dirname(path))).find(({ name }) => name === paths.basename(path)),
    list,
    realPath: async path => asOnDisk($, await realPath(path)),
    asOnDisk: path => asOnDisk($, path),
    peek: (path, length = LONGEST_PEEKED) =>
      $.fs.read(path, { as: 'bytes', offset: 0, length }).then(
        ({ base64 }) => atob(base64),
        () => undefined,
      ),
  }
}
