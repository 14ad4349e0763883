import { type FileChange, textIn } from '@modyard/changes'
import { type Host, mapInBatches, maskSecrets, mayQuote } from '@modyard/kit'

import type { Draft } from './drafts.js'
import type { Layout } from './layout.js'
import type { OwnMod } from './mod.js'
import type { Found } from './source.js'
import { type Change, type Trip, tripsOf } from './trips.js'

/** A trip's words may all reach the model, so secrets and what a Read rule denies are taken out here. */
async function tripsIn(
  $: Host,
  mod: OwnMod,
  found: Found,
  path: string,
  change: Change,
): Promise<Trip[]> {
  const trips = tripsOf(found.refusals, change)
  const isOpen = trips.length > 0 && (await mayQuote($, path))
  return mapInBatches(trips, async ({ refusal, quote, line, file }) => ({
    file,
    line: isOpen ? line : 0,
    quote: isOpen ? await maskSecrets(mod, quote) : '',
    refusal: found.mayQuote
      ? refusal
      : { ...refusal, text: 'a rule that you may not read', instead: '' },
  }))
}

export async function foreseenTrips(
  $: Host,
  mod: OwnMod,
  drafts: Draft[],
  found: Found,
  layout: Layout,
): Promise<Trip[]> {
  const trips: Trip[] = []
  for (const draft of drafts) {
    const file = layout.checkedName(draft.file)
    if (file)
      trips.push(...(await tripsIn($, mod, found, draft.file, { ...(await draft.read()), file })))
  }
  return trips
}

/** A file that was only moved adds nothing, and what a script puts in an ignored file is its output. */
export async function madeTrips(
  $: Host,
  mod: OwnMod,
  changes: readonly FileChange[],
  found: Found,
  layout: Layout,
): Promise<Trip[]> {
  const checked = await mapInBatches(changes, async ({ path, kind, author, read }) => {
    const file = kind !== 'deleted' && layout.checkedName(path)
    const contents = file && (await read())
    const [before, after] = contents ? [textIn(contents.before), textIn(contents.after)] : []
    if (!file || before === undefined || !after) return []
    const trips = await tripsIn($, mod, found, path, { file, before, after })
    return trips.length > 0 ? [{ path, author, trips }] : []
  })
  const tripped = checked.flat()
  const unsure = tripped.flatMap(({ path, author }) => (author === 'claude' ? [] : path))
  const ignored = unsure.length > 0 ? await mod.changes.ignoredAmong(unsure) : undefined
  return tripped.flatMap(({ path, trips }) => (ignored?.has(path) ? [] : trips))
}
