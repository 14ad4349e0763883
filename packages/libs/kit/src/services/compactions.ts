import type { On } from 'claude-code'

import type { Host } from '../host.js'
import { createQueue } from '../queue.js'
import { attempt, type Member } from '../runtime/plugin.js'

export type Compactions = {
  /** Heard before the next prompt is sent or, in mid-turn, before the next tool result is. */
  onCompaction: (follow: () => unknown) => void
}

/** How many of a conversation's first messages tell it from its summary. */
const OPENING = 3

/**
 * Team and Enterprise accounts withhold every event of a compaction from a user's plugin. So a fall
 * in the context's size is the sign of one, and a new opening is the proof.
 */
export function serve($: Host, on: On, members: Member[]): void {
  const followers: [Member, () => unknown][] = []
  let seen: { tokens: number; opening: string[] } | undefined
  for (const member of members) {
    const service: Compactions = { onCompaction: follow => void followers.push([member, follow]) }
    Object.assign(member.mod, service)
    member.followers.push(() => (seen = undefined))
  }

  const inTurn = createQueue()
  async function look(): Promise<void> {
    const { tokens = 0 } = (await $.session.usage()).context
    const before = seen
    if (before?.opening.length === OPENING && tokens > 0 && tokens >= before.tokens) {
      before.tokens = tokens
      return
    }
    // The host has no conversation to give in a session's first moments.
    const messages = await $.session.messages({ as: 'api' }).catch(() => undefined)
    if (!messages) return
    const now =
      'deny' in messages ? [] : messages.slice(0, OPENING + 1).map(each => JSON.stringify(each))
    // The last message may still grow.
    seen = { tokens, opening: now.slice(0, -1) }
    if (!before || before.opening.every((message, at) => message === now[at])) return
    for (const [{ mod }, follow] of followers) if (mod.isOn()) await attempt(mod, follow)
  }

  on('prompt.submit', {}, (_, e, next) => inTurn(look).then(() => next(e)))
  on('session.state', { status: 'idle' }, (_, e, next) => inTurn(look).then(() => next(e)))
  on('session.append', { door: 'tool-result' }, async (_, e, next) => {
    if (e.agentId === undefined) await inTurn(look)
    return next(e)
  })
}
