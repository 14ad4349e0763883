import { createQueue, type Host, noteNow } from '@modyard/kit'
import type { On } from 'claude-code'

import type { Context } from './context.js'
import { changedText, GONE, OPENING, standingText } from './messages.js'

const EARLIEST_COMPACTION = 50_000
const CHARACTERS_PER_TOKEN = 4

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
  let compaction: { window: number; at: number } | undefined
  /** The context's size when the kernel was last sent ahead of a compaction. */
  let sentAt: number | undefined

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

  mod.onTurn({
    async onStart() {
      const before = told
      await brief()
      if (told && told === before) await sendAhead(told, 0)
    },
  })
  mod.onSwitch(isOn => !isOn && told && brief())
  mod.onConversationChange(() => (told = undefined))
  mod.onCompaction(() => {
    told = sentAt = undefined
    return brief()
  })

  on('turn.start', { agentId: /./ }, async (_, e, next) => {
    const standing = await standingNow()
    // A fork, or an agent that is woken, may have it already.
    const read = standing && (await readBy(standing, e.agentId))
    if (read !== standing) await noteNow($, read ? changedText(standing) : standing, e.agentId)
    return next(e)
  })

  /** A note that is still waiting outlasts a compaction, so one is sent just ahead of it. */
  async function sendAhead(standing: string, moreTokens: number): Promise<void> {
    const { tokens = 0, window } = (await $.session.usage()).context
    if (tokens + moreTokens < Math.min(window / 2, EARLIEST_COMPACTION)) return
    if (compaction?.window !== window) {
      const { breakdown } = (await $.session.usage({ breakdown: 'summary' })).context
      compaction = { window, at: breakdown?.autoCompactThreshold ?? Infinity }
    }
    if (tokens + moreTokens < compaction.at || sentAt === tokens) return
    sentAt = tokens
    await noteNow($, standing)
  }

  on('session.append', { door: 'tool-result' }, async (_, e, next) => {
    const standing = mod.isOn() && standingText(source.last())
    if (!standing) return next(e)
    await inTurn(async () => {
      if (!e.agentId)
        await sendAhead(standing, JSON.stringify(e.message.content).length / CHARACTERS_PER_TOKEN)
      // A subagent's size is not known, so its compaction is found afterwards.
      else if (!(await readBy(standing, e.agentId))) await noteNow($, standing, e.agentId)
    })
    return next(e)
  })

  // Where the account allows this, no compaction goes unforeseen.
  on('session.compact', { trigger: 'auto' }, async (_, e, next) => {
    const result = await next(e)
    const text = await standingNow()
    const isWaiting = !e.agentId && sentAt !== undefined
    if (result.messages && text && !isWaiting) await noteNow($, text, e.agentId)
    return result
  })
}
