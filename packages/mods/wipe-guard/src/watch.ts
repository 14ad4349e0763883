// What reports of changes leave out: ignored files, branches and stashes. This runs around every
// `npm test`, so each list is asked of git only when a look at the disk says that it may have changed.
import { mapInBatches } from '@modyard/kit'

import { isOutput, isPrecious, isTmpFolder, mayBeWork } from './disposable.js'
import { fileStakes } from './file-stakes.js'
import type { Ports } from './ports.js'
import { type Ref, stashesIn } from './ref-stakes.js'
import { linesOf } from './repository.js'

export type Watch = { ignored: () => Promise<string[]>; refs: () => Promise<Ref[]> }

/** How long the list of ignored files is trusted, unless a name comes or goes at the project's top. */
const LIST_MS = 15_000
const MOST_WATCHED = 200
const MOST_WATCHED_BYTES = 16 * 2 ** 20
const MOST_IGNORED_ENTRIES = 100
const MOST_WALKED = 500

/** The ignored files that are someone's work: secrets and databases first, then the smallest. */
async function ignoredWork(ports: Ports, top: string): Promise<string[]> {
  const ignored = linesOf(
    await ports.git(top, [
      'ls-files',
      '-z',
      '--others',
      '--ignored',
      '--exclude-standard',
      '--directory',
    ]),
    '\0',
  )
  const paths = ignored
    .filter(
      name =>
        mayBeWork(name.replace(/\/$/, '')) &&
        !name.startsWith('.claude/') &&
        !name
          .split('/')
          .slice(0, -1)
          .some(folder => isOutput(folder) && !isTmpFolder(folder)),
    )
    .toSorted((a, b) => Number(a.endsWith('/')) - Number(b.endsWith('/')))
    .slice(0, MOST_IGNORED_ENTRIES)
    .map(name => `${top}/${name.replace(/\/$/, '')}`)
  // Each by itself, so that one large folder does not hide the rest.
  const each = await mapInBatches(paths, path =>
    fileStakes(ports, [path], true, { mostFiles: MOST_WALKED, areIgnored: true }),
  )
  const files = each.flatMap(stakes => stakes.files)
  const rank = (path: string): number => Number(!isPrecious(path))
  let bytes = 0
  return files
    .filter(({ isSpare }) => !isSpare)
    .toSorted((a, b) => rank(a.path) - rank(b.path) || a.size - b.size)
    .filter(({ size }) => size <= MOST_WATCHED_BYTES && (bytes += size) <= 2 * MOST_WATCHED_BYTES)
    .slice(0, MOST_WATCHED)
    .map(({ path }) => path)
}

async function refsIn(ports: Ports, top: string): Promise<Ref[]> {
  const args = ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/heads', 'refs/stash']
  const rows = linesOf(await ports.git(top, args)).map(row => row.split(' '))
  const branches = rows.flatMap(([id = '', name = '']): Ref[] =>
    name === 'refs/stash' ? [] : [{ kind: 'branch', name: name.slice('refs/heads/'.length), id }],
  )
  return branches.length < rows.length
    ? [...branches, ...(await stashesIn(ports, top)).toReversed()]
    : branches
}

/** The names and times of the files in which git keeps branches and stashes. */
async function refsStamp(ports: Ports, gitDir: string): Promise<string> {
  async function timesBeneath(folder: string): Promise<string> {
    const entries = await ports.list(folder).catch(() => [])
    const each = await mapInBatches(entries, async ({ name, kind, mtimeMs }) =>
      kind === 'dir' ? timesBeneath(`${folder}/${name}`) : `${name} ${mtimeMs}`,
    )
    return each.join()
  }
  const files = ['packed-refs', 'logs/refs/stash', 'reftable/tables.list'].map(async name => {
    const stat = await ports.stat(`${gitDir}/${name}`)
    return `${stat?.size} ${stat?.mtimeMs}`
  })
  return (await Promise.all([timesBeneath(`${gitDir}/refs/heads`), ...files])).join()
}

/** Gives the last answer for as long as the stamp is the same. */
function untilChanged<T>(stampOf: () => Promise<string>, find: () => Promise<T>): () => Promise<T> {
  let last: { stamp: string; value: T } | undefined
  return async () => {
    const stamp = await stampOf()
    if (last?.stamp !== stamp) last = { stamp, value: await find() }
    return last.value
  }
}

export function createWatch(ports: Ports): Watch {
  const { root } = ports.places
  const since = Date.now()
  let gitDir: string | undefined
  return {
    ignored: untilChanged(
      async () =>
        [
          Math.floor((Date.now() - since) / LIST_MS),
          ...(await ports.list(root)).map(({ name }) => name),
        ].join('/'),
      () => ignoredWork(ports, root),
    ),
    refs: untilChanged(
      async () => {
        gitDir ??=
          (await ports.stat(`${root}/.git`)) &&
          (
            await ports.git(root, ['rev-parse', '--path-format=absolute', '--git-common-dir'])
          )?.trim()
        return gitDir ? refsStamp(ports, gitDir) : ''
      },
      () => refsIn(ports, root),
    ),
  }
}
