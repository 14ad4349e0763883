// Work that a script or a program wiped, which could not be read off its line.
import type { FileChange, Report } from '@modyard/changes'
import { chunks, isClaudesOwn, isTemporary, mapInBatches } from '@modyard/kit'
import type { Version } from '@modyard/snapshots'

import { builtAmong } from './built.js'
import { isDatabase, isOutput, isPrecious, isWrittenInPlace, mayBeWork } from './disposable.js'
import { isRewritten, keepsMostLines, keepsSettings, linesKept } from './likeness.js'
import type { Ports } from './ports.js'
import { branchStake, type Ref, stashStake } from './ref-stakes.js'
import {
  byTop,
  committedAmong,
  dirtyIn,
  linesOf,
  literally,
  rowsOf,
  timesOf,
  trackedIn,
} from './repository.js'
import type { RefStake } from './stakes.js'

/** A file as it was, with no id if there is no copy. A spare one is copied, but not said to be gone. */
export type Wipe = {
  path: string
  version: Version
  isSpare?: boolean
  /** It has changed, and with no text to compare, an edit cannot be told from an overwrite. */
  isUnknown?: boolean
  isMade?: boolean | undefined
}

export type Change = Pick<FileChange, 'path' | 'kind' | 'author' | 'before' | 'after'>

/** The exact texts of versions, by their ids. A binary or large one has none. */
export type TextsOf = (versions: Version[]) => Promise<ReadonlyMap<string, string>>

/** `isNamed`: the line names the file, so a change to it is meant. No review has an ignored one. */
export type Pair = {
  path: string
  before: Version
  after: Version | undefined
  isNamed?: boolean
  isIgnored?: boolean
  /** Only Claude's commands have written it. */
  isMade?: boolean
  /** A build or a server may have put it there. */
  isStray?: boolean
}

const COMPARED_AT_ONCE = 200
/** An edit changes all the words of a text this short, such as a version number. */
const SHORT = 40

const sizeOf = (version: Version | undefined): number =>
  version ? Number.parseInt(version.stamp ?? 'NaN') : 0

export const timeOf = ({ stamp }: Version): number => Number(stamp?.split(':')[1])

/** A file with no text, such as a database, is wiped once it has lost half its size. */
function verdictOn(
  { path, before, after, isNamed, isIgnored }: Pair,
  old?: string,
  now?: string,
): 'wiped' | 'unknown' | 'spare' | 'kept' {
  // One line of an env file may be the only copy of a key.
  const isSecret = isPrecious(path)
  const lesser = isSecret || isIgnored ? 'spare' : 'kept'
  if (old === undefined || now === undefined) {
    if (sizeOf(after) * 2 < sizeOf(before)) return 'wiped'
    return isNamed || isWrittenInPlace(path) ? lesser : 'unknown'
  }
  if (isRewritten(old, now))
    return old.length < SHORT && (isNamed || (isIgnored && !isSecret)) ? 'spare' : 'wiped'
  if (linesKept(old, now) === 1) return 'kept'
  return isSecret && !isNamed && !(keepsMostLines(old, now) && keepsSettings(old, now))
    ? 'wiped'
    : lesser
}

/** The files that are gone, empty or now a link, that `isReset` picks, or that have lost some of what they held. */
async function wipesAmong(
  pairs: Pair[],
  textsOf: TextsOf,
  isReset?: (path: string) => boolean,
): Promise<Wipe[]> {
  const { gone = [], changed = [] } = Object.groupBy(pairs, ({ path, before, after }) =>
    sizeOf(after) === 0 || (after?.isLink && !before.isLink) || isReset?.(path)
      ? 'gone'
      : 'changed',
  )
  const wipes = gone.map(({ path, before, isMade }): Wipe => ({ path, version: before, isMade }))
  for (const some of chunks(changed, COMPARED_AT_ONCE)) {
    const versions = some.flatMap(({ path, before, after = {} }) =>
      isDatabase(path) || !before.id ? [] : [before, after],
    )
    const texts = versions.length > 0 ? await textsOf(versions) : undefined
    for (const pair of some) {
      const { path, before, after, isMade } = pair
      const verdict = verdictOn(pair, texts?.get(before.id ?? ''), texts?.get(after?.id ?? ''))
      const [isSpare, isUnknown] = [verdict !== 'wiped', verdict === 'unknown']
      if (verdict !== 'kept') wipes.push({ path, version: before, isSpare, isUnknown, isMade })
    }
  }
  return wipes
}

/** A clone in an ignored folder has its clean files in its own repository, and `git stash -a` puts them in the project's. */
export async function ignoredWipes(
  ports: Ports,
  pairs: Pair[],
  textsOf: TextsOf,
  isStashing: boolean,
): Promise<Wipe[]> {
  const wipes = await wipesAmong(
    pairs.filter(({ before, after }) => !after || !before.id || before.id !== after.id),
    textsOf,
  )
  const copied = wipes.filter(({ version }) => version.id)
  const held = await mapInBatches(
    [...(await byTop(ports, copied, ({ path }) => path))],
    async ([top, some]) => {
      if (!top || (top === ports.places.root && !isStashing)) return []
      const stdin = some.map(({ version }) => `${version.id}\n`).join('')
      return linesOf(await ports.git(top, ['cat-file', '--batch-check=%(objectname)'], { stdin }))
    },
  )
  const ids = new Set(held.flat())
  const built = await builtAmong(
    ports,
    wipes.flatMap(({ path, isSpare, isUnknown }) => (isSpare && !isUnknown ? [] : path)),
  )
  for (const { path, isStray } of pairs) if (isStray) built.add(path)
  const byPath = new Map(wipes.map(wipe => [wipe.path, wipe]))
  return wipes.flatMap(wipe => {
    // SQLite removes its journal whenever it has written it to the database.
    const main = byPath.get(wipe.path.replace(/-(?:wal|journal)$/, ''))
    if (!main || ids.has(wipe.version.id ?? '')) return []
    return built.has(wipe.path)
      ? { ...wipe, isSpare: true, isUnknown: false }
      : { ...wipe, isSpare: main.isSpare === true }
  })
}

/** The wipes in one working tree. `head` is the commit that the command found. */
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
      Number.parseInt(commit) * 1000 >= startedAt ? rowsOf(commit).map(([name]) => name) : [],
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
  report: Pick<Report, 'head' | 'startedAt'> & { changes: readonly Change[] },
  foreseen: ReadonlySet<string>,
  textsOf: TextsOf,
): Promise<Wipe[]> {
  const { places, temporary } = ports
  const { root, home, paths } = places
  const nameOf = (path: string): string =>
    paths.beneath(root, path) ?? paths.beneath(home, path) ?? path
  const pairs = report.changes.flatMap(({ path, kind, author, before, after }) => {
    if (kind === 'moved' || !before || sizeOf(before) === 0) return []
    if (isTemporary(places, path, temporary) || isClaudesOwn(places, path)) return []
    const name = nameOf(path)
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
  const wipes = await mapInBatches(groups, ([top, group]) =>
    top
      ? wipesIn(ports, top, group, top === root ? report : { ...report, head: undefined }, textsOf)
      : wipesAmong(
          group.filter(({ path }) => isPrecious(path) || !isInOutput(nameOf(path))),
          textsOf,
        ),
  )
  return wipes.flat()
}

/**
 * The branches and stashes that are gone, and whose changes are nowhere else. With `mayBeReset`,
 * also the commits that a branch has left behind.
 */
export async function droppedRefs(
  ports: Ports,
  before: readonly Ref[],
  now: readonly Ref[],
  mayBeReset: boolean,
): Promise<RefStake[]> {
  const { root } = ports.places
  const keyOf = ({ kind, name, id }: Ref): string => (kind === 'stash' ? id : `refs/heads/${name}`)
  const left = new Map(now.map(ref => [keyOf(ref), ref.id]))
  const stakes = await mapInBatches(before, async (ref): Promise<RefStake[]> => {
    const tip = left.get(keyOf(ref))
    if (tip === ref.id || (tip && !mayBeReset)) return []
    if (ref.kind === 'stash') return [await stashStake(ports, root, ref)]
    const dropped = await branchStake(ports, root, ref, ['--branches', '--tags', '--remotes'])
    if (!tip || dropped.length === 0) return dropped
    // A commit that is rebased or amended keeps the time when it was first made.
    const kept = new Set(await timesOf(ports, root, [tip, '--not', ref.id]))
    return dropped.flatMap(stake =>
      stake.times.every(time => kept.has(time)) ? [] : { ...stake, isReset: true },
    )
  })
  return stakes.flat().filter(({ isSpare }) => !isSpare)
}
