import type { Host } from '@modyard/kit'
import { isFormatter } from '@modyard/runners'
import { readTexts, type Version } from '@modyard/snapshots'

import type { Piece, Timeline, Watch } from './timeline.js'

/** What a formatter puts in, takes out and moves. */
const LAYOUT = /[\s'"`;,()]+/g

/** Where the line runs a formatter, its changes of layout alone to the files that Claude has written. */
export async function reformattedAmong(
  $: Host,
  { store, claudesFiles }: Timeline,
  { reach, keeps }: Watch,
  all: readonly Piece[],
): Promise<Set<Piece>> {
  if (!keeps || !reach.line?.invocations.some(isFormatter)) return new Set()
  const pieces = all.filter(({ path }) => claudesFiles.has(path))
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
