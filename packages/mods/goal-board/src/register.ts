import { type Host, isFromPerson, type Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { serveBoard } from './board.js'
import { followHostTasks, offerProgressTool } from './follow-tasks.js'
import { afterPrompt, cleared } from './goal.js'
import { createPublisher } from './publisher.js'
import { createTracker, type Tracker } from './tracker.js'

export type GoalBoard = Mod<typeof manifest>

export function start($: Host, on: On, mod: GoalBoard): void {
  const publisher = createPublisher($, mod, () => tracker.record())
  const tracker: Tracker = createTracker($, mod, publisher.publish)
  serveBoard($, on, mod, tracker)
  followHostTasks(on, mod, tracker)
  offerProgressTool($, on, mod, tracker)

  on('prompt.submit', {}, async (_, e, next) => {
    const sent = await next(e)
    if (mod.isOn() && sent.drop === undefined && isFromPerson(e.origin) && !e.isMeta) {
      tracker.change(before => afterPrompt(before, { ...e, text: sent.text }))
    }
    return sent
  })
  // `/goal clear` starts no turn, so the host's reply is the only sign of it.
  on('session.append', { door: 'command' }, (_, e, next) => {
    if (JSON.stringify(e.message.content).includes('"<local-command-stdout>Goal cleared')) {
      tracker.change(before => (before.goal.isAdopted ? cleared(before) : before))
    }
    return next(e)
  })
  on('session.state', {}, (_, e, next) => {
    tracker.setStatus(e.status).catch(mod.fault)
    return next(e)
  })
  on('session.end', {}, async (_, e, next) => {
    await publisher.leave(next.signal)
    return next(e)
  })
  mod.onTurn({ onEnd: tracker.endTurn })

  function show(): void {
    publisher.join()
    tracker.change(same => same)
  }
  show()
  mod.onConversationChange(show)
  mod.onSwitch(isOn => (isOn ? show() : publisher.withdraw()))

  mod.status = isOn => (isOn ? 'On.' : 'Off: this session has no band, and is on no board.')
}
