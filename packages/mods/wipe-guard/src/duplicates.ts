// The files that Claude's `cp` and `rsync` have made. With `-a` they keep their sources' times, and so look old.
import { mapInBatches, stampOf } from '@modyard/kit'
import { isKnown, parseOptions, resolvePath } from '@modyard/shell'

import type { Act } from './acts.js'
import type { Ports } from './ports.js'
import type { FileStake } from './stakes.js'
import { RSYNC_VALUED } from './uploads.js'
import { lookAt, type Seen, walk } from './walk.js'
import { writesFor } from './write-stakes.js'

export type Duplicates = {
  /** Looks where the acts copy to. What it gives is called once they have run, with the time when they began. */
  watch: (ports: Ports, acts: readonly Act[]) => Promise<(at: number) => Promise<void>>
  /** When a command made the file, if it is still as that left it. */
  madeAt: (file: FileStake) => number | undefined
}

const MOST_ENTRIES = 10_000
const MOST_MATCHES = 200

async function landingsOf(ports: Ports, act: Act): Promise<string[]> {
  if (act.kind === 'rsync') {
    const { args, cwd } = act.invocation
    const [target = '', ...sources] = parseOptions(args, RSYNC_VALUED).operands.toReversed()
    const path = resolvePath(cwd, target)
    if (!isKnown(path + sources.join()) || sources.length > MOST_MATCHES) return []
    if ((await ports.stat(path))?.kind !== 'dir') return [path]
    return sources.map(source => resolvePath(path, `./${source.replace(/^.*\//, '')}`))
  }
  if (act.kind !== 'file' || !act.write.from || !act.write.isTree) return []
  const writes = await writesFor(ports, act)
  return mapInBatches(writes.length > MOST_MATCHES ? [] : writes, async ({ path, inside }) =>
    inside && (await ports.stat(path))?.kind === 'dir' ? `${path}/${inside}` : path,
  )
}

/** Gives nothing if there are too many, as in a home folder. */
async function filesAt(ports: Ports, paths: string[]): Promise<Map<string, Seen> | undefined> {
  if (paths.includes(ports.places.home)) return undefined
  const files = await lookAt(ports, paths)
  for (const folder of paths.filter(path => !files.has(path))) {
    const walked = await walk(ports, folder, [''], MOST_ENTRIES - files.size)
    if (!walked) return undefined
    for (const [path, seen] of walked.files) files.set(path, seen)
  }
  return files
}

/** What a line moves is the only copy, and stays whose it was. */
const mayMove = (act: Act): boolean =>
  act.kind === 'move' ||
  (act.kind === 'file' && (act.write.kind === 'remove' ? act.isEdit : !!act.replacesLink))

export function createDuplicates(): Duplicates {
  const made = new Map<string, { stamp: string; at: number }>()
  const madeAt = (path: string, seen: Seen): number | undefined =>
    made.get(path)?.stamp === stampOf(seen) ? made.get(path)?.at : undefined

  return {
    madeAt: file => madeAt(file.path, file),
    async watch(ports, acts) {
      const named = acts.some(mayMove)
        ? []
        : await mapInBatches(acts, act => landingsOf(ports, act))
      const landings = await mapInBatches([...new Set(named.flat())], ports.realPath)
      const before = await filesAt(ports, landings)
      const theirs = new Set(
        [...(before ?? [])].flatMap(([path, seen]) => (madeAt(path, seen) ? [] : path)),
      )
      const lookedAt = Date.now()
      return async at => {
        for (const [path, seen] of (before && (await filesAt(ports, landings))) ?? [])
          // A newer file may be the user's save, and its own time tells.
          if (!theirs.has(path) && seen.mtimeMs <= lookedAt)
            made.set(path, { stamp: stampOf(seen), at })
      }
    },
  }
}
