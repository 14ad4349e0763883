import type { ToolCallResult } from 'claude-code'

import type { Host } from './host.js'
import type { Peers } from './runtime/peers.js'

/** Adds a note for the model behind a tool's result. A denial is returned as it is. */
export function withNote<R extends ToolCallResult>(result: R, note: string | undefined): R {
  if (!note || result.deny !== undefined) return result
  return { ...result, context: [...(result.context ?? []), note] }
}

/** Appends a note that the next request of the main conversation, or of an agent, carries. */
export async function noteNow($: Host, text: string, agentId?: string): Promise<void> {
  await $.session.append({
    message: { type: 'user', content: [{ type: 'text', text }] },
    ...(agentId !== undefined && { agentId }),
  })
}

/** The text as secret-guard would mask it, or as it is where that mod is not on. */
export async function maskSecrets({ peers }: { peers: Peers }, text: string): Promise<string> {
  return text && ((await peers.ask<string>('modyard.mask', text))[0] ?? text)
}

/** For advice, never for a verdict: says whether a topic is due, and starts its cool-down if so. */
export function coolDown(ms: number): (topic: string, now: number) => boolean {
  const until = new Map<string, number>()
  return (topic, now) => {
    // One length for all, so the oldest entry always ends first.
    for (const [held, end] of until) {
      if (end > now) break
      until.delete(held)
    }
    if (until.has(topic)) return false
    until.set(topic, now + ms)
    return true
  }
}
