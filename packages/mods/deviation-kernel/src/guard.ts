import { type Report, writingLineOf } from '@modyard/changes'
import { type Answer, editedPathOf, type Host, type Question, type Verdict } from '@modyard/kit'
import type { ToolCallInput } from 'claude-code'

import type { Context } from './context.js'
import { type Draft, draftsOf, onlySwapsVersions } from './drafts.js'
import { layoutsIn } from './layout.js'
import { placeOf, tripDenial, tripNote, tripQuestion } from './messages.js'
import { KERNEL_DENIAL, kernelQuestion, noteKernelChange, scriptsKernel } from './protect.js'
import type { Sighting } from './records.js'
import type { Found } from './source.js'
import { foreseenTrips, madeTrips } from './sweep.js'
import type { Trip } from './trips.js'

/** What was settled before a call ran. */
type Settled = { allowed: Trip[]; warned: Trip[]; mayChangeKernel: boolean }

const MAX_SETTLED = 100

function sightingsOf(trips: Trip[]): Sighting[] {
  return trips.map(trip => ({ id: trip.refusal.id, place: placeOf(trip), quote: trip.quote }))
}

/** Judges each change before it is made, and afterwards what could not be read off the call. */
export function guardChanges($: Host, context: Context): void {
  const { mod, source, records, findings } = context
  const settled = new Map<string, Settled>()
  const layoutFor = layoutsIn($, source)
  const outgoingLayoutFor = layoutsIn($, source)

  async function tripsBy(
    found: Found | undefined,
    drafts: Draft[],
  ): Promise<{ found: Found; trips: Trip[] } | undefined> {
    for (const [kernel, layoutOf] of [
      [found, layoutFor],
      [context.outgoing, outgoingLayoutFor],
    ] as const) {
      const trips = kernel
        ? await foreseenTrips($, mod, drafts, kernel, await layoutOf(kernel))
        : []
      if (kernel && trips.length > 0) return { found: kernel, trips }
    }
    return undefined
  }

  function questionOn(found: Found, trips: Trip[], other: Question | undefined): Question {
    async function onAnswer({ kind }: Answer): Promise<true | string> {
      await records.log(found.root, kind === 'yes' ? 'allowed' : 'refused', sightingsOf(trips))
      return kind === 'yes' || tripDenial(trips, kind === 'unattended' ? 'unattended' : 'refused')
    }
    const text = tripQuestion(trips) + (other ? `\n\n${other.text}` : '')
    const covers = other
      ? undefined
      : [...new Set(trips.map(({ refusal, file }) => `${refusal.id} in ${file}`))].join(', ')
    return { text, fix: tripDenial(trips, 'unattended'), covers, onAnswer }
  }

  async function before(call: ToolCallInput): Promise<Verdict> {
    const [found, drafts] = await Promise.all([source.recheck(), draftsOf($, call)])
    const layout = await layoutFor(found)
    const draft = drafts.find(
      ({ file, isRemoval }) => layout.isKernel(file) || (isRemoval && layout.holdsKernel(file)),
    )
    const agreed: Settled = {
      allowed: [],
      warned: [],
      mayChangeKernel: Boolean(draft ?? (found && scriptsKernel(call))),
    }
    let ask: Question | undefined
    if (agreed.mayChangeKernel) {
      const change = found?.mayQuote === false ? undefined : await draft?.read()
      ask = {
        ...kernelQuestion(call, change),
        onAnswer: ({ kind }) => kind === 'yes' || KERNEL_DENIAL,
      }
    }

    const tripped = await tripsBy(found, drafts)
    if (tripped) {
      const { root } = tripped.found
      const mode = await records.modeOf(root)
      if (mode === 'block') {
        await records.log(root, 'blocked', sightingsOf(tripped.trips))
        return tripDenial(tripped.trips, 'blocked')
      }
      agreed[mode === 'ask' ? 'allowed' : 'warned'] = tripped.trips
      if (mode === 'ask') ask = questionOn(tripped.found, tripped.trips, ask)
    }
    if (!ask && !tripped) return undefined
    settled.set(call.tool_use_id, agreed)
    if (settled.size > MAX_SETTLED) settled.delete(settled.keys().next().value ?? '')
    return { ask }
  }

  async function report(found: Found, trips: Trip[]): Promise<string | undefined> {
    if (trips.length === 0) return undefined
    const isWarning = (await records.modeOf(found.root)) === 'warn'
    await records.log(found.root, isWarning ? 'warned' : 'flagged', sightingsOf(trips))
    if (isWarning) findings.add(sightingsOf(trips), tripNote(trips))
    return isWarning ? undefined : tripNote(trips)
  }

  async function after({ call, changes }: Report): Promise<string | undefined> {
    const { allowed = [], warned = [], mayChangeKernel } = settled.get(call.tool_use_id) ?? {}
    const found = source.last() ?? context.outgoing
    if (!found || changes.length === 0) return undefined
    if (editedPathOf(call)) return report(found, warned)
    if (onlySwapsVersions(call)) return undefined

    const layout = await layoutFor(found)
    const isNew = (trip: Trip): boolean =>
      !allowed.some(({ file, refusal }) => file === trip.file && refusal.id === trip.refusal.id)
    const made = await madeTrips($, mod, changes, found, layout)
    const kernel =
      !mayChangeKernel &&
      changes.find(({ path, from = path }) => layout.isKernel(path) || layout.isKernel(from))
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
    if (editedPathOf(call))
      return settled.get(call.tool_use_id)?.warned.length ? 'paths' : 'nothing'
    return hasKernel() ? 'contents' : 'nothing'
  }, after)
  mod.onTurn({ onStart: ({ isFromPerson }) => isFromPerson && (context.outgoing = undefined) })
}
