import type { Function as FunctionNode } from '@babel/types'

import type { Code } from './bindings.js'
import { callersOf, type Site } from './callers.js'
import { createEvaluator, type Evaluator } from './evaluate.js'

/** Gives all that a question about the code can be answered with. */
export type Ask = <T>(question: (evaluator: Evaluator) => T[]) => T[]

/** These keep a large bundle's reading to a second or so. What is left over stays unknown. */
const STEPS_FOR_ONE = 30_000
const STEPS_FOR_ALL = 1_000_000

/** The calls that some helpers are taken to be in, and the answer from before the last was chosen. */
type Way<T> = { assumed: Map<FunctionNode, Site | null>; rough: T[] }

/**
 * A question that meets a helper's parameter is asked again for each call of the helper, so that
 * `run(program, args)` gives each program with its own arguments.
 */
export function askerOf(code: Code): Ask {
  let steps = 0
  return <T>(question: (evaluator: Evaluator) => T[]): T[] => {
    const limit = Math.min(steps + STEPS_FOR_ONE, STEPS_FOR_ALL)
    const answers = new Set<T[]>()
    const ways: Way<T>[] = [{ assumed: new Map(), rough: [] }]
    for (const { assumed, rough } of ways) {
      if (steps > limit && assumed.size > 0) {
        answers.add(rough)
        continue
      }
      const evaluator = createEvaluator(code, assumed)
      const answer = question(evaluator)
      steps += evaluator.stepsTaken()
      const [helper] = evaluator.wanted
      if (!helper) {
        answers.add(answer)
        continue
      }
      const { sites, isOpen } = callersOf(code, helper)
      for (const site of isOpen || sites.length === 0 ? [...sites, null] : sites)
        ways.push({ assumed: new Map(assumed).set(helper, site), rough: answer })
    }
    return [...answers].flat()
  }
}
