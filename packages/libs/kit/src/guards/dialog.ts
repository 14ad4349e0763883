import { type Host, messageOf } from '../host.js'
import { printable } from '../text.js'
import type { Answer, Question } from './types.js'

/** A question as it travels between plugins. */
export type Asked = Pick<Question, 'text' | 'covers' | 'isForSessionOnly' | 'yes'> & { mod: string }

/** Whether a question is still on screen that no one answered in time. */
export type Dialog = { isWaiting: boolean }

const PATIENCE_MS = 120_000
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
  return mod.length <= HEADER_LENGTH ? mod : (mod.split('-').at(-1) ?? '').slice(0, HEADER_LENGTH)
}

async function showDialog($: Host, questions: Asked[]): Promise<Answer> {
  const choices = choicesOf(questions)
  const text = questions
    .map(({ mod, text }) => (questions.length > 1 ? `${mod}: ${text}` : text))
    .join('\n\n')
  try {
    const said = await $.ui.ask(printable(text), {
      header: headerOf(questions),
      options: [...choices.keys()],
    })
    return choices.get(said) ?? (said.trim() ? { kind: 'typed', text: said } : { kind: 'no' })
  } catch (error) {
    return { kind: DISMISSED.test(messageOf(error)) ? 'no' : 'unattended' }
  }
}

/**
 * Puts a call's questions to the user as one. The host cannot take a dialog down, so one that
 * outlasts our patience stays up, and `onLate` hears its answer. Until then no one is there.
 */
export async function askUser(
  $: Host,
  dialog: Dialog,
  questions: Asked[],
  onLate: (answer: Answer) => void,
): Promise<Answer> {
  if (dialog.isWaiting) return { kind: 'unattended' }
  const answer = showDialog($, questions)
  const patience = Promise.withResolvers<undefined>()
  const timer = $.clock.after(PATIENCE_MS, () => patience.resolve(undefined))
  const inTime = await Promise.race([answer, patience.promise])
  timer.cancel()
  if (inTime) return inTime
  dialog.isWaiting = true
  void answer.then(late => {
    dialog.isWaiting = false
    onLate(late)
  })
  return { kind: 'unattended' }
}
