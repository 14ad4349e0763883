// The mod's state, and what its hooks, commands and buttons do with it.
import type { Report } from '@modyard/changes'
import { counted, type Host, isClaudesOwn, messageOf, type Mod } from '@modyard/kit'
import { finishRestores } from '@modyard/snapshots'

import type manifest from '../package.json'
import { settleCommits } from './commits.js'
import { type Conversation, openConversation } from './conversation.js'
import { add, additionOf } from './history.js'
import { isDone, notesForModel, reportOf } from './messages.js'
import { type Pending, pendingOf } from './pending.js'
import { type Choice, keepChoices, type Outcome, revertChoices } from './revert.js'
import { stagedNoteOf } from './staged.js'
import { saveAdded, saveHistory } from './storage.js'
import { undoLast } from './undo.js'

export type Action = { verb: 'keep' | 'revert'; choices: readonly Choice[] } | { verb: 'undo' }

/** Claude's changes and the unsure ones, of one turn or of all. */
export type Listing = {
  sure: readonly Pending[]
  unsure: readonly Pending[]
  turn?: number | undefined
}

export type Reviewer = {
  mod: Mod<typeof manifest>
  /** Opened when first needed, and again for each new conversation. */
  conversation?: Promise<Conversation> | undefined
  recovered?: Promise<void>
  /** The user's last prompt, and whether the turn that it began has yet to change a file. */
  prompt: string
  isNewTurn: boolean
  /** `dismissed`: closed by the user, so it does not open by itself again. */
  pane: 'closed' | 'open' | 'dismissed'
  isFullscreen?: boolean
  showsLastTurn: boolean
  /** What the pane draws. */
  shown?: (Listing & { canUndo: boolean; hasTurns: boolean }) | undefined
  isRedrawDue?: boolean
  /** The last action's report. It is drawn in the pane, since the host's diff pane holds toasts back. */
  status?: { text: string; isGood: boolean } | undefined
  /** Files that the user has folded or unfolded. */
  folds: Map<string, boolean>
}

const PANE_COLUMNS = 72
const DOCKS_FROM_COLUMNS = 110
const REDRAW_DELAY_MS = 30

async function finishKilledRevert($: Host, { mod }: Reviewer): Promise<void> {
  const [store, { id }] = await Promise.all([mod.changes.store(), mod.project()])
  const files = await finishRestores($, store, id)
  if (files.length > 0)
    mod.warn(
      `A revert was cut short when Claude Code last ran here. Its last ${counted(files.length, 'file')} went back just now.`,
    )
}

export function recover($: Host, reviewer: Reviewer): Promise<void> {
  return (reviewer.recovered ??= finishKilledRevert($, reviewer).catch(reviewer.mod.fault))
}

function conversationOf($: Host, reviewer: Reviewer): Promise<Conversation> {
  return (reviewer.conversation ??= recover($, reviewer)
    .then(() => openConversation($, reviewer.mod))
    .catch((error: unknown) => {
      reviewer.conversation = undefined
      throw error
    }))
}

/** Runs a job on the review, once it has every change so far and none that is committed. */
export async function withReview<T>(
  $: Host,
  reviewer: Reviewer,
  job: (conversation: Conversation) => Promise<T>,
): Promise<T> {
  const [conversation] = await Promise.all([
    conversationOf($, reviewer),
    reviewer.mod.changes.settled(),
  ])
  return conversation.inTurn(async () => {
    if (await settleCommits($, conversation))
      await saveHistory($, conversation.storage, conversation.history)
    return job(conversation)
  })
}

export async function listingOf(
  $: Host,
  conversation: Conversation,
  turn?: number,
): Promise<Listing> {
  const [sure, unsure] = await Promise.all([
    pendingOf($, conversation, { whose: 'claude', turn }),
    pendingOf($, conversation, { whose: 'unsure', turn }),
  ])
  return { sure, unsure, turn }
}

/** The turns that have steps left, newest first. */
function turnsOf({ history }: Conversation): number[] {
  const steps = [...history.files.values()].flat().filter(step => !step.mark)
  return [...new Set(steps.map(step => step.turn))].sort((a, b) => b - a)
}

/** The turns of which anything is left in the files, newest first. */
export async function latestTurnsOf(
  $: Host,
  conversation: Conversation,
  most: number,
): Promise<Listing[]> {
  const listings: Listing[] = []
  for (const turn of turnsOf(conversation)) {
    const listing = await listingOf($, conversation, turn)
    if (listing.sure.length + listing.unsure.length > 0) listings.push(listing)
    if (listings.length === most) break
  }
  return listings
}

export async function lastTurnOf($: Host, conversation: Conversation): Promise<Listing> {
  const [last] = await latestTurnsOf($, conversation, 1)
  return last ?? { sure: [], unsure: [] }
}

export async function refreshPane($: Host, reviewer: Reviewer): Promise<void> {
  reviewer.isRedrawDue = false
  if (reviewer.pane !== 'open') return
  reviewer.shown = await withReview($, reviewer, async conversation => ({
    ...(await (reviewer.showsLastTurn ? lastTurnOf($, conversation) : listingOf($, conversation))),
    canUndo: conversation.history.reverts.length > 0,
    hasTurns: turnsOf(conversation).length > 1,
  }))
  $.ui.invalidate('ui.render')
}

/** Off the path of the call that made the change. */
export function refreshSoon($: Host, reviewer: Reviewer): void {
  if (reviewer.pane !== 'open' || reviewer.isRedrawDue) return
  reviewer.isRedrawDue = true
  $.clock.after(REDRAW_DELAY_MS, () => refreshPane($, reviewer).catch(reviewer.mod.fault))
}

/** Whether a surface shows it. One that was not asked for waits until the terminal is wide enough. */
export async function openPane(
  $: Host,
  reviewer: Reviewer,
  asked?: { columns: number },
): Promise<boolean> {
  reviewer.pane = 'open'
  if (asked) await refreshPane($, reviewer)
  else refreshSoon($, reviewer)
  const { isPlaced } = await $.ui.open({
    id: 'diff-review',
    title: 'Review',
    columns: PANE_COLUMNS,
    focus: asked && true,
    // Above the prompt there is room for a few lines only.
    ...(asked && asked.columns < DOCKS_FROM_COLUMNS && { placement: 'full', closeOnEscape: true }),
  })
  if (asked && !isPlaced) reviewer.pane = 'closed'
  return isPlaced
}

export async function closePane($: Host, reviewer: Reviewer): Promise<void> {
  reviewer.pane = 'dismissed'
  await $.ui.close({ id: 'diff-review' })
}

/** Every later job on the review waits for this, and the model does not. */
export async function takeChanges($: Host, reviewer: Reviewer, report: Report): Promise<void> {
  const { mod } = reviewer
  if (report.changes.length === 0) return refreshSoon($, reviewer)
  const { history, storage, places, inTurn } = await conversationOf($, reviewer)
  const changes = report.changes.filter(({ path }) => !isClaudesOwn(places, path))
  if (changes.length === 0) return
  await inTurn(async () => {
    if (reviewer.isNewTurn || history.turns.length === 0) history.turns.push(reviewer.prompt)
    reviewer.isNewTurn = false
    const added = changes.map(change => additionOf(change, report, history.turns.length))
    for (const addition of added) add(history, addition)
    await report.stored
      .then(() => saveAdded($, storage, history, added))
      .catch((error: unknown) =>
        mod.warn(
          `The review cannot be saved, and will not outlast this session: ${messageOf(error)}`,
        ),
      )
  })
  reviewer.status = undefined
  if (reviewer.pane === 'closed' && reviewer.isFullscreen && !mod.isInSuite)
    await openPane($, reviewer)
  else refreshSoon($, reviewer)
}

export function leaveConversation($: Host, reviewer: Reviewer): void {
  reviewer.conversation = reviewer.status = reviewer.shown = undefined
  reviewer.folds.clear()
  refreshSoon($, reviewer)
}

function outcomesOf($: Host, conversation: Conversation, action: Action): Promise<Outcome[]> {
  if (action.verb === 'undo') return undoLast($, conversation)
  return action.verb === 'keep'
    ? keepChoices($, conversation, action.choices)
    : revertChoices($, conversation, action.choices)
}

/** Carries out a command or a press, and gives its report. */
export async function perform(
  $: Host,
  reviewer: Reviewer,
  action: Action,
): Promise<{ text: string; isGood: boolean }> {
  const { mod } = reviewer
  const conversation = await conversationOf($, reviewer)
  const status = await conversation
    .inTurn(() => outcomesOf($, conversation, action))
    .then(
      async outcomes => {
        for (const [topic, note] of notesForModel(outcomes)) mod.notes.set(topic, note)
        const isGood = outcomes.every(isDone)
        const staged =
          isGood && action.verb === 'revert'
            ? await stagedNoteOf($, conversation, await mod.project())
            : ''
        return { text: reportOf(action.verb, outcomes) + staged, isGood }
      },
      (error: unknown) => ({
        text: `The ${action.verb} failed. ${messageOf(error)}`,
        isGood: false,
      }),
    )
  reviewer.status = status
  await refreshPane($, reviewer)
  return status
}
