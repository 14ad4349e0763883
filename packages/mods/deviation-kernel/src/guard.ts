import { type Report, writingLineOf } from '@modyard/changes'
import { editedPathOf, type Host, mapInBatches, type Question, type Verdict } from '@modyard/kit'
import type { ToolCallInput } from 'claude-code'

import type { Context } from './context.js'
import { draftsOf, onlySwapsVersions } from './drafts.js'
import { wouldBeKernel } from './layout.js'
import { placeOf, tripDenial, tripNote, tripQuestion } from './messages.js'
import { kernelQuestion, noteKernelChange, scriptsKernel } from './protect.js'
import type { Sighting } from './records.js'
import type { Found } from './source.js'
import { foreseenTrips, madeTrips } from './sweep.js'
import type { Trip } from './trips.js'

/** What was settled before a call ran: the trips that were put to the user, or are due a warning. */
type Settled = { trips: Trip[]; isWarned: boolean; mayChangeKernel: boolean }

const MAX_SETTLED = 100

function sightingsOf(trips: Trip[]): Sighting[] {
  return trips.map(trip => ({ id: trip.refusal.id, place: placeOf(trip), quote: trip.quote }))
}

/** Judges each change before it is made, and afterwards what could not be read off the call. */
export function guardChanges($: Host, context: Context): void {
  const { mod, source, records, findings } = context
  const settled = new Map<string, Settled>()

  function questionOn({ root }: Found, trips: Trip[], other: Question | undefined): Question {
    const places = new Set(trips.map(({ refusal, file }) => `${refusal.id} in ${file}`))
    return {
      text: tripQuestion(trips) + (other ? `\n\n${other.text}` : ''),
      fix: tripDenial(trips, 'unattended'),
      covers: other ? undefined : [...places].join(', '),
      async onAnswer({ kind }) {
        await records.log(root, kind === 'yes' ? 'allowed' : 'refused', sightingsOf(trips))
        return kind === 'yes' || tripDenial(trips, kind === 'unattended' ? kind : 'refused')
      },
    }
  }

  async function before(call: ToolCallInput): Promise<Verdict> {
    const [found, drafts] = await Promise.all([source.recheck(), draftsOf($, call)])
    const areKernels = await mapInBatches(
      drafts,
      async ({ file, isRemoval }) =>
        found?.isKernel(file) ||
        (isRemoval && found?.holdsKernel(file)) ||
        wouldBeKernel($, mod, file, Boolean(found)),
    )
    const draft = drafts[areKernels.indexOf(true)]
    const mayChangeKernel = Boolean(draft ?? (found && scriptsKernel(call)))
    let ask = mayChangeKernel
      ? kernelQuestion(call, found?.mayQuote === false ? undefined : await draft?.read())
      : undefined

    let kernel = found
    let trips = await foreseenTrips($, mod, kernel, drafts)
    if (trips.length === 0) trips = await foreseenTrips($, mod, (kernel = context.outgoing), drafts)
    const mode = kernel && trips.length > 0 && (await records.modeOf(kernel.root))
    if (kernel && mode === 'block') {
      await records.log(kernel.root, 'blocked', sightingsOf(trips))
      return tripDenial(trips, 'blocked')
    }
    if (kernel && mode === 'ask') ask = questionOn(kernel, trips, ask)
    if (!ask && !mode) return undefined
    settled.set(call.tool_use_id, { trips, isWarned: mode === 'warn', mayChangeKernel })
    if (settled.size > MAX_SETTLED) settled.delete(settled.keys().next().value ?? '')
    return { ask }
  }

  async function report({ root }: Found, trips: Trip[]): Promise<string | undefined> {
    if (trips.length === 0) return undefined
    const isWarning = (await records.modeOf(root)) === 'warn'
    await records.log(root, isWarning ? 'warned' : 'flagged', sightingsOf(trips))
    if (!isWarning) return tripNote(trips)
    findings.add(sightingsOf(trips), tripNote(trips))
    return undefined
  }

  async function after({ call, changes }: Report): Promise<string | undefined> {
    const { trips = [], isWarned, mayChangeKernel } = settled.get(call.tool_use_id) ?? {}
    const found = source.last() ?? context.outgoing
    if (!found || changes.length === 0) return undefined
    if (editedPathOf(call)) return isWarned ? report(found, trips) : undefined
    if (onlySwapsVersions(call)) return undefined

    const isNew = (trip: Trip): boolean =>
      isWarned ||
      !trips.some(({ file, refusal }) => file === trip.file && refusal.id === trip.refusal.id)
    const made = await madeTrips($, mod, found, changes)
    const areKernels = await mapInBatches(
      mayChangeKernel ? [] : changes,
      async ({ path, from = path }) =>
        [path, from].some(found.isKernel) || wouldBeKernel($, mod, path, true),
    )
    const kernel = changes[areKernels.indexOf(true)]
    const notes = [
      await report(found, made.filter(isNew)),
      kernel && (await noteKernelChange($, context, found, kernel)),
    ]
    return notes.filter(Boolean).join('\n\n')
  }

  const hasKernel = (): boolean => Boolean(source.last() ?? context.outgoing)
  mod.guardEdits(({ input }) => before(input))
  mod.guardCommands(async ({ command, input }) => {
    await context.firstLook
    const mayMatter = hasKernel() || /kernel\.md/i.test(command)
    return mayMatter && (await writingLineOf($, input)) ? before(input) : undefined
  })
  mod.onChanges(call => {
    // An edit has been judged in full, and is followed only to see whether a warning is due.
    if (editedPathOf(call)) return settled.get(call.tool_use_id)?.isWarned ? 'paths' : 'nothing'
    return hasKernel() ? 'contents' : 'nothing'
  }, after)
  mod.onTurn({ onStart: ({ isFromPerson }) => isFromPerson && (context.outgoing = undefined) })
}
