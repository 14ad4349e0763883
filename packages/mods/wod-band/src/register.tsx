import { type Host, type Mod, rowKey } from '@modyard/kit'
import type { On, Timer } from 'claude-code'

import type manifest from '../package.json'
import { drawAthlete, drawRow, hasRoom } from './view.js'
import { scoreOf, setOf, type Standing, standingAfter } from './workout.js'

const FRAME_MS = 400

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const kept = mod.keep('reps', { version: 1, initial: 0, migrate: Number })
  // The count comes back from the transcript, which anyone can edit.
  const reps = (): number => (Number.isSafeInteger(kept.get()) ? Math.max(0, kept.get()) : 0)
  const standing = (): Standing => standingAfter(reps())
  const pose: { isDrawn: boolean; frame: number; timer?: Timer } = { isDrawn: false, frame: 0 }

  function rest(): void {
    pose.timer?.cancel()
    Object.assign(pose, { frame: 0, timer: undefined })
    $.ui.invalidate('ui.render')
  }
  mod.onSwitch(rest)
  mod.onConversationChange(rest)

  mod.onTurn({
    onStart() {
      if (mod.isInSuite) return
      pose.timer ??= $.clock.every(FRAME_MS, () => {
        pose.frame++
        if (pose.isDrawn) $.ui.invalidate('ui.render')
      })
    },
    onEnd({ isAborted }) {
      // An interrupted turn is a no-rep.
      if (!isAborted) kept.set(reps() + 1)
      rest()
    },
  })

  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    const isShown = mod.isOn() && !e.props.hasSurvey
    pose.isDrawn = isShown && !e.props.isCollapsed && hasRoom(e)
    if (!isShown) return next(e)
    const table = $.ui.resolve(e)
    const { Box } = table
    return (
      <Box key={rowKey(0)} flexDirection="column">
        {await next(e)}
        {hasRoom(e) ? drawAthlete(table, standing(), pose.frame) : drawRow(table, standing())}
      </Box>
    )
  })

  mod.status = isOn => (isOn ? `On: ${scoreOf(standing())}, now ${setOf(standing())}.` : 'Off.')
}
