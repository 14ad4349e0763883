import { type Host, messageOf, oneLine } from '@modyard/kit'
import type { ApiMessage, On } from 'claude-code'

import { hasGeneratedWord, mayHoldSecret, textsOf } from './rows.js'
import type { SecretTracker } from './tracker.js'

const HELD = 'secret-guard did not send this request.'

/** What the host says of itself, and its lists. The first request does not wait for these. */
const HOSTS_OWN = /^<system-reminder>\n(?:# Environment|You are powered|Today's date|Attribution)/
const LISTING =
  /^<system-reminder>\n(?:The following (?:deferred|skills)|Available agent|As you answer)/

function isSuspect(text: string): boolean {
  return LISTING.test(text) ? hasGeneratedWord(text) : !HOSTS_OWN.test(text) && mayHoldSecret(text)
}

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
    .filter(isSuspect)
}

async function secretIn(
  $: Host,
  tracker: SecretTracker,
  agentId: string | undefined,
  isMidTurn: boolean,
): Promise<string | undefined> {
  const texts = await unsentTexts($, agentId)
  if (texts.length === 0) return undefined
  // In mid-turn, the env files were read for the last result.
  const [{ vault, hides }] = await Promise.all([
    isMidTurn ? tracker.known() : tracker.current(),
    tracker.searchFor(texts),
  ])
  for (const text of texts) {
    const span = vault.spansIn(text).find(({ secret }) => secret.isCertain && hides(secret))
    if (!span) continue
    const { name } = span.secret
    const before = oneLine(vault.mask(text.slice(0, span.start), () => true).slice(-60))
    return `Claude Code added text that holds ${name}, after "${before}". It may be from CLAUDE.md, a rule, a skill, a hook, a commit's subject or your editor's selection, which no mod can mask on this account. Take the secret out there, then /rewind or /clear. To send it, use /secrets allow ${name}, or /secrets ignore ${name} if it is no secret.`
  }
  return undefined
}

/** Why the conversation may not be sent as it stands, if there is a reason. */
async function whyHeld(
  $: Host,
  tracker: SecretTracker,
  step?: { agentId?: string; index: number },
): Promise<string | undefined> {
  if (!tracker.mod.isOn()) return undefined
  return secretIn($, tracker, step?.agentId, (step?.index ?? 0) > 0).catch(
    (error: unknown) =>
      `It could not be checked for secrets: ${messageOf(error)}. /secret-guard off turns the check off.`,
  )
}

/**
 * On Team and Enterprise accounts, and under managed settings, no mod may change what the host
 * attaches. A mod may read a request before it goes, so one that holds a secret does not go.
 */
export function holdUnmasked($: Host, on: On, tracker: SecretTracker): void {
  // These send the conversation outside a turn.
  on('command.run', { command: ['compact', 'btw', 'recap', 'rename'] }, async (_, e, next) => {
    const reason = !(e.command === 'rename' && e.args) && (await whyHeld($, tracker))
    return reason ? { text: `${HELD} ${reason}`, isTextDisplayOnly: true } : next(e)
  })
  on('model.fork', {}, async (_, e, next) => {
    const reason = await whyHeld($, tracker)
    return reason ? { deny: `${HELD} ${reason}` } : next(e)
  })

  /** By agent: how many messages its next request has, if the host attaches nothing. */
  const expected = new Map<string | undefined, number>()
  on('session.append', { door: ['response', 'tool-result'] }, (_, e, next) => {
    expected.set(e.agentId, (expected.get(e.agentId) ?? NaN) + 1)
    return next(e)
  })

  on('turn.step', {}, async function* (_, e, next) {
    // The host gives the whole turn at each read, so none is made without need.
    const isPlain = e.index > 0 && e.messageCount === expected.get(e.agentId)
    expected.set(e.agentId, e.messageCount)
    const reason = !isPlain && (await whyHeld($, tracker, e))
    if (!reason) return yield* next(e)
    const answer = `${HELD} ${reason}`
    await tracker.mod.log('stopped', 'a request with text that could not be masked')
    yield { kind: 'text', index: 0, text: answer }
    yield { kind: 'stop', stopReason: 'end_turn', usage: null }
    // After a turn that ends by itself, the host sends the conversation again, to suggest a prompt.
    if (e.agentId === undefined) await $.turn.abort({ turnId: e.turnId })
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
