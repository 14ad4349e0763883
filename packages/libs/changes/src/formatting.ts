import type { Host } from '@modyard/kit'
import { isFormatter } from '@modyard/runners'
import { readTexts, type Store, type Version } from '@modyard/snapshots'

import type { Piece, Watch } from './timeline.js'

/** What a formatter puts in, takes out and moves. */
const LAYOUT = /[\s'"`;,()]+/g

/** Where the line runs a formatter, the changes that are of layout alone, and so hold no one's words. */
export async function reformattedAmong(
  $: Host,
  store: Store,
  { reach, keeps }: Watch,
  pieces: readonly Piece[],
): Promise<Set<Piece>> {
  if (!keeps || !reach.line?.invocations.some(isFormatter)) return new Set()
  const texts = await readTexts(
    $,
    store,
    pieces.flatMap(({ before, after }) => (before && after ? [before, after] : [])),
  )
  const gistOf = (version: Version | undefined): string | undefined =>
    texts.get(version?.id ?? '')?.replace(LAYOUT, '')
  return new Set(
    pieces.filter(({ before, after }) => {
      const gist = gistOf(before)
      return gist !== undefined && gist === gistOf(after)
    }),
  )
}
