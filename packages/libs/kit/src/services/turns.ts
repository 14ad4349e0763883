import type { On, TurnCompleteInput } from 'claude-code'

import type { Host } from '../host.js'
import { isFromPerson } from '../origin.js'
import { attempt, type Member, type Plugin } from '../runtime/plugin.js'
import { readSwitches } from '../runtime/switch.js'

/** A turn of the main conversation. A prompt that is typed into a running turn begins none. */
export type Turn = {
  /** False when a notification, a timer or a plugin began it, as the work before goes on. */
  isFromPerson: boolean
}

export type TurnFollower = {
  /** The turn's first request waits for this, where the turn has a prompt. */
  onStart?: (turn: Turn) => unknown
  /** The host does not wait for this. */
  onEnd?: (e: TurnCompleteInput) => unknown
}

export type Turns = { onTurn: (follower: TurnFollower) => void }

export function serve($: Host, on: On, members: Member[], plugin: Plugin): void {
  const followers: [Member, TurnFollower][] = []
  for (const member of members) {
    const turns: Turns = { onTurn: follower => void followers.push([member, follower]) }
    Object.assign(member.mod, turns)
  }
  async function tell(call: (follower: TurnFollower) => unknown): Promise<void> {
    const awake = followers.filter(([{ mod }]) => mod.isOn())
    await Promise.all(awake.map(([{ mod }, follower]) => attempt(mod, () => call(follower))))
  }
  async function begin(turn: Turn): Promise<void> {
    await readSwitches($, plugin)
    await tell(follower => follower.onStart?.(turn))
  }

  // A request waits for its prompt's row, but not for `turn.start`, which covers turns with none.
  let isBegun = false
  on('session.append', { door: 'prompt' }, async (_, e, next) => {
    if (e.agentId === undefined && !isBegun) {
      isBegun = true
      await begin({ isFromPerson: isFromPerson(e.origin) })
    }
    return next(e)
  })
  on('turn.start', {}, async (_, e, next) => {
    if (e.agentId !== undefined) return next(e)
    const hasPrompt = isBegun
    isBegun = false
    if (!hasPrompt) await begin({ isFromPerson: false })
    return next(e)
  })
  on('turn.complete', {}, async (_, e, next) => {
    const result = await next(e)
    if (e.agentId === undefined) await tell(follower => follower.onEnd?.(e))
    return result
  })
}
