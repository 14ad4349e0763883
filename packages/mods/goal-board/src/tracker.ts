import { type Band, createQueue, type Host, hostPaths } from '@modyard/kit'
import type { SessionState } from 'claude-code'

import { type Goal, textOf } from './goal.js'
import { NO_PLAN, type Plan, progressOf, type Task, withTasks, withWork } from './plan.js'
import type { SessionRecord } from './records.js'
import { bandOf } from './views.js'

/** Kept with the transcript, so it follows a resume, a rewind and `/clear`. */
export type Conversation = { version: 1; goal: Goal; plan: Plan }

export type Tracker = {
  changeGoal: (change: (goal: Goal) => Goal) => Promise<Conversation>
  changeTasks: (change: (tasks: Task[]) => Task[]) => Promise<Conversation>
  setStatus: (status: SessionState['status']) => Promise<unknown>
  /** Takes up what the host has put in the conversation's place. */
  refresh: () => Promise<unknown>
  /** Brings the band up to date too. */
  record: () => Promise<SessionRecord>
}

type Change = (before: Conversation) => Partial<Conversation> | Promise<Partial<Conversation>>

/** Follows this session's goal and tasks. Only time that Claude works counts towards a task. */
export function createTracker($: Host, band: Band, onChange: () => void): Tracker {
  // Parallel tool calls each read, change and write the one value.
  const inTurn = createQueue()
  let status: SessionState['status'] = 'idle'
  let activeAt: number | undefined

  async function apply(change: Change = held => held): Promise<Conversation> {
    const { value } = await $.state.get({ plugin: 'goal-board', key: 'goal-board.conversation' })
    const held: Conversation =
      value?.version === 1 ? value : { version: 1, goal: {}, plan: NO_PLAN }
    const after = { ...held, ...(await change(held)) }
    if (JSON.stringify(after) !== JSON.stringify(held)) {
      await $.state.set({ plugin: 'goal-board', key: 'goal-board.conversation' }, after, {
        lasts: 'transcript',
      })
    }
    band.show(bandOf(textOf(after.goal), progressOf(after.plan)))
    return after
  }

  function update(change?: Change): Promise<Conversation> {
    return inTurn(() => apply(change)).finally(onChange)
  }

  /** The working time since this was last asked. */
  async function takeWorkedMs(): Promise<number> {
    const since = activeAt
    activeAt = await $.clock.now()
    return status === 'busy' ? activeAt - (since ?? activeAt) : 0
  }

  return {
    refresh: () => update(),
    changeGoal: change => update(({ goal }) => ({ goal: change(goal) })),
    changeTasks: change =>
      update(async ({ plan }) => {
        const tasks = change(plan.tasks)
        return { plan: withTasks(withWork(plan, await takeWorkedMs()), tasks) }
      }),
    setStatus: next =>
      inTurn(async () => {
        const workedMs = await takeWorkedMs()
        const wasBusy = status === 'busy'
        status = next
        onChange()
        if (!wasBusy) return
        await apply(({ plan }) => ({
          plan:
            progressOf(plan).task === undefined ? { ...plan, openMs: 0 } : withWork(plan, workedMs),
        }))
      }),
    async record() {
      const { goal, plan } = await inTurn(() => apply())
      const root = await $.session.root()
      const seenAt = await $.clock.now()
      return {
        version: 1,
        id: await $.session.id(),
        project: (await hostPaths($)).basename(root) || root,
        goal: textOf(goal),
        status,
        activeAt: (activeAt ??= seenAt),
        seenAt,
        ...progressOf(plan),
      }
    },
  }
}
