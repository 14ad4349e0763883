import type { On, SessionLoadInput } from 'claude-code'

import { attempt, type Plugin } from './plugin.js'

/** A rewind stays in the conversation. The other three leave it for another. */
export type ConversationChange = 'clear' | 'resume' | 'fork' | 'rewind'

function changeOf({ id, messages }: SessionLoadInput): ConversationChange {
  if (id !== undefined) return messages ? 'rewind' : 'resume'
  return messages?.length ? 'fork' : 'clear'
}

async function tell({ members }: Plugin, change: ConversationChange): Promise<void> {
  await Promise.all(members.map(member => attempt(member.mod, member.restore)))
  for (const { mod, followers } of members) {
    for (const follow of followers) await attempt(mod, () => follow(change))
  }
}

/** Team and Enterprise accounts withhold the classic events from a user's plugin, but not this one. */
export function followConversation(on: On, plugin: Plugin): void {
  on('session.load', {}, async (_, e, next) => {
    const loaded = await next(e)
    if (loaded.skip === undefined) await tell(plugin, changeOf(e))
    return loaded
  })
}
