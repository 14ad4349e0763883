import { nameOf } from '@modyard/kit'
import { EMPTY_FILE_ID, isSameVersion } from '@modyard/snapshots'

import type { Piece } from './timeline.js'

/**
 * For each piece that is where a file was moved to, the deletion that is its other end. `foreseen`
 * has the moves that the line spells out. The others are told by content, or by a name in common.
 */
export function movesAmong(
  pieces: readonly Piece[],
  foreseen: ReadonlyMap<string, string>,
  isNamed: (path: string) => boolean,
): Map<Piece, Piece> {
  const gone = new Map(pieces.filter(({ after }) => !after).map(piece => [piece.path, piece]))
  const moves = new Map<Piece, Piece>()
  if (gone.size === 0) return moves
  const arrivals = new Set(pieces.filter(({ after }) => after))
  function pair(arrival: Piece, source: Piece | undefined): void {
    if (!source || !gone.delete(source.path)) return
    moves.set(arrival, source)
    arrivals.delete(arrival)
  }
  for (const arrival of arrivals) pair(arrival, gone.get(foreseen.get(arrival.path) ?? ''))

  type Key = (path: string, version: NonNullable<Piece['after']>) => string | false | undefined
  // A file that the call names is paired with another only if it is that very file, by its size and time.
  const keys: Key[] = [
    (path, { id, stamp }) => stamp && `${id} ${stamp} ${nameOf(path)}`,
    (_, { id, stamp }) => stamp && `${id} ${stamp}`,
    (path, { id }) => id && `${isNamed(path)} ${id} ${nameOf(path)}`,
    (path, { id }) => id !== EMPTY_FILE_ID && id && `${isNamed(path)} ${id}`,
    path => !isNamed(path) && nameOf(path),
  ]
  for (const keyOf of keys) {
    const sources = Map.groupBy(gone.values(), ({ path, before }) => before && keyOf(path, before))
    for (const arrival of arrivals) {
      const key = arrival.after && keyOf(arrival.path, arrival.after)
      const twins = (key && sources.get(key)) || []
      const source = twins.at(-1)
      const isAlike = Boolean(source?.before?.id) && isSameVersion(source?.before, arrival.after)
      // Among several, only equal content makes the choice safe.
      if (isAlike || (twins.length === 1 && !arrival.before)) pair(arrival, twins.pop())
    }
  }
  return moves
}
