import { type Host, readText, storedToggle, type Toggle } from '@modyard/kit'

import { BLANK, type Ledger, nextTurn } from './ledger.js'
import { noteForModel } from './messages.js'
import { testCommandOf } from './test-command.js'

const FORMAT = 1
const WIND_DOWN_MS = 250

/** The mod's state in one session. */
export type Book = {
  toggle: Toggle
  /** The toggle as it stood when the turn began, so that tool calls need not read the store. */
  isOn: boolean
  ledger: Ledger
  /** Makes a change of the ledger, such as `withUrls`, with these arguments. */
  update: <Rest extends unknown[]>(
    change: (ledger: Ledger, ...rest: Rest) => Ledger,
    ...rest: Rest
  ) => void
  notes: Map<string, string>
  /** What subagents have edited since Claude last spoke. No receipt has shown these yet. */
  lateFiles: Set<string>
  /** Looked up when a claim is made that nothing backs. */
  testCommand?: string | undefined
}

export function openBook($: Host): Book {
  const book: Book = {
    toggle: storedToggle($, 'receipt'),
    isOn: true,
    ledger: BLANK,
    notes: new Map(),
    lateFiles: new Set(),
    update: (change, ...rest) => enter($, book, change(book.ledger, ...rest)),
  }
  return book
}

export function isDoubted(book: Book): boolean {
  return book.isOn && book.ledger.unbacked.length > 0
}

function readyNote(book: Book): void {
  const note = noteForModel(book.ledger, book.testCommand)
  if (note) book.notes.set('claim', note)
  else book.notes.clear()
}

/** All is kept current at each change, because the host does not wait for the hooks on a turn's end. */
function enter($: Host, book: Book, ledger: Ledger): void {
  if (JSON.stringify(ledger) === JSON.stringify(book.ledger)) return
  const wasDoubted = isDoubted(book)
  book.ledger = ledger
  readyNote(book)
  if (isDoubted(book) !== wasDoubted) $.ui.invalidate('ui.render')
  const saved = { version: FORMAT, ledger }
  void $.state.set({ plugin: 'receipt', key: 'receipt.ledger' }, saved, { lasts: 'transcript' })
}

export function beginTurn(book: Book): void {
  book.update(nextTurn, book.lateFiles)
  book.lateFiles.clear()
}

export async function followToggle(book: Book): Promise<void> {
  book.isOn = await book.toggle.isOn()
  // While it is off it sees no edit, so no earlier check can be known to stand.
  if (!book.isOn) book.update(() => BLANK)
}

async function projectTestCommand($: Host): Promise<string | undefined> {
  for (const folder of new Set([await $.session.cwd(), await $.session.root()])) {
    const names = (await $.fs.list(folder)).map(entry => entry.name)
    const command = await testCommandOf(names, name => readText($, `${folder}/${name}`))
    if (command) return command
  }
  return undefined
}

export async function findTestCommand($: Host, book: Book): Promise<void> {
  if (book.ledger.unbacked.length === 0) return
  const lastRun = book.ledger.checks.findLast(check => check.kind === 'test')?.command
  book.testCommand = (await projectTestCommand($).catch(() => undefined)) ?? lastRun
  readyNote(book)
}

export function suggestionOf(book: Book): string | undefined {
  return isDoubted(book) ? `Run ${book.testCommand ?? 'the tests'}` : undefined
}

/** The prompt box refuses a suggestion until the turn has wound down, so a refusal gets one more try. */
export async function suggestTests($: Host, book: Book, isLastTry = false): Promise<void> {
  const text = suggestionOf(book)
  if (!text || (await $.prompt.suggest({ text })).isShown || isLastTry) return
  $.clock.after(WIND_DOWN_MS, () => suggestTests($, book, true))
}

/** Takes up the ledger that this conversation was saved with, if any. */
export async function restore($: Host, book: Book): Promise<void> {
  const { value } = await $.state.get({ plugin: 'receipt', key: 'receipt.ledger' })
  const isKept = value?.version === FORMAT && (await book.toggle.isOn())
  book.ledger = isKept ? value.ledger : BLANK
  book.lateFiles.clear()
  await findTestCommand($, book)
}
