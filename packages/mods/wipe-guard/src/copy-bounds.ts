// Which files are copied before a script, in case it wipes them.
import { isPrecious } from './disposable.js'
import type { Seen } from './walk.js'

export const MOST_COPIED = { files: 20_000, each: 16 * 2 ** 20, bytes: 128 * 2 ** 20 }

/** Secrets and databases first, then the smallest. */
export function worthCopying<File extends Seen>(files: [string, File][]): [string, File][] {
  let bytes = 0
  return files
    .filter(([, { size }]) => size > 0 && size <= MOST_COPIED.each)
    .map(file => ({ file, rank: file[1].size + (isPrecious(file[0]) ? 0 : MOST_COPIED.each) }))
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ file }) => ((bytes += file[1].size) <= MOST_COPIED.bytes ? [file] : []))
    .slice(0, MOST_COPIED.files)
}
