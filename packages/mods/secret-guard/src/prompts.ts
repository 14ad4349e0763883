import { type Host, noteNow, shownPath } from '@modyard/kit'
import type { PromptMentionInput } from 'claude-code'

import { readAnyText, statFile } from './disk.js'
import type { SecretTracker } from './tracker.js'
import { ABOUT_MASKS } from './messages.js'
import { PASTED, SHAPE } from './vault.js'

const SEND_MASKED = 'Send it masked'
const SEND = 'Send it as it is'
const MAX_QUOTED = 30_000

/** The prompt as the user wants it sent. With no answer, or no one to ask, that is masked. */
export async function settlePrompt($: Host, tracker: SecretTracker, text: string): Promise<string> {
  const [{ vault, hides, mask }] = await Promise.all([tracker.current(), tracker.searchFor([text])])
  const secrets = [...new Set(vault.spansIn(text).map(({ secret }) => secret))].filter(hides)
  if (secrets.length === 0) return text
  for (const secret of secrets) if (secret.source === SHAPE) secret.source = PASTED

  const names = [...new Set(secrets.map(({ name }) => name))].slice(0, 5).join(', ')
  const question = `Your prompt holds a secret (${names}). Masked, Claude can still put it in an env file. How should it go?`
  await tracker.mod.log('asked', question)
  const answer = await $.ui
    .ask(question, { header: 'Secret', options: [SEND_MASKED, SEND] })
    .catch(() => SEND_MASKED)
  await tracker.mod.log('answered', answer === SEND ? 'sent as it is' : 'sent masked')
  if (answer === SEND) {
    tracker.show(secrets, true)
    return text
  }
  await noteNow($, ABOUT_MASKS.replace(' above', ''))
  return mask(answer === SEND_MASKED ? text : `${text}\n\n${answer}`)
}

/**
 * Sends a mentioned file that holds a secret as a note, masked, and says whether it did. The host's
 * own attachment is out of a mod's reach on Team and Enterprise accounts.
 */
export async function sendsMasked(
  $: Host,
  tracker: SecretTracker,
  e: PromptMentionInput,
): Promise<boolean> {
  if (/\.(?:png|jpe?g|gif|webp|pdf)$/i.test(e.path) || !(await statFile($, e.path))) return false
  tracker.searchNow()
  const [{ mask, places }, text] = await Promise.all([
    tracker.current([e.path]),
    readAnyText($, e.path),
  ])
  const masked = mask(text)
  if (masked === text) return false
  const from = (e.offset ?? 1) - 1
  const lines = masked.split('\n').map((line, at) => `${at + 1}\t${line}`)
  const quoted = lines.slice(from, e.limit === undefined ? undefined : from + e.limit).join('\n')
  const body = quoted.length > MAX_QUOTED ? '(It is long, so use Read.)' : quoted
  const name = shownPath(places, e.path)
  await noteNow(
    $,
    `The user mentioned ${name}. Read it before you edit it.\n${body}\n\n${ABOUT_MASKS}`,
    e.agentId,
  )
  return true
}
