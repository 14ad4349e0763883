import type { PromptSubmitInput, TurnCompleteInput } from 'claude-code'

import { isFinished, NO_PLAN, type Plan, progressOf } from './plan.js'
import { awaitsReply, goalIn, intentOf, isPlan, lineOf } from './wording.js'

export type Goal = {
  /** The line of the prompt that began the work. */
  prompted?: string
  /** From `/goals set` or, if `isAdopted`, the host's `/goal`. It stands in front of `prompted`. */
  chosen?: string
  isAdopted?: boolean
  /** The last turn left the work unfinished, so the next prompt goes on with it. */
  isUnderWay?: boolean
  /** The line of this turn's prompt, which becomes the goal if Claude makes a task list for it. */
  heldBack?: string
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
  const isUnderWay = progressOf(plan).task !== undefined
  return { goal: { ...goal, prompted: goalIn(first), isUnderWay }, plan }
}

export function textOf(goal: Goal): string {
  return goal.chosen ?? goal.prompted ?? ''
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

/** Back to the prompt's line; from there, to none, so that the next prompt sets it. */
export function cleared({ goal, plan }: Conversation): Conversation {
  return { goal: goal.chosen === undefined ? {} : { prompted: goal.prompted }, plan }
}

export function afterPrompt(
  before: Conversation,
  { text, command, turnId }: Pick<PromptSubmitInput, 'text' | 'command' | 'turnId'>,
): Conversation {
  if (command) return command.name === 'goal' ? withChosen(before, command.args, true) : before
  const { goal, plan } = before
  const line = goalIn(text)
  if (!goal.prompted && goal.chosen === undefined) return { goal: { prompted: line }, plan }
  const intent = isPlan(text) ? 'task' : intentOf(line)
  // A prompt that is typed into a running turn steers it.
  if (turnId !== undefined || intent === 'followUp') return before

  const isDone = isFinished(progressOf(plan))
  if (goal.chosen !== undefined && !isDone) return { goal: { ...goal, prompted: line }, plan }
  const isInDoubt = goal.isUnderWay || intent === 'unclear'
  if (isInDoubt && !isDone) return { goal: { ...goal, heldBack: line }, plan }
  return { goal: { prompted: line }, plan: isDone ? NO_PLAN : { ...plan, isSetAside: true } }
}

/** A prompt that leads to a new task list was a new task, unless it is the first list of work under way. */
export function afterNewList({ goal, plan }: Conversation): Goal {
  if (goal.isUnderWay && plan.tasks.length === 0) return goal
  return { ...goal, prompted: goal.heldBack ?? goal.prompted, heldBack: undefined }
}

/** Open tasks hold the goal only while they move, as Claude often leaves the last one unticked. */
export function afterTurn(
  { goal, plan }: Conversation,
  { reason, answer }: Pick<TurnCompleteInput, 'reason' | 'answer'>,
  haveTasksMoved: boolean,
): Conversation {
  const hasOpenTasks = haveTasksMoved && progressOf(plan).task !== undefined
  const isUnderWay = reason !== 'answer' || hasOpenTasks || awaitsReply(answer)
  return { goal: { ...goal, isUnderWay, heldBack: undefined }, plan }
}
