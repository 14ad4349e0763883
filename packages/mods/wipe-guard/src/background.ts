// A command that outlives its turn is scanned no more, so the uncommitted work is watched here.
import type { Host } from '@modyard/kit'
import { isSameVersion, saveFiles, type Store, unquoteName } from '@modyard/snapshots'

import type { Change } from './aftermath.js'
import { MOST_COPIED } from './copier.js'
import { mayBeWork } from './disposable.js'
import type { Ports } from './ports.js'
import { linesOf } from './repository.js'

/** Copies the uncommitted files. The result gives those that have changed or gone since. */
export async function watchUncommitted(
  $: Host,
  { git, places: { root } }: Ports,
  store: Store,
): Promise<() => Promise<Change[]>> {
  const status = await git(root, ['status', '--porcelain', '-uall', '--no-renames'])
  const names = linesOf(status).map(row => unquoteName(row.slice(3)))
  const paths = names.filter(mayBeWork).slice(0, MOST_COPIED.files)
  const options = { maxBytes: MOST_COPIED.bytes, memo: new Map() }
  const files = paths.map(name => `${root}/${name}`)
  const saved = await saveFiles($, store, files, options)
  return async () => {
    const now = await saveFiles($, store, files, options)
    return [...saved].flatMap(([path, before]): Change[] => {
      const after = now.get(path)
      return isSameVersion(before, after)
        ? []
        : [{ path, kind: after ? 'modified' : 'deleted', author: 'unsure', before, after }]
    })
  }
}
