import type { Authors } from './authors.js'
import type { Here } from './context.js'
import { MOST_BYTES } from './copies.js'
import type { Duplicates } from './duplicates.js'
import { listedFiles, type Losses } from './messages.js'
import type { Ports } from './ports.js'
import type { FileStake, RefStake, Stakes } from './stakes.js'

/** The branches and stashes that hold more than Claude's work of this conversation. */
export async function usersRefs(
  ports: Ports,
  refs: readonly RefStake[],
  authors: Authors,
): Promise<RefStake[]> {
  const stashed = refs.flatMap(ref => ref.files).map(path => [path, undefined] as const)
  const made = await authors.madeAmong(ports, new Map(stashed))
  const isMade = ({ kind, times, files }: RefStake): boolean =>
    kind === 'stash' ? files.every(path => made.has(path)) : authors.madeCommits(times)
  return refs.filter(ref => !ref.isSpare && !isMade(ref))
}

/** What of the stakes is the user's, or cannot be copied whoever made it. */
export async function lossesOf(
  { ports, ignored }: Here,
  { files, refs, final }: Stakes,
  authors: Authors,
  idsOf: (paths: string[]) => Promise<Map<string, string>>,
  duplicates: Duplicates,
): Promise<Losses> {
  const work = files.filter(({ isSpare }) => !isSpare)
  const lost = final.filter(({ times }) => !times || !authors.madeCommits(times))
  const bytes = work.reduce((sum, { size }) => sum + size, 0)
  if (bytes > MOST_BYTES) {
    const largest = work
      .toSorted((a, b) => b.size - a.size)
      .slice(0, 3)
      .map(({ path }) => path)
    const does = `discards ${Math.round(bytes / 2 ** 20)} MB, too much to copy, most in ${listedFiles(ports.places, largest)}`
    return { files: [], refs: [], final: [...lost, { does }] }
  }
  const { known = [], others = [] } = Object.groupBy(work, ({ path }) =>
    authors.isKnown(path) ? 'known' : 'others',
  )
  const [made, madeByCommands, theirs] = await Promise.all([
    idsOf(known.map(({ path }) => path)).then(ids => authors.madeAmong(ports, ids)),
    ignored.madeAmong(others),
    usersRefs(ports, refs, authors),
  ])
  const isDuplicate = (file: FileStake): boolean =>
    authors.madeInCommand({ ...file, mtimeMs: duplicates.madeAt(file) ?? 0, mayBeMade: true })
  return {
    files: work.filter(
      file => !made.has(file.path) && !madeByCommands.has(file.path) && !isDuplicate(file),
    ),
    refs: theirs,
    final: lost,
  }
}
