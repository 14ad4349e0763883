import type { On } from 'claude-code'

type ConversationChange = 'clear' | 'resume' | 'fork' | 'compact'

/** Calls `follow` once the main conversation has been cleared, swapped or compacted. */
export function onConversationChange(
  on: On,
  follow: (change: ConversationChange) => void | Promise<void>,
): void {
  on(
    'classic.SessionStart',
    { source: ['clear', 'resume', 'fork', 'compact'] },
    async (_, e, next) => {
      if (e.agent_id === undefined) await follow(e.source)
      return next(e)
    },
  )
}

/** Calls `follow` once the conversation, and the state kept with it, has gone back to an earlier point. */
export function onRewind(on: On, follow: () => Promise<unknown>): void {
  on('session.load', {}, async (_, e, next) => {
    const loaded = await next(e)
    if (e.id !== undefined && e.messages) await follow()
    return loaded
  })
}
