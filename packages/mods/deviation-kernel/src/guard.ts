import { type CallChanges, editedContentOf, watchChanges, writingLineOf } from '@modyard/changes'
import {
  editedPathOf,
  guardCommands,
  guardEdits,
  type Host,
  type OldVerdict as Verdict,
} from '@modyard/kit'
import type { On, ToolCallInput } from 'claude-code'

import type { Context } from './context.js'
import { draftsOf, onlySwapsVersions } from './drafts.js'
import { layoutsIn } from './layout.js'
import { NAME, placeOf, tripDenial, tripNote, tripQuestion } from './messages.js'
import { askBeforeKernelChange, askAfterKernelChange, isAllowed } from './protect.js'
import type { Sighting } from './records.js'
import type { Found } from './source.js'
import { foreseenTrips, madeTrips } from './sweep.js'
import type { Trip } from './trips.js'

/** What was settled before a call ran. */
type Settled = { allowed: Trip[]; warned: Trip[]; mayChangeKernel: boolean }

function sightingsOf(trips: Trip[]): Sighting[] {
  return trips.map(trip => ({ id: trip.refusal.id, place: placeOf(trip), quote: trip.quote }))
}

/** Judges each change before it is made, and afterwards what could not be read off the call. */
export function guardChanges($: Host, on: On, context: Context): void {
  const { source, records, findings } = context
  const settled = new Map<string, Settled>()
  const layoutFor = layoutsIn($, source)

  async function before(call: ToolCallInput): Promise<Verdict> {
    const [found, drafts] = await Promise.all([source.recheck(), draftsOf($, call)])
    if (drafts.length === 0) return undefined
    const layout = await layoutFor(found)
    const kernel = drafts.find(
      ({ file, isRemoval }) => layout.isKernel(file) || (isRemoval && layout.holdsKernel(file)),
    )
    const trips = found ? await foreseenTrips(drafts, found, layout) : []
    const agreed: Settled = { allowed: [], warned: [], mayChangeKernel: kernel !== undefined }

    if (found && trips.length > 0) {
      const mode = await records.modeOf(found.root)
      const isLetIn = mode === 'ask' && (await isAllowed($, tripQuestion(trips)))
      if (mode !== 'warn') {
        const outcome = isLetIn ? 'allowed' : mode === 'ask' ? 'refused' : 'blocked'
        await records.log(found.root, outcome, sightingsOf(trips))
        if (!isLetIn) return tripDenial(trips, mode === 'block')
      }
      agreed[isLetIn ? 'allowed' : 'warned'] = trips
    }
    const denial = kernel && (await askBeforeKernelChange($, kernel, call))
    if (!denial && (kernel || trips.length > 0)) settled.set(call.tool_use_id, agreed)
    return denial
  }

  async function report(found: Found, trips: Trip[]): Promise<string | undefined> {
    if (trips.length === 0) return undefined
    const isWarning = (await records.modeOf(found.root)) === 'warn'
    await records.log(found.root, isWarning ? 'warned' : 'flagged', sightingsOf(trips))
    if (isWarning) findings.add(sightingsOf(trips), tripNote(trips))
    return isWarning ? undefined : tripNote(trips)
  }

  async function after({ call, changes }: CallChanges): Promise<string | undefined> {
    const { allowed = [], warned = [], mayChangeKernel } = settled.get(call.tool_use_id) ?? {}
    settled.delete(call.tool_use_id)
    const found = source.last()
    if (!found || changes.length === 0) return undefined
    if (editedPathOf(call)) return report(found, warned)
    if (onlySwapsVersions(call)) return undefined

    const layout = await layoutFor(found)
    const isNew = (trip: Trip): boolean =>
      !allowed.some(({ file, refusal }) => file === trip.file && refusal.id === trip.refusal.id)
    const notes = [await report(found, (await madeTrips($, changes, found, layout)).filter(isNew))]
    for (const change of mayChangeKernel ? [] : changes) {
      if (layout.isKernel(change.path)) notes.push(await askAfterKernelChange($, change))
    }
    return notes.filter(Boolean).join('\n\n')
  }

  guardEdits(on, NAME, (path, call) => {
    // The file is read while the kernel is looked for.
    if (source.last()) void editedContentOf($, call, path)
    return before(call)
  })
  guardCommands(on, NAME, async ({ command }, call) => {
    const mayMatter = source.last() !== undefined || /kernel\.md/i.test(command)
    return mayMatter && (await writingLineOf($, call)) ? before(call) : undefined
  })
  watchChanges(on, {
    wants(call) {
      // An edit has been judged in full, and is followed only to see whether a warning is due.
      if (editedPathOf(call)) return settled.has(call.tool_use_id) ? 'paths' : 'nothing'
      return source.last() ? 'contents' : 'nothing'
    },
    onChanges: after,
  })
}
