// The one rule that gives each change an author.
import { editedPathOf, type Host, mapInBatches, tickOf } from '@modyard/kit'
import {
  copyObjects,
  isSameVersion,
  putBytes,
  readTexts,
  type Store,
  type Version,
} from '@modyard/snapshots'

import { checkedOutAmong } from './checkouts.js'
import { claimsOfOthers } from './claims.js'
import { contentOfVersion, UNKNOWN } from './content.js'
import { reformattedAmong } from './formatting.js'
import { groupByRepo, ignoredAmong } from './ignored.js'
import { movesAmong } from './moves.js'
import type { Piece, Timeline, Watch } from './timeline.js'
import type { Author, FileChange, Report } from './types.js'

/** A write this soon after another session's claim is still that session's. */
const CLAIM_SLACK_MS = 20
/** A write this near to a line's start or end is taken for the line's own. */
const OWN_MS = { first: 2000, last: 500 }

function writtenAt(version: Version | undefined): number | undefined {
  return version?.stamp === undefined ? undefined : Number(version.stamp.split(':')[1])
}

/** A file that appeared, but was written before the call began, was brought from somewhere else. */
function isBrought({ before, after }: Piece, { startedAt }: Watch): boolean {
  const at = writtenAt(after) ?? Infinity
  return !before && at < startedAt - tickOf(at)
}

/** Written while another program of the line was running, so it may be the user's save. */
function isMidway({ after }: Piece, { reach, startedAt }: Watch, endedAt: number): boolean {
  const at = writtenAt(after) ?? startedAt
  return reach.needsScan && at > startedAt + OWN_MS.first && at < endedAt - OWN_MS.last
}

/** Pieces of one file that follow on from each other are one change. */
function joined(pieces: readonly Piece[]): Piece[] {
  const files = [...Map.groupBy(pieces, ({ path }) => path).values()].flatMap(own => {
    const runs: Piece[] = []
    for (const piece of own) {
      const last = runs.at(-1)
      if (last?.isAfterwards === piece.isAfterwards && isSameVersion(last.after, piece.before))
        last.after = piece.after
      else runs.push({ ...piece })
    }
    return runs
  })
  return files.filter(({ before, after }) => !isSameVersion(before, after))
}

/** Makes sure that the store has what a scan knew only by its id, and what was only in memory. */
async function keepVersions(
  $: Host,
  store: Store,
  watch: Watch,
  pieces: readonly Piece[],
): Promise<void> {
  const versions = pieces.flatMap(({ before, after }) => [before, after])
  const objects = watch.scanners.flatMap(({ tree }) => Object.values(tree.baseline?.repos ?? {}))
  const fromBaseline = versions.flatMap(version =>
    version?.id && !version.stamp ? version.id : [],
  )
  await mapInBatches(versions, async version => {
    const held = store.recent.get(version?.id ?? '')
    if (held) await putBytes($, store, held.bytes)
  })
  await copyObjects($, store, fromBaseline, objects)
}

export async function reportOf(
  $: Host,
  timeline: Timeline,
  watch: Watch,
  { session, endedAt }: { session: string; endedAt: number },
): Promise<Report> {
  const { store } = timeline
  const { call, reach, startedAt, keeps, head, isComplete } = watch
  const isLate = watch.taskId !== undefined
  const isNamed = (path: string): boolean => reach.named.has(path)
  const pieces = joined(watch.pieces)
  const unnamed = new Map(
    pieces.filter(({ path }) => !isNamed(path)).map(piece => [piece.path, piece]),
  )
  const byRepo = [...(await groupByRepo($, [...unnamed.keys()]))]
  const repos = new Map(
    byRepo.map(([root, held]) => [root, held.flatMap(path => unnamed.get(path) ?? [])]),
  )
  const [ignored, checkedOut, claims] = await Promise.all([
    ignoredAmong($, [...unnamed.keys()]),
    checkedOutAmong($, store, repos, startedAt),
    pieces.length > 0 && !editedPathOf(call)
      ? claimsOfOthers($, store, session, startedAt)
      : undefined,
  ])

  const moves = movesAmong(
    pieces.filter(({ path }) => !checkedOut.has(path)),
    reach.moves,
    isNamed,
  )
  const sources = new Set(moves.values())
  const hasNewRules = pieces.some(({ path }) => path.endsWith('/.gitignore'))
  const counted = pieces.filter(piece => {
    if (sources.has(piece) || checkedOut.has(piece.path)) return false
    if (isNamed(piece.path) || moves.has(piece)) return true
    // A file that is no longer ignored is not new.
    return !ignored.has(piece.path) && !(hasNewRules && isBrought(piece, watch))
  })
  const stored = Promise.all(watch.copying ?? []).then(async () => {
    if (keeps) await keepVersions($, store, watch, [...counted, ...sources])
  })
  if (!watch.copying) await stored
  const reformatted = await reformattedAmong($, timeline, watch, counted)

  function authorOf(piece: Piece): Author {
    const source = moves.get(piece)
    const ends = [piece.path, ...(source ? [source.path] : [])]
    const claimedAt = claims?.get(piece.path)
    if (!ends.some(isNamed) && !reformatted.has(piece))
      return claimedAt && (source || (writtenAt(piece.after) ?? 0) <= claimedAt + CLAIM_SLACK_MS)
        ? 'other'
        : 'unsure'
    // While a command runs, people go on working on the files that it names.
    const isShared = piece.before && !source && (isLate || isMidway(piece, watch, endedAt))
    return claimedAt || piece.isAfterwards || isShared ? 'unsure' : 'claude'
  }

  let texts: Promise<Map<string, string>> | undefined
  const all = counted.map((piece): FileChange => {
    const { path, after, at } = piece
    const source = moves.get(piece)
    const { before } = source ?? piece
    return {
      path,
      kind: source ? 'moved' : before ? (after ? 'modified' : 'deleted') : 'created',
      ...(source && { from: source.path, replaced: piece.before }),
      author: authorOf(piece),
      before,
      after,
      at,
      isBrought: !source && !reach.copies?.has(path) && isBrought(piece, watch),
      async read() {
        if (!keeps) return { before: UNKNOWN, after: UNKNOWN }
        const held = await (texts ??= readTexts(
          $,
          store,
          all.flatMap(each => [each.before, each.after]),
        ))
        return {
          before: await contentOfVersion($, store, held, before),
          after: await contentOfVersion($, store, held, after),
        }
      },
    }
  })
  const { changes = [], others = [] } = Object.groupBy(all, ({ author }) =>
    author === 'other' ? 'others' : 'changes',
  )
  return {
    call,
    changes,
    others,
    checkedOut: [...checkedOut],
    isLate,
    isComplete,
    startedAt,
    head,
    stored,
  }
}
