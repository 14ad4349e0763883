import { type CallChanges, isClaudesOwn, shownPath } from '@modyard/changes'
import { type Host, messageOf, type Toggle } from '@modyard/kit'

import { type Choice, keepChoices, type Outcome, revertChoices, undoLast } from './actions.js'
import { claudesAmong } from './authors.js'
import { type Book, openBook } from './book.js'
import { record } from './ledger.js'
import { isSuccess, noteForModel, reportOf } from './messages.js'
import { lookAtFiles } from './pending.js'

export type Action = { verb: 'keep' | 'revert'; choices: readonly Choice[] } | { verb: 'undo' }

/** The mod's state. */
export type Desk = {
  toggle: Toggle
  /** Read from the store when first needed. */
  isOn?: boolean
  /** Opened when first needed, and again for each new conversation. */
  book?: Promise<Book>
  /** `dismissed`: closed by the user, so it does not open by itself again. */
  pane: 'closed' | 'open' | 'dismissed'
  isFullscreen?: boolean
  /** The last action's report. It is drawn in the pane, since the host's diff pane holds toasts back. */
  status?: { text: string; isGood: boolean }
  /** Files that the user has folded or unfolded. */
  folds: Map<string, boolean>
  /** For the model, by file. */
  notes: Map<string, string>
}

const PANE_COLUMNS = 72
const DOCKS_FROM_COLUMNS = 110

export function bookOf($: Host, desk: Desk): Promise<Book> {
  return (desk.book ??= openBook($))
}

export async function isRecording(desk: Desk): Promise<boolean> {
  return (desk.isOn ??= await desk.toggle.isOn())
}

function redraw($: Host, desk: Desk): void {
  if (desk.pane === 'open') $.ui.invalidate('ui.render')
}

export async function refreshBook($: Host, desk: Desk): Promise<Book> {
  const book = await bookOf($, desk)
  await lookAtFiles($, book)
  redraw($, desk)
  return book
}

/** Whether a surface shows it. One that was not asked for waits until the terminal is wide enough. */
export async function openPane($: Host, desk: Desk, asked?: { columns: number }): Promise<boolean> {
  desk.pane = 'open'
  const opened = await $.ui.open({
    id: 'diff-review',
    title: 'Review',
    columns: PANE_COLUMNS,
    focus: asked && true,
    // Above the prompt there is room for a few lines only.
    ...(asked && asked.columns < DOCKS_FROM_COLUMNS && { placement: 'full', closeOnEscape: true }),
  })
  return opened.isPlaced
}

export async function closePane($: Host, desk: Desk): Promise<void> {
  desk.pane = 'dismissed'
  await $.ui.close({ id: 'diff-review' })
}

export async function takeChanges($: Host, desk: Desk, report: CallChanges): Promise<void> {
  if (!(await isRecording(desk)) || report.changes.length === 0) return
  const book = await bookOf($, desk)
  const changes = claudesAmong(report, book.ledger).filter(
    ({ path }) => !isClaudesOwn(book.places, path),
  )
  if (changes.length === 0) return
  record(book.ledger, changes)
  book.saveSoon()
  desk.status = undefined
  if (desk.pane === 'closed' && desk.isFullscreen) await openPane($, desk)
  else redraw($, desk)
}

export async function leaveConversation($: Host, desk: Desk): Promise<void> {
  const { book } = desk
  desk.book = desk.status = undefined
  desk.folds.clear()
  await (await book)?.flush()
  redraw($, desk)
}

function outcomesOf($: Host, book: Book, action: Action): Promise<Outcome[]> {
  if (action.verb === 'undo') return undoLast($, book)
  return action.verb === 'keep'
    ? keepChoices($, book, action.choices)
    : revertChoices($, book, action.choices)
}

/** Carries out a command or a press, and gives its report. */
export async function performAction($: Host, desk: Desk, action: Action): Promise<string> {
  const book = await bookOf($, desk)
  try {
    const outcomes = (await book.inTurn(() => outcomesOf($, book, action))).map(outcome => ({
      ...outcome,
      name: shownPath(book.places, outcome.path),
    }))
    for (const outcome of outcomes.filter(isSuccess)) {
      if (outcome.kind !== 'kept') desk.notes.set(outcome.name, noteForModel(outcome))
    }
    desk.status = {
      text: reportOf(outcomes) || 'No revert to undo.',
      isGood: outcomes.every(isSuccess),
    }
  } catch (error) {
    desk.status = { text: `It failed: ${messageOf(error)}.`, isGood: false }
  }
  const { text } = desk.status
  if (desk.pane === 'open') await refreshBook($, desk)
  return text
}
