import {
  createBand,
  drawBand,
  type Host,
  isEnabled,
  isFromPerson,
  onConversationChange,
  onRewind,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { serveCommand } from './commands.js'
import { followHostTasks, offerProgressTool } from './follow-tasks.js'
import { afterPrompt, cleared } from './goal.js'
import { createPublisher } from './publisher.js'
import { createTracker, type Tracker } from './tracker.js'

const NAME = 'goal-board'

export function register(on: On): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on)
    return next(e)
  })
}

export async function start($: Host, on: On): Promise<void> {
  const band = createBand($)
  const publisher = createPublisher($, () => tracker.record())
  const tracker: Tracker = createTracker($, band, publisher.publish)

  drawBand(on, band)
  followHostTasks(on, tracker)
  offerProgressTool(on, tracker)

  on('prompt.submit', {}, async (_, e, next) => {
    const sent = await next(e)
    if (sent.drop === undefined && isFromPerson(e.origin) && !e.isMeta) {
      await tracker.changeGoal(goal => afterPrompt(goal, { text: sent.text, command: e.command }))
    }
    return sent
  })
  // `/goal clear` starts no turn, so the host's reply is the only sign of it.
  on('session.append', { door: 'command' }, async (_, e, next) => {
    if (JSON.stringify(e.message.content).includes('"<local-command-stdout>Goal cleared')) {
      await tracker.changeGoal(goal => (goal.isAdopted ? cleared(goal) : goal))
    }
    return next(e)
  })
  on('session.state', {}, (_, e, next) => {
    void tracker.setStatus(e.status)
    return next(e)
  })
  on('session.end', {}, async (_, e, next) => {
    await publisher.leave()
    return next(e)
  })
  onConversationChange(on, async () => {
    publisher.join()
    await tracker.refresh()
  })
  onRewind(on, tracker.refresh)

  // This draws a resumed conversation's band too, with no call that the first request waits for.
  publisher.publish()
  await serveCommand($, on, tracker)
}
