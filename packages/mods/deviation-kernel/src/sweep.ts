import type { FileChange } from '@modyard/changes'
import { type Host, mapInBatches, maskSecrets, mayQuote } from '@modyard/kit'

import type { Draft } from './drafts.js'
import type { OwnMod } from './context.js'
import { searchedIn } from './searched.js'
import type { Found } from './source.js'
import { type Change, type Trip, tripsOf } from './trips.js'

/** A trip's words may all reach the model, so secrets and what a Read rule denies are taken out here. */
async function tripsIn(
  $: Host,
  mod: OwnMod,
  found: Found,
  path: string,
  read: () => Promise<Change | undefined>,
): Promise<Trip[]> {
  const file = found.checkedName(path)
  const change = file && (await read())
  const trips = change ? tripsOf(found.refusals, file, change) : []
  const isOpen = trips.length > 0 && (await mayQuote($, path))
  return mapInBatches(trips, async trip => ({
    file: trip.file,
    line: isOpen ? trip.line : 0,
    quote: isOpen ? await maskSecrets(mod, trip.quote) : '',
    refusal: found.mayQuote
      ? trip.refusal
      : { ...trip.refusal, text: 'a rule that you may not read', instead: '' },
  }))
}

export async function foreseenTrips(
  $: Host,
  mod: OwnMod,
  found: Found | undefined,
  drafts: Draft[],
): Promise<Trip[]> {
  if (!found) return []
  return (await mapInBatches(drafts, ({ file, read }) => tripsIn($, mod, found, file, read))).flat()
}

/** A file that was only moved adds nothing, and what a script puts in an ignored file is its output. */
export async function madeTrips(
  $: Host,
  mod: OwnMod,
  found: Found,
  changes: readonly FileChange[],
): Promise<Trip[]> {
  const checked = await mapInBatches(changes, async ({ path, kind, author, read }) => {
    const trips = await tripsIn($, mod, found, path, async () => {
      if (kind === 'deleted') return undefined
      const contents = await read()
      const [before, after] = [searchedIn(contents.before), searchedIn(contents.after)]
      return before === undefined || !after ? undefined : { before, after }
    })
    return { path, trips, isUnsure: trips.length > 0 && author !== 'claude' }
  })
  const unsure = checked.flatMap(({ path, isUnsure }) => (isUnsure ? path : []))
  const ignored = unsure.length > 0 ? await mod.changes.ignoredAmong(unsure) : undefined
  return checked.flatMap(({ path, trips }) => (ignored?.has(path) ? [] : trips))
}
