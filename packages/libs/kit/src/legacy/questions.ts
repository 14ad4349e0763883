import type { Host } from '../host.js'
import { printable } from '../text.js'

type Question<Choice extends string> = {
  question: string
  /** A chip of at most 12 characters. */
  header: string
  /** Two to four labels. */
  choices: readonly Choice[]
}

/** The label chosen. Esc, typed text and a session with no one to ask all give `undefined`. */
export async function ask<const Choice extends string>(
  $: Host,
  { question, header, choices }: Question<Choice>,
): Promise<Choice | undefined> {
  const said = await $.ui
    .ask(printable(question), { header, options: choices })
    .catch(() => undefined)
  return choices.find(choice => choice === said)
}

export type Confirmation = { question: string; header: string; yes: string; no: string }

/** True only when the user picks `yes`. */
export async function confirm($: Host, { yes, no, ...asked }: Confirmation): Promise<boolean> {
  return (await ask($, { ...asked, choices: [yes, no] })) === yes
}
