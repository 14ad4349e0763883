import { createQueue, type Host } from '@modyard/kit'
import type { SessionState } from 'claude-code'

import {
  afterTasks,
  afterTurnWithoutTasks,
  type Conversation,
  headingOf,
  migrated,
  NO_CONVERSATION,
} from './goal.js'
import { type Plan, progressOf, type Task, withWork } from './plan.js'
import type { SessionRecord } from './records.js'
import type { GoalBoard } from './register.js'
import { bandOf } from './views.js'

export type Tracker = {
  change: (change: (before: Conversation) => Conversation) => Conversation
  changeTasks: (change: (tasks: Task[]) => Task[]) => Promise<Plan>
  setStatus: (status: SessionState['status']) => Promise<void>
  endTurn: () => void
  record: () => Promise<SessionRecord>
}

/** Follows this session's goal and tasks. Only time that Claude works counts towards a task. */
export function createTracker($: Host, mod: GoalBoard, onChange: () => void): Tracker {
  const kept = mod.keep('conversation', {
    version: 2,
    initial: NO_CONVERSATION,
    migrate: migrated,
    maxBytes: 90_000,
  })
  // Each of these asks for the time first, and they must land in the order that they came.
  const inTurn = createQueue()
  let status: SessionState['status'] = 'idle'
  let activeAt: number | undefined
  let haveTasksMoved = false

  function change(make: (before: Conversation) => Conversation): Conversation {
    const after = make(kept.get())
    kept.set(after)
    mod.band.show(bandOf(headingOf(after), progressOf(after.plan), status !== 'idle'))
    onChange()
    return after
  }

  /** The working time since this was last asked. */
  async function takeWorkedMs(): Promise<number> {
    const since = activeAt
    activeAt = await $.clock.now()
    return status === 'busy' ? activeAt - (since ?? activeAt) : 0
  }

  return {
    change,
    changeTasks: make =>
      inTurn(async () => {
        const tasks = make(kept.get().plan.tasks)
        const workedMs = await takeWorkedMs()
        haveTasksMoved = true
        return change(({ goal, plan }) =>
          afterTasks({ goal, plan: withWork(plan, workedMs) }, tasks),
        ).plan
      }),
    setStatus: next =>
      inTurn(async () => {
        const workedMs = await takeWorkedMs()
        status = next
        if (!mod.isOn()) return
        change(({ goal, plan }) => ({
          goal,
          plan:
            progressOf(plan).task === undefined ? { ...plan, openMs: 0 } : withWork(plan, workedMs),
        }))
      }),
    endTurn() {
      if (!haveTasksMoved) change(afterTurnWithoutTasks)
      haveTasksMoved = false
    },
    async record() {
      const seenAt = await $.clock.now()
      const { root } = await mod.project()
      const id = await $.session.id()
      const conversation = kept.get()
      const { goal, began } = headingOf(conversation)
      return {
        version: 1,
        id,
        project: root.replace(/.*\/(?=.)/, ''),
        // Any prompt may be quoted, and other sessions show it.
        goal: await $.session.redact(goal),
        began: began && (await $.session.redact(began)),
        status,
        activeAt: (activeAt ??= seenAt),
        seenAt,
        ...progressOf(conversation.plan),
      }
    },
  }
}
