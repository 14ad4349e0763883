import { createQueue, type Host } from '@modyard/kit'
import type { SessionState, TurnCompleteInput } from 'claude-code'

import {
  afterNewList,
  afterTurn,
  type Conversation,
  migrated,
  NO_CONVERSATION,
  textOf,
} from './goal.js'
import { isNewList, type Plan, progressOf, type Task, withTasks, withWork } from './plan.js'
import type { SessionRecord } from './records.js'
import type { GoalBoard } from './register.js'
import { bandOf } from './views.js'

export type Tracker = {
  change: (change: (before: Conversation) => Conversation) => Conversation
  changeTasks: (change: (tasks: Task[]) => Task[]) => Promise<Plan>
  setStatus: (status: SessionState['status']) => Promise<void>
  endTurn: (e: TurnCompleteInput) => void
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
    mod.band.show(bandOf(textOf(after.goal), progressOf(after.plan), status !== 'idle'))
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
        return change(({ goal, plan }) => ({
          goal: isNewList(plan, tasks) ? afterNewList({ goal, plan }) : goal,
          plan: withTasks(withWork(plan, workedMs), tasks),
        })).plan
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
    endTurn(e) {
      change(before => afterTurn(before, e, haveTasksMoved))
      haveTasksMoved = false
    },
    async record() {
      const seenAt = await $.clock.now()
      const { root } = await mod.project()
      const id = await $.session.id()
      const { goal, plan } = kept.get()
      return {
        version: 1,
        id,
        project: root.replace(/.*\/(?=.)/, ''),
        // Any prompt may become the goal, and other sessions show it.
        goal: await $.session.redact(textOf(goal)),
        status,
        activeAt: (activeAt ??= seenAt),
        seenAt,
        ...progressOf(plan),
      }
    },
  }
}
