import { askGit, type GitOptions } from '@modyard/git'
import { type Host, type Places, realPathOf, unlessMissing } from '@modyard/kit'
import type { FsEntry, FsStat } from 'claude-code'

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
  run: (argv: readonly string[], cwd: string, okCodes?: number[]) => Promise<string | undefined>
  stat: (path: string) => Promise<FsStat | undefined>
  list: (folder: string) => Promise<readonly FsEntry[]>
  realPath: (path: string) => Promise<string>
  /** The start of a file, each byte as a character. */
  peek: (path: string, length: number) => Promise<string>
}

const QUERY_MS = 10_000

export async function portsOf($: Host, places: Places): Promise<Ports> {
  const realPath = (path: string): Promise<string> =>
    realPathOf($, places.paths, places.paths.normalize(path))
  const named = await Promise.all([$.env.get('TMPDIR'), $.env.get('TEMP')])
  const temporary = [...named, '/tmp', '/var/tmp', '/var/folders'].flatMap(folder =>
    folder ? realPath(folder) : [],
  )
  return {
    places,
    temporary: await Promise.all(temporary),
    git: async (folder, args, options) =>
      (await $.fs.exists(folder))
        ? askGit($, folder, ['-c', 'core.quotePath=true', ...args], options)
        : undefined,
    async run(argv, cwd, okCodes = [0]) {
      const ran = await $.process
        .run([...argv], { cwd, timeoutMs: QUERY_MS })
        .catch(() => undefined)
      const isWhole = ran && okCodes.includes(ran.exitCode) && ran.stdout.length < 4_000_000
      return isWhole ? ran.stdout : undefined
    },
    stat: path => unlessMissing($.fs.stat(path)),
    list: async folder => (await unlessMissing($.fs.list(folder))) ?? [],
    realPath,
    peek: async (path, length) =>
      atob((await $.fs.read(path, { as: 'bytes', offset: 0, length })).base64),
  }
}
