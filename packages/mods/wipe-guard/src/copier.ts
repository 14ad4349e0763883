// Copies ignored files before a script, in case it wipes them.
import type { Host } from '@modyard/kit'
import { FRESH_MS, type Memo, saveFiles, type Store, type Versions } from '@modyard/snapshots'

import { isPrecious } from './disposable.js'
import { type Seen, stampOfSeen } from './walk.js'

/** A file that an earlier call copied, and that has not changed, is not read again. */
export type Copier = (files: [string, Seen][]) => Promise<Versions>

export const MOST_COPIED = { files: 20_000, each: 16 * 2 ** 20, bytes: 128 * 2 ** 20 }

/** Secrets and databases first, then the smallest. A link is the least loss, so it comes last. */
export function worthCopying<File extends Seen>(files: [string, File][]): [string, File][] {
  const rankOf = ([path, { size, link }]: [string, File]): number =>
    size + (isPrecious(path) ? 0 : link ? 2 : 1) * MOST_COPIED.each
  let bytes = 0
  return files
    .filter(([, { size }]) => size > 0 && size <= MOST_COPIED.each)
    .map(file => ({ file, rank: rankOf(file) }))
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ file }) => ((bytes += file[1].size) <= MOST_COPIED.bytes ? [file] : []))
    .slice(0, MOST_COPIED.files)
}

export function createCopier($: Host, store: () => Promise<Store>): Copier {
  const memo: Memo = new Map()
  return async files => {
    const at = Date.now()
    const versions: Versions = new Map()
    const fresh = new Map<string, string>()
    for (const [path, seen] of files) {
      const earlier = memo.get(path)
      if (earlier?.version.stamp === stampOfSeen(seen) && at - earlier.at < FRESH_MS)
        versions.set(path, earlier.version)
      else fresh.set(path, stampOfSeen(seen))
    }
    if (fresh.size === 0) return versions
    for (const [path, saved] of await saveFiles($, await store(), [...fresh.keys()], { memo })) {
      // The store gives no stamp to a link, or to a file whose name is not UTF-8.
      const version = saved && { stamp: fresh.get(path)!, ...saved }
      if (version?.id && !saved?.stamp) memo.set(path, { version, at })
      versions.set(path, version)
    }
    return versions
  }
}
