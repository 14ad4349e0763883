import { type Host, messageOf, oneLine } from '@modyard/kit'
import type { ApiMessage, On } from 'claude-code'

import { mayHoldSecret, textsOf } from './rows.js'
import type { SecretTracker } from './tracker.js'

const HELD = 'secret-guard did not send this request.'

/** Lists that the host writes of itself, for which the first request does not wait. */
const LISTING =
  /^<system-reminder>\n(?:# Environment|You are powered|The following (?:deferred|skills)|Available agent|As you answer|Today's date|Attribution)/

function isHeld({ role, content }: ApiMessage): boolean {
  return role === 'assistant' && (textsOf(content)[0]?.startsWith(HELD) ?? false)
}

/** The texts that have come since the model last answered. */
async function unsentTexts($: Host, agentId: string | undefined): Promise<string[]> {
  async function read(last: number): Promise<ApiMessage[]> {
    const messages = await $.session.messages({ as: 'api', last, ...(agentId && { agentId }) })
    // The host shows no mod the agents of a workflow.
    return 'deny' in messages ? [] : messages
  }
  const recent = await read(2)
  const messages = recent.some(isHeld) ? await read(4096) : recent
  const answered = messages.findLastIndex(each => each.role === 'assistant' && !isHeld(each))
  return messages
    .slice(answered + 1)
    .flatMap(({ role, content }) => (role === 'user' ? textsOf(content) : []))
    .filter(text => !LISTING.test(text) && mayHoldSecret(text))
}

async function whyHeld(
  $: Host,
  tracker: SecretTracker,
  agentId: string | undefined,
): Promise<string | undefined> {
  for (const text of await unsentTexts($, agentId)) {
    const { vault, hides } = await tracker.known()
    const span = vault.spansIn(text).find(({ secret }) => secret.isCertain && hides(secret))
    if (!span) continue
    const { name } = span.secret
    const before = oneLine(vault.mask(text.slice(0, span.start), () => true).slice(-60))
    return `Claude Code added text that holds ${name}, after "${before}". It may be from CLAUDE.md, a rule, a skill, a hook or your editor's selection, which no mod can mask on this account. Take the secret out there, then /rewind or /clear. To send it, use /secrets allow ${name}.`
  }
  return undefined
}

/**
 * On Team and Enterprise accounts, and under managed settings, no mod may change what the host
 * attaches. A mod may read a request before it goes, so one that holds a secret does not go.
 */
export function holdUnmasked($: Host, on: On, tracker: SecretTracker): void {
  on('turn.step', {}, async function* (_, e, next) {
    const reason =
      tracker.mod.isOn() &&
      (await whyHeld($, tracker, e.agentId).catch(
        (error: unknown) =>
          `It could not be checked for secrets: ${messageOf(error)}. /secret-guard off turns the check off.`,
      ))
    if (!reason) return yield* next(e)
    const answer = `${HELD} ${reason}`
    await tracker.mod.log('stopped', 'a request with text that could not be masked')
    yield { kind: 'text', index: 0, text: answer }
    yield { kind: 'stop', stopReason: 'end_turn', usage: null }
    return {
      turnId: e.turnId,
      index: e.index,
      answer,
      toolUses: [],
      stopReason: 'end_turn',
      usage: null,
    }
  })
}
