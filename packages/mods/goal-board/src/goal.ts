import type { PromptSubmitInput } from 'claude-code'

import {
  addedTo,
  isFinished,
  NO_PLAN,
  type Plan,
  progressOf,
  type Task,
  withTasks,
} from './plan.js'
import { goalIn, isPlan, lineOf } from './wording.js'

export type Goal = {
  /** The line of the prompt that began the work. */
  prompted?: string
  /** From `/goals set` or, if `isAdopted`, the host's `/goal`. It stands in front of `prompted`. */
  chosen?: string
  isAdopted?: boolean
  /** The line of the last prompt since. Nothing tells whether it is a follow-up or a new task. */
  latest?: string
  /** What `latest` was when Claude last added a task. */
  listed?: string
}

/** Kept with the transcript, so it follows a resume, a rewind and `/clear`. */
export type Conversation = { goal: Goal; plan: Plan }

export const NO_CONVERSATION: Conversation = { goal: {}, plan: NO_PLAN }

/** From the format without a version around it, where the first prompt was the goal for good. */
export function migrated(data: unknown): Conversation {
  const { goal: { first = '', ...goal } = {}, plan = NO_PLAN } = data as {
    goal?: Goal & { first?: string }
    plan?: Plan
  }
  return { goal: { ...goal, prompted: goalIn(first) }, plan }
}

/** A goal; or, with `began`, a later prompt that is only quoted. */
export type Heading = { goal: string; began?: string }

/** Tasks stand under the prompt for which they were listed. */
export function headingOf({ goal, plan }: Conversation): Heading {
  const later = progressOf(plan).total > 0 ? goal.listed : goal.latest
  const first = goal.chosen ?? goal.prompted ?? ''
  return later ? { goal: later, began: first } : { goal: first }
}

export function withChosen(
  { goal, plan }: Conversation,
  text: string,
  isAdopted = false,
): Conversation {
  return {
    goal: { prompted: goal.prompted, chosen: lineOf(text), isAdopted },
    plan: isFinished(progressOf(plan)) ? NO_PLAN : plan,
  }
}

/** Back to the first prompt's line; from there, to none, so that the next prompt sets it. */
export function cleared(before: Conversation): Conversation {
  const { prompted } = before.goal
  return { goal: headingOf(before).goal === prompted ? {} : { prompted }, plan: before.plan }
}

export function afterPrompt(
  before: Conversation,
  { text, command, turnId }: Pick<PromptSubmitInput, 'text' | 'command' | 'turnId'>,
): Conversation {
  if (command) return command.name === 'goal' ? withChosen(before, command.args, true) : before
  const { goal, plan } = before
  const line = goalIn(text)
  if (!line) return before
  const isDone = isFinished(progressOf(plan))
  const aside = { ...plan, isSetAside: true }
  const going = isDone ? aside : plan
  if (!goal.prompted && !goal.chosen) return { goal: { prompted: line }, plan: going }
  // A prompt that is typed into a running turn steers it.
  if (turnId !== undefined) return before

  // Only `/goals set` holds on: the host ends its own `/goal` once that is met, and tells no mod.
  if (goal.chosen && !goal.isAdopted && !goal.latest && !isDone) return before
  if (isPlan(text)) return { goal: { prompted: line }, plan: aside }
  return { goal: { ...goal, latest: line }, plan: going }
}

/** One added task is enough: the list for other work may keep a title, such as "Run the tests". */
export function afterTasks({ goal, plan }: Conversation, tasks: Task[]): Conversation {
  return {
    goal: addedTo(plan, tasks).length > 0 ? { ...goal, listed: goal.latest } : goal,
    plan: withTasks(plan, tasks),
  }
}

/**
 * Each open task holds the goal through one turn that leaves the tasks alone. Claude often leaves
 * the last one unticked, but mostly comes back to a list with several.
 */
export function afterTurnWithoutTasks(before: Conversation): Conversation {
  const { goal, plan } = before
  const { done, total } = progressOf(plan)
  if (goal.latest === goal.listed || total === 0) return before
  const quietTurns = (plan.quietTurns ?? 0) + 1
  return { goal, plan: { ...plan, quietTurns, isSetAside: quietTurns >= total - done } }
}
