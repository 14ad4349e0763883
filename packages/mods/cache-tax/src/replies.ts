import { type Host, onConversationChange } from '@modyard/kit'
import { isColdWrite } from '@modyard/prices'
import type { UsageWatch } from '@modyard/usage'
import type { On } from 'claude-code'

import type { State } from './commands.js'
import { NO_PINGS } from './pings.js'
import { type Opening, withColdWrite, withLaterColdWrites } from './tax.js'

/**
 * Follows the main conversation's turns, for cold writes and to hold pings off. A hook on every
 * request would slow each tool call, so all after a turn's first are judged by the turn's total.
 */
export function followReplies($: Host, on: On, usage: UsageWatch, state: State): void {
  let opening: Opening | undefined

  on('turn.step', { index: 0 }, async function* (_, e, next) {
    if (e.agentId !== undefined) return yield* next(e)
    const { warming } = state
    const { tokens = 0 } = (await $.session.usage()).context
    warming.isRequesting = true
    try {
      const result = yield* next(e)
      opening = result.usage ? { usage: result.usage, compacted: 0 } : undefined
      if (!result.usage) return result
      warming.stretch = NO_PINGS
      if (isColdWrite(result.usage, tokens)) {
        state.coldWrites = withColdWrite(state.coldWrites, result.usage, await usage.read())
      }
      return result
    } finally {
      warming.isRequesting = false
    }
  })

  // The host tells of a compaction while it still has the old size.
  onConversationChange(on, async change => {
    if (change !== 'compact') opening = undefined
    else if (opening) opening.compacted += (await $.session.usage()).context.tokens ?? 0
  })

  on('turn.complete', {}, async (_, e, next) => {
    const first = opening
    if (e.agentId !== undefined || !first || !e.usage) return next(e)
    opening = undefined
    const reading = await usage.read()
    state.coldWrites = withLaterColdWrites(state.coldWrites, first, e.usage, reading)
    return next(e)
  })
}
