// The review as it stands: the history, held against the files as they are now.
import { readContent } from '@modyard/changes'
import { type Host, mapInBatches, shownPath } from '@modyard/kit'
import { isSameVersion, readTexts, saveFiles, type Version } from '@modyard/snapshots'

import type { Conversation } from './conversation.js'
import type { Step } from './history.js'
import { ABSENT, type Content, foldRuns, type Review, runsOf } from './review.js'

/** Which steps are meant. All others count as someone else's. */
export type Selection = { whose: 'claude' | 'unsure' | 'both'; turn?: number | undefined }

export type Pending = {
  path: string
  name: string
  /** Where a revert moves it back to. */
  origin: string | undefined
  originName: string | undefined
  selection: Selection
  /** All of the file's steps, and the selected ones. */
  steps: readonly Step[]
  chosen: readonly Step[]
  now: Version | undefined
  /** `undefined` for a file that was only moved. */
  review: Review | undefined
  /** Its texts were not read, so its hunks are not known. */
  isSkimmed: boolean
}

/** Past the files that are listed, texts are read only where a revert needs them. */
export const MAX_LISTED = 200

export function isSelected({ whose, turn }: Selection, { isSure, mark, turn: own }: Step): boolean {
  const isWhose = whose === 'both' || isSure === undefined || isSure === (whose === 'claude')
  return isWhose && (mark !== undefined || turn === undefined || turn === own)
}

/** A move that is not selected stays, and with it the name that it gave. */
function originOf(steps: readonly Step[], selection: Selection): string | undefined {
  const moves = steps.filter(({ from }) => from !== undefined)
  return moves[moves.findLastIndex(step => !isSelected(selection, step)) + 1]?.from
}

export async function contentNow(
  $: Host,
  path: string,
  version: Version | undefined,
): Promise<Content> {
  if (!version) return ABSENT
  const content = version.isLink || !path.isWellFormed() ? undefined : await readContent($, path)
  return content?.kind === 'text' ? content : { kind: 'whole', version }
}

export function contentIn(
  texts: ReadonlyMap<string, string>,
  version: Version | undefined,
): Content {
  const text = version?.isLink ? undefined : texts.get(version?.id ?? '')
  return text === undefined
    ? version
      ? { kind: 'whole', version }
      : ABSENT
    : { kind: 'text', text }
}

/** By name. With `only`, just those files. */
export async function pendingOf(
  $: Host,
  { history, store, places, memo }: Conversation,
  selection: Selection,
  only?: readonly string[],
): Promise<Pending[]> {
  const files = [...(only ?? history.files.keys())].sort().flatMap(path => {
    const steps = history.files.get(path) ?? []
    const chosen = steps.filter(step => isSelected(selection, step))
    return chosen.some(step => !step.mark) ? { path, steps, chosen, runs: runsOf(chosen) } : []
  })
  const disk = await saveFiles(
    $,
    store,
    files.map(({ path }) => path),
    { keeps: false, withModes: false, memo },
  )
  const looked = files.map((file, n) => {
    const [now, [run, second]] = [disk.get(file.path), file.runs]
    const isUntouched = !second && !run?.hunks && isSameVersion(run?.after, now)
    const isOnlyMoved = isSameVersion(run?.before, run?.after)
    return { ...file, now, isSkimmed: isUntouched && (n >= MAX_LISTED || isOnlyMoved) }
  })
  const wanted = looked.flatMap(({ runs, isSkimmed }) => (isSkimmed ? [] : runs))
  const [texts, none] = [
    await readTexts(
      $,
      store,
      wanted.flatMap(run => [run.before, run.after]),
    ),
    new Map<string, string>(),
  ]

  const pending = await mapInBatches(looked, async ({ runs, ...file }): Promise<Pending[]> => {
    const { path, steps, now, isSkimmed } = file
    const read = (version: Version | undefined): Content =>
      contentIn(isSkimmed ? none : texts, version)
    const known = runs
      .flatMap(run => [run.after, run.before])
      .findLast(version => version && isSameVersion(version, now))
    const review = foldRuns(runs, known ? read(known) : await contentNow($, path, now), read)
    const from = originOf(steps, selection)
    const origin = from === path || (!review && !now) ? undefined : from
    const names = { name: shownPath(places, path), originName: origin && shownPath(places, origin) }
    return review || origin ? [{ ...file, ...names, origin, selection, review }] : []
  })
  return pending.flat()
}
