import { type Kept, type Question, type Verdict, refusal } from '@modyard/kit'
import type { ToolCallResult } from 'claude-code'

import { isYes, wishIn } from './consent/wish.js'
import { type Grant, NO_GRANT, afterLandings, afterMessage } from './grant.js'
import type { Landing } from './landing.js'
import { coverOf, questionOf, refusalFor } from './messages.js'

export interface Gate {
  readonly grant: Kept<Grant>
  /** The name of a landing's repository, if that is not the project's own. */
  readonly placeOf: (landing: Landing) => Promise<string | undefined>
}

export type Run = () => Promise<ToolCallResult>

/** Runs a call that the grant covers, and charges the grant unless its one landing failed. */
async function pay(
  grant: Kept<Grant>,
  landings: readonly Landing[],
  run: Run,
): Promise<ToolCallResult> {
  const before = grant.get()
  const after = afterLandings(before, landings)
  // A call that was judged at the same time has taken the last merge.
  if (!after) return refusal('merge-gate', refusalFor(landings, before))
  grant.set(after)
  const result = await run()
  const hasFailed = result.deny !== undefined || result.isError === true
  const isUndone = hasFailed && landings.length === 1 && landings[0]?.isLast
  if (isUndone && grant.get() === after) grant.set(before)
  return result
}

async function ask(
  { grant, placeOf }: Gate,
  landings: readonly Landing[],
  command?: string,
): Promise<Question> {
  const distinct = new Map(landings.map(it => [it.slug ?? it.gitFolder, it]))
  const named = await Promise.all([...distinct.values()].map(placeOf))
  const places = named.filter(place => place !== undefined)
  const isHazard = landings.some(({ hazard }) => hazard)
  const covered =
    places.length > 0 && named.includes(undefined) ? ['this project', ...places] : places
  return {
    text: await questionOf(landings, command, covered),
    fix: refusalFor(landings, grant.get()),
    ...(!isHazard && { covers: coverOf(covered) }),
    onAnswer(answer) {
      if (answer.kind !== 'typed') return undefined
      if (isYes(answer.text)) return true
      const granted = afterMessage(NO_GRANT, wishIn(answer.text))
      const rest = afterLandings(granted, landings)
      grant.set(rest ?? granted)
      return rest && true
    },
  }
}

/** Lets landings through on the grant, or puts them to the user. `watched` wraps the run. */
export async function judge(
  gate: Gate,
  landings: readonly Landing[],
  command?: string,
  watched: (run: Run) => Promise<ToolCallResult> = run => run(),
): Promise<Verdict> {
  return afterLandings(gate.grant.get(), landings)
    ? { around: run => pay(gate.grant, landings, () => watched(run)) }
    : { ask: await ask(gate, landings, command), around: watched }
}
