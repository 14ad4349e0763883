// Work that a script or a program wiped, which could not be read off its line.
import type { FileChange, Report } from '@modyard/changes'
import { mapInBatches } from '@modyard/kit'
import type { Version, Versions } from '@modyard/snapshots'

import { isDatabase, isOutput, isPrecious, mayBeWork } from './disposable.js'
import { isRewritten, keepsMostLines, linesKept } from './likeness.js'
import type { Ports } from './ports.js'
import { branchStake, type Ref, stashStake } from './ref-stakes.js'
import { byTop, committedAmong, dirtyIn, linesOf, literally, trackedIn } from './repository.js'
import type { RefStake } from './stakes.js'

/** A file as it was. A spare one is copied, but nothing is said. */
export type Wipe = { path: string; version: Version; isSpare?: boolean }

/** The exact texts of versions, by their ids. A binary or large one has none. */
export type TextsOf = (versions: Version[]) => Promise<ReadonlyMap<string, string>>

/** `isNamed`: the line names the file, so a change to it is meant. No review has an ignored one. */
type Pair = {
  path: string
  before: Version
  after: Version | undefined
  isNamed?: boolean
  isIgnored?: boolean
}

const MOST_COMPARED = 200
/** An edit changes all the words of a text this short, such as a version number. */
const SHORT = 40

const sizeOf = (version: Version | undefined): number =>
  version ? Number.parseInt(version.stamp ?? 'NaN') : 0

/** A file with no text, such as a database, is wiped once it has lost half its size. */
function verdictOn(
  { path, before, after, isNamed, isIgnored }: Pair,
  old?: string,
  now?: string,
): 'wiped' | 'spare' | 'kept' {
  // One line of an env file may be the only copy of a key.
  const isSecret = isPrecious(path)
  const lesser = isSecret || isIgnored ? 'spare' : 'kept'
  if (old === undefined || now === undefined)
    return sizeOf(after) * 2 < sizeOf(before) ? 'wiped' : lesser
  if (isRewritten(old, now))
    return old.length < SHORT && (isNamed || (isIgnored && !isSecret)) ? 'spare' : 'wiped'
  if (linesKept(old, now) === 1) return 'kept'
  return isSecret && !isNamed && !keepsMostLines(old, now) ? 'wiped' : lesser
}

/** The files that are gone or empty, that `isReset` picks, or that have lost some of what they held. */
async function wipesAmong(
  pairs: Pair[],
  textsOf: TextsOf,
  isReset?: (path: string) => boolean,
): Promise<Wipe[]> {
  const { gone = [], changed = [] } = Object.groupBy(pairs, ({ path, after }) =>
    sizeOf(after) === 0 || isReset?.(path) ? 'gone' : 'changed',
  )
  const some = changed.slice(0, MOST_COMPARED)
  const versions = some.flatMap(({ path, before, after = {} }) =>
    isDatabase(path) ? [] : [before, after],
  )
  const texts = versions.length > 0 ? await textsOf(versions) : undefined
  const overwritten = some.flatMap(pair => {
    const { path, before, after } = pair
    const verdict = verdictOn(pair, texts?.get(before.id ?? ''), texts?.get(after?.id ?? ''))
    return verdict === 'kept' ? [] : { path, version: before, isSpare: verdict === 'spare' }
  })
  return [...gone.map(({ path, before }) => ({ path, version: before })), ...overwritten]
}

export function ignoredWipes(saved: Versions, now: Versions, textsOf: TextsOf): Promise<Wipe[]> {
  const pairs = [...saved].flatMap(([path, before]) =>
    before?.id && sizeOf(before) !== 0 && before.id !== now.get(path)?.id
      ? { path, before, after: now.get(path), isIgnored: true }
      : [],
  )
  return wipesAmong(pairs, textsOf)
}

/** The wipes in one working tree, or among files that are in none. `head` is the commit that the command found. */
async function wipesIn(
  ports: Ports,
  top: string,
  pairs: Pair[],
  { head, startedAt }: Pick<Report, 'head' | 'startedAt'>,
  textsOf: TextsOf,
): Promise<Wipe[]> {
  const { beneath } = ports.places.paths
  const nameOf = (path: string): string => beneath(top, path) ?? ''
  const ids = new Map(pairs.map(({ path, before }) => [path, [before.id ?? '']]))
  const clean = new Set(await committedAmong(ports, ids, head ?? 'HEAD'))
  const suspects = pairs.filter(({ path }) => !clean.has(path))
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
    `--since=@${Math.floor(startedAt / 1000) - 1}`,
  ]
  const [tracked, dirty, log] = await Promise.all([
    trackedIn(ports, top, pathspecs),
    dirtyIn(ports, top, pathspecs),
    ports.git(top, [...recent, '--', ...pathspecs]),
  ])
  const stillDirty = new Set(dirty.map(({ name }) => name))
  const held = new Set(log?.match(/\b[\da-f]{40,64}\b/g))
  const committed = new Set(
    linesOf(log, '\x01').flatMap(commit =>
      Number.parseInt(commit) * 1000 >= startedAt ? commit.split('\0') : [],
    ),
  )
  const unheld = suspects.filter(({ path, before }) => {
    const name = nameOf(path)
    const isMade = !tracked.has(name) && !isPrecious(path) && isInOutput(name)
    return !isMade && !held.has(before.id ?? '') && !committed.has(name)
  })
  return wipesAmong(
    unheld,
    textsOf,
    path => tracked.has(nameOf(path)) && !stillDirty.has(nameOf(path)),
  )
}

function isInOutput(name: string): boolean {
  return name.split('/').slice(0, -1).some(isOutput)
}

/** Uncommitted content that a command deleted, emptied, reset or wrote anew, and that no new commit or stash has. */
export async function reportedWipes(
  ports: Ports,
  report: Report,
  foreseen: ReadonlySet<string>,
  textsOf: TextsOf,
): Promise<Wipe[]> {
  const { root, paths } = ports.places
  const pairs = report.changes.flatMap(({ path, kind, author, before, after }: FileChange) => {
    const name = paths.beneath(root, path)
    if (!name || kind === 'moved' || !before?.id || sizeOf(before) === 0) return []
    const isNamed = author !== 'unsure'
    const isSuspect = !foreseen.has(path) && mayBeWork(name) && !(isNamed && isInOutput(name))
    return isSuspect ? { path, before, after, isNamed } : []
  })
  // An ordinary `sed -i` is told by its texts, so that git need not be asked.
  const { edits = [], others = [] } = Object.groupBy(pairs, ({ isNamed, after }) =>
    isNamed && after ? 'edits' : 'others',
  )
  const anew = new Set((await wipesAmong(edits, textsOf)).map(({ path }) => path))
  const suspects = [...others, ...edits.filter(({ path }) => anew.has(path))]
  const groups = [...(await byTop(ports, suspects, ({ path }) => path))]
  const wipes = await mapInBatches(groups, ([top = root, group]) =>
    wipesIn(ports, top, group, top === root ? report : { ...report, head: undefined }, textsOf),
  )
  return wipes.flat()
}

/** The branches and stashes that are gone, and whose changes are nowhere else. */
export async function droppedRefs(
  ports: Ports,
  before: readonly Ref[],
  now: readonly Ref[],
): Promise<RefStake[]> {
  const { root } = ports.places
  const keyOf = ({ kind, name, id }: Ref): string => (kind === 'stash' ? id : `refs/heads/${name}`)
  const left = new Set(now.map(keyOf))
  const stakes = await mapInBatches(
    before.filter(ref => !left.has(keyOf(ref))),
    async ref =>
      ref.kind === 'stash'
        ? [await stashStake(ports, root, ref)]
        : branchStake(ports, root, ref, ['--branches', '--tags', '--remotes']),
  )
  return stakes.flat().filter(({ isSpare }) => !isSpare)
}
