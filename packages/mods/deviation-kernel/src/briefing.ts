import { createQueue, type Host, noteNow } from '@modyard/kit'
import type { On } from 'claude-code'

import type { Context } from './context.js'
import { changedText, GONE, OPENING, standingText } from './messages.js'

/** What a conversation last read of the kernel: `standing` if that, nothing, or something older. */
export function lastRead(conversation: string, standing: string): string {
  const at = conversation.lastIndexOf(OPENING)
  if (at < 0 || conversation.includes(GONE, at)) return ''
  const rest = JSON.stringify(standing.slice(standing.indexOf(OPENING))).slice(1, -1)
  const end = at + rest.length
  return standing &&
    conversation.startsWith(rest, at) &&
    /^(?:\\n)*[<"]/.test(conversation.slice(end, end + 9))
    ? standing
    : OPENING
}

/**
 * The kernel goes to each conversation as a note, since Team and Enterprise accounts withhold every
 * other way. Where it is not known what a conversation has read, its own messages tell.
 */
export function keepBriefed($: Host, on: On, { mod, source }: Context): void {
  const inTurn = createQueue()
  /** What the main conversation last read. */
  let told: string | undefined

  async function readBy(standing: string, agentId?: string): Promise<string> {
    const messages = await $.session.messages({ as: 'api', ...(agentId && { agentId }) })
    return lastRead(JSON.stringify(messages), standing)
  }
  async function standingNow(): Promise<string> {
    return mod.isOn() ? standingText(await source.refresh()) : ''
  }
  const brief = (): Promise<void> =>
    inTurn(async () => {
      const standing = await standingNow()
      told ??= await readBy(standing)
      if (told !== standing) await noteNow($, told ? changedText(standing) : standing)
      told = standing
    })

  mod.onTurn({ onStart: brief })
  mod.onSwitch(isOn => !isOn && told && brief())
  mod.onConversationChange(() => (told = undefined))
  mod.onCompaction(() => ((told = undefined), brief()))

  on('turn.start', { agentId: /./ }, async (_, e, next) => {
    const standing = await standingNow()
    // A fork, or an agent that is woken, may have it already.
    const read = standing && (await readBy(standing, e.agentId))
    if (read !== standing) await noteNow($, read ? changedText(standing) : standing, e.agentId)
    return next(e)
  })

  // Nothing announces a subagent's compaction on every account.
  on('session.append', { door: 'tool-result' }, async (_, e, next) => {
    const standing = e.agentId && mod.isOn() && standingText(source.last())
    if (standing)
      await inTurn(
        async () => (await readBy(standing, e.agentId)) || noteNow($, standing, e.agentId),
      )
    return next(e)
  })

  // Where the account allows this, even the first request after a compaction in mid-turn has it.
  on('session.compact', { trigger: 'auto' }, async (_, e, next) => {
    const result = await next(e)
    const text = await standingNow()
    if (result.messages && text) await noteNow($, text, e.agentId)
    return result
  })
}
