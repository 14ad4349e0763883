import type { Timer, ToolCallResult } from 'claude-code'

import { type Host, messageOf } from '../host.js'
import { printable } from '../text.js'
import type { Answer, Question } from './types.js'

/** A question as it travels between plugins. */
export type Asked = Pick<Question, 'text' | 'covers' | 'isForSessionOnly' | 'yes'> & { mod: string }

/** A dialog that is on screen, or that the host has queued behind another. */
type Dialog = {
  questions: Asked[]
  /** Gives it an answer from elsewhere, which takes it down. */
  settled: PromiseWithResolvers<Answer>
  /** Starts its two minutes again. */
  wait: () => void
  /** No one answered in time, and its call has gone on. */
  isLate: boolean
  isHeld: boolean
}

/** A plugin's open dialogs. Agents that work side by side may each have one. */
export type Dialogs = Set<Dialog>

const PATIENCE_MS = 120_000
const UNATTENDED: Answer = { kind: 'unattended' }
const HEADER_LENGTH = 12
/** How the host words a dialog that was shown, and closed with Esc. */
const DISMISSED = /doesn't want to proceed|declined|interrupted|abort/i

function choicesOf(questions: Asked[]): Map<string, Answer> {
  const [only] = questions.length === 1 ? questions : []
  const choices = new Map<string, Answer>([
    [only?.yes ?? 'Yes, once', { kind: 'yes', scope: 'once' }],
  ])
  if (questions.every(({ covers }) => covers !== undefined)) {
    choices.set('Yes, for this session', { kind: 'yes', scope: 'session' })
    if (!questions.some(({ isForSessionOnly }) => isForSessionOnly)) {
      choices.set('Always in this project', { kind: 'yes', scope: 'project' })
    }
  }
  return choices.set('No', { kind: 'no' })
}

function headerOf(questions: Asked[]): string {
  const mod = questions[0]?.mod ?? ''
  if (questions.length > 1) return `${questions.length} guards`
  const telling = mod.split('-').findLast(word => word !== 'guard') ?? mod
  return mod.length <= HEADER_LENGTH ? mod : telling.slice(0, HEADER_LENGTH)
}

function textOf(questions: Asked[]): string {
  const parts = questions.map(({ mod, text }) => (questions.length > 1 ? `${mod}: ${text}` : text))
  return printable(parts.join('\n\n'))
}

async function showDialog($: Host, questions: Asked[]): Promise<Answer> {
  const choices = choicesOf(questions)
  try {
    const said = await $.ui.ask(textOf(questions), {
      header: headerOf(questions),
      options: [...choices.keys()],
    })
    return choices.get(said) ?? (said.trim() ? { kind: 'typed', text: said } : { kind: 'no' })
  } catch (error) {
    return { kind: DISMISSED.test(messageOf(error)) ? 'no' : 'unattended' }
  }
}

/** `$.ui.ask` is a tool call, and its dialog goes down when a hook answers that call first. */
export function holdDialog(
  dialogs: Dialogs,
  text: string | undefined,
  show: () => Promise<ToolCallResult>,
): Promise<ToolCallResult> {
  const dialog = [...dialogs].find(each => !each.isHeld && textOf(each.questions) === text)
  if (!dialog) return show()
  dialog.isHeld = true
  return Promise.race([show(), dialog.settled.promise.then(() => ({ deny: 'It is settled.' }))])
}

/** Someone is there, so the other dialogs get their full time, unless this answer covers them. */
function passOn(dialogs: Dialogs, answered: Asked[], answer: Answer): void {
  const isLasting = answer.kind === 'yes' && answer.scope !== 'once'
  const isCovered = ({ mod, covers }: Asked): boolean =>
    answered.some(other => other.mod === mod && other.covers === covers)
  for (const other of dialogs) {
    if (isLasting && other.questions.every(isCovered)) other.settled.resolve(answer)
    else if (!other.isLate) other.wait()
  }
}

/**
 * Puts a call's questions to the user as one. The first dialog that outlasts our patience stays up,
 * and `onLate` hears its answer. Until then no one is there, so no other is shown.
 */
export async function askUser(
  $: Host,
  dialogs: Dialogs,
  questions: Asked[],
  onLate: (answer: Answer) => void,
): Promise<Answer> {
  if ([...dialogs].some(({ isLate }) => isLate)) return UNATTENDED
  const patience = Promise.withResolvers<undefined>()
  let timer: Timer | undefined
  const dialog: Dialog = {
    questions,
    settled: Promise.withResolvers(),
    wait() {
      timer?.cancel()
      timer = $.clock.after(PATIENCE_MS, () => patience.resolve(undefined))
    },
    isLate: false,
    isHeld: false,
  }
  dialogs.add(dialog)
  dialog.wait()
  const answer = Promise.race([dialog.settled.promise, showDialog($, questions)]).then(given => {
    dialogs.delete(dialog)
    timer?.cancel()
    if (given.kind !== 'unattended') passOn(dialogs, questions, given)
    return given
  })

  const inTime = await Promise.race([answer, patience.promise])
  if (inTime) return inTime
  dialog.isLate = true
  const first = [...dialogs].find(({ isLate }) => isLate)
  for (const other of dialogs) if (other !== first) other.settled.resolve(UNATTENDED)
  void answer.then(onLate)
  return UNATTENDED
}
