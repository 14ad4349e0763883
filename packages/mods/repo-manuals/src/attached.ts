import type { Kept } from '@modyard/kit'

const AGENTS_KEPT = 200
/** With paths of the usual length, this stays within what may be kept. */
const PATHS_KEPT = 500

/** Which manuals each loop holds: a subagent's by its id, the main conversation's by `undefined`. */
export type Attached = {
  held: (agentId: string | undefined) => string[]
  set: (agentId: string | undefined, reals: string[]) => void
  /** What any subagent has been sent. */
  ofAgents: () => string[]
  forgetAgents: () => void
}

/** The main list is kept with the conversation, so it follows a resume, a fork, a rewind and `/clear`. */
export function createAttached(main: Kept<string[]>): Attached {
  const agents = new Map<string, string[]>()
  return {
    held: agentId => (agentId === undefined ? main.get() : (agents.get(agentId) ?? [])),
    set(agentId, reals) {
      if (agentId === undefined) return main.set(reals.slice(-PATHS_KEPT))
      agents.delete(agentId)
      agents.set(agentId, reals)
      if (agents.size > AGENTS_KEPT) agents.delete(agents.keys().next().value ?? '')
    },
    ofAgents: () => [...new Set([...agents.values()].flat())],
    forgetAgents: () => agents.clear(),
  }
}
