// Work that a script or a program wiped, which could not be read off its line.
import type { Report } from '@modyard/changes'
import { mapInBatches } from '@modyard/kit'
import type { Version } from '@modyard/snapshots'

import { isCache, isLeftover, isOutput, isPrecious } from './disposable.js'
import { fileStakes } from './file-stakes.js'
import type { Ports } from './ports.js'
import { committedAmong, dirtyIn, linesOf, literally, trackedIn } from './repository.js'

const MOST_WATCHED = 200
const MOST_WATCHED_BYTES = 16 * 2 ** 20
const MOST_IGNORED_ENTRIES = 100
const MOST_WALKED = 500

function isWork(name: string): boolean {
  const names = name.split('/').filter(Boolean)
  const last = names.at(-1) ?? ''
  return isPrecious(last) || !(isLeftover(last) || names.some(each => isCache(each)))
}

/** The ignored files that are someone's work: secrets and databases first, then the smallest. */
export async function ignoredWork(ports: Ports, top: string): Promise<string[]> {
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
        isWork(name) &&
        !name.startsWith('.claude/') &&
        !name.split('/').slice(0, -1).some(isOutput),
    )
    .toSorted((a, b) => Number(a.endsWith('/')) - Number(b.endsWith('/')))
    .slice(0, MOST_IGNORED_ENTRIES)
    .map(name => `${top}/${name.replace(/\/$/, '')}`)
  // Each by itself, so that one large folder does not hide the rest.
  const each = await mapInBatches(paths, path =>
    fileStakes(ports, [path], true, { mostFiles: MOST_WALKED, areIgnored: true }),
  )
  const files = each.flatMap(stakes => stakes.files)
  const rank = (path: string): number => Number(!isPrecious(ports.places.paths.basename(path)))
  let bytes = 0
  return files
    .filter(({ isSpare }) => !isSpare)
    .toSorted((a, b) => rank(a.path) - rank(b.path) || a.size - b.size)
    .filter(({ size }) => size <= MOST_WATCHED_BYTES && (bytes += size) <= 2 * MOST_WATCHED_BYTES)
    .slice(0, MOST_WATCHED)
    .map(({ path }) => path)
}

/** Those of the saved files that are now gone or empty. */
export async function goneAmong(
  ports: Ports,
  saved: ReadonlyMap<string, Version | undefined>,
): Promise<[string, Version][]> {
  const gone = await mapInBatches(
    [...saved],
    async ([path, version]): Promise<[string, Version][]> =>
      version?.id && !version.stamp?.startsWith('0:') && !(await ports.stat(path))?.size
        ? [[path, version]]
        : [],
  )
  return gone.flat()
}

/** Uncommitted content that a command deleted, emptied or put back to the last commit's, and that no new commit or stash has. */
export async function wipedAmong(
  ports: Ports,
  { changes, startedAt: since, head }: Report,
  foreseen: ReadonlySet<string>,
): Promise<[string, Version][]> {
  const top = ports.places.root
  const nameOf = (path: string): string => ports.places.paths.beneath(top, path) ?? ''
  const changed = changes.filter(
    ({ path, kind, author, before }) =>
      author === 'unsure' &&
      kind !== 'moved' &&
      !foreseen.has(path) &&
      before?.id &&
      !before.stamp?.startsWith('0:') &&
      isWork(nameOf(path)),
  )
  const clean = new Set(
    await committedAmong(
      ports,
      new Map(changed.map(({ path, before }) => [path, [before?.id ?? '']])),
      head ?? 'HEAD',
    ),
  )
  const suspects = changed.filter(({ path }) => !clean.has(path))
  if (suspects.length === 0) return []
  const pathspecs = literally(suspects.map(({ path }) => nameOf(path)))
  const recent = [
    'log',
    '--all',
    '-m',
    '--raw',
    '--no-abbrev',
    '--no-renames',
    '-z',
    '--format=%x01%ct',
    `--since=@${Math.floor(since / 1000) - 1}`,
  ]
  const [tracked, dirty, log] = await Promise.all([
    trackedIn(ports, top, pathspecs),
    dirtyIn(ports, top, pathspecs),
    ports.git(top, [...recent, '--', ...pathspecs]),
  ])
  const stillDirty = new Set(dirty.map(({ name }) => name))
  const ids = new Set(log?.match(/\b[\da-f]{40,64}\b/g))
  const committed = new Set(
    linesOf(log, '\x01').flatMap(commit =>
      Number.parseInt(commit) * 1000 >= since ? commit.split('\0') : [],
    ),
  )
  return suspects.flatMap(({ path, before = {}, after }): [string, Version][] => {
    const name = nameOf(path)
    const isGone =
      !after || after.stamp?.startsWith('0:') || (tracked.has(name) && !stillDirty.has(name))
    const isMade =
      !tracked.has(name) &&
      !isPrecious(name.replace(/.*\//, '')) &&
      name.split('/').slice(0, -1).some(isOutput)
    return isGone && !isMade && !ids.has(before.id ?? '') && !committed.has(name)
      ? [[path, before]]
      : []
  })
}
