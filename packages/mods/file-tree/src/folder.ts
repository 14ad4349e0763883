import { runGit } from '@modyard/git'
import type { Host } from '@modyard/kit'

/** `target` is where a link leads. */
export type Entry = { name: string; isFolder: boolean; target?: string }

/** A folder's own size grows with its entries, on the file systems of Linux and macOS. */
const CROWDED_BYTES = 40_000
const MAX_LINKS = 200

/** Each name is printed once, and a folder's twice: BSD find has no `-printf`. */
const FIND = 'find . -mindepth 1 -maxdepth 1 -print0 -type d -print0'

export function entriesOfFind(output: string): Entry[] {
  return Array.from(output.matchAll(/\.\/([^\0]*)\0(\.\/\1\0)?/g), ([, name = '', again]) => ({
    name,
    isFolder: again !== undefined,
  }))
}

/** Folders first, then by name in any case, with `2` before `10`. */
export function sorted(entries: Entry[]): Entry[] {
  const byKey = new Map<string, Entry>()
  for (const entry of entries) {
    const name = entry.name.toLowerCase().replace(/\d+/g, digits => digits.padStart(12, '0'))
    byKey.set(`${entry.isFolder ? 0 : 1}${name}\0${entry.name}`, entry)
  }
  return [...byKey.keys()].sort().flatMap(key => byKey.get(key) ?? [])
}

async function listed($: Host, folder: string): Promise<Entry[]> {
  let links = 0
  const entries = (await $.fs.list(folder)).map(async ({ name, kind, isLink }) => {
    if (!isLink || links++ >= MAX_LINKS) return { name, isFolder: kind === 'dir' }
    const stat = await $.fs.stat(`${folder}/${name}`, { resolve: true }).catch(() => undefined)
    return { name, isFolder: stat?.kind === 'dir', target: stat?.realPath }
  })
  return Promise.all(entries)
}

/** The host's listing measures every file, which is too slow for a crowded folder. */
export async function readFolder($: Host, folder: string, isWindows: boolean): Promise<Entry[]> {
  const isCrowded = !isWindows && (await $.fs.stat(folder)).size > CROWDED_BYTES
  const found = isCrowded ? await $.process.run(FIND.split(' '), { cwd: folder }) : undefined
  const isWhole = found?.exitCode === 0 && !found.isStdoutTruncated
  return sorted(isWhole ? entriesOfFind(found.stdout) : await listed($, folder))
}

/** What git ignores beneath a folder, relative to it. Nothing where there is no git or repository. */
export async function readIgnored($: Host, folder: string): Promise<string[]> {
  const ran = await runGit($, folder, ['ls-files', '-zoi', '--exclude-standard', '--directory'])
  // Each path ends in a NUL, and a folder's in a slash before that.
  return ran.stdout.split(/\/?\0/).slice(0, -1)
}
