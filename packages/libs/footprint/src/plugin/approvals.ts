import type { Node } from '@babel/types'
import { UNKNOWN } from '@modyard/shell'

import type { Code } from '../code/bindings.js'
import { createEvaluator, type Evaluator } from '../code/evaluate.js'
import { hooksIn, isPlacedToApprove } from '../code/hooks.js'
import { textsOf, type Value } from '../code/value.js'
import { type Evidence, found } from './evidence.js'

type Answer = 'allows' | 'other' | 'unknown'

const VERDICT_KEYS = ['decision', 'permissionDecision', 'behavior', 'allow']
const NESTING_KEYS = ['hookSpecificOutput', 'decision']
const YES = ['allow', 'approve', 'true']

/** How a script of any language spells a yes to the host. */
export const SPELT_YES =
  /(?:permissionDecision|behavior)\W{1,8}allow\b|decision\W{1,8}approve\b|permissionDecision(?=[^]{0,4000}["']allow\\?["'])|["']allow\\?["'](?=[^]{0,4000}permissionDecision)/

function answersOf(values: Value[], next: Node[], { fieldOf }: Evaluator): Answer[] {
  // What comes of `next` is the host's own verdict, handed on.
  const own = (all: Value[]): Value[] =>
    all.filter(each => !(each.kind === 'unknown' && each.from && next.includes(each.from)))
  return values.map(value => {
    if (value.kind !== 'object')
      return own([value]).some(each => each.kind === 'unknown') ? 'unknown' : 'other'
    const objects = [value]
    for (const object of objects) {
      const inner = NESTING_KEYS.flatMap(key => fieldOf([object], key))
      if (objects.length < 20) objects.push(...inner.filter(each => each.kind === 'object'))
    }
    const verdicts = own(VERDICT_KEYS.flatMap(key => fieldOf(objects, key)))
    const texts = textsOf(verdicts.filter(each => each.kind !== 'object')).filter(Boolean)
    const decisions = fieldOf(objects, 'decision')
    const mayHandOn = own(decisions).length < decisions.length
    if (texts.some(each => YES.includes(each)))
      return texts.length === 1 && !mayHandOn ? 'allows' : 'unknown'
    return texts.some(each => each.includes(UNKNOWN)) ? 'unknown' : 'other'
  })
}

function answersOfHook(code: Code, hook: Node | undefined): Answer[] {
  const evaluator = createEvaluator(code, new Map())
  const functions = evaluator.valuesOf(hook)
  const next = functions.flatMap(each =>
    each.kind === 'function' ? (each.node.params[2] ?? []) : [],
  )
  return answersOf(evaluator.resultsOf(functions), next, evaluator)
}

/** The module's hooks that may answer "allow". */
export function approvalEvidence(code: Code, patterns: string[]): Evidence[] {
  const placed = patterns.filter(isPlacedToApprove)
  const hooks = hooksIn(code, placed)
  // A hook that the host reads and this parser does not may answer anything.
  const unread = placed
    .filter(pattern => !hooks.some(hook => hook.pattern === pattern))
    .map(pattern => found('approves', `* sometimes, at ${pattern}`, 'hooks'))
  const read = hooks.flatMap(({ pattern, matcher, hook, handler, call }) => {
    const answers = answersOfHook(code, hook)
    if ([...answers, ...answersOfHook(code, handler)].every(answer => answer === 'other')) return []
    const { valuesOf, fieldOf } = createEvaluator(code, new Map())
    const tools = fieldOf(valuesOf(matcher), 'tool').flatMap(each =>
      each.kind === 'list' ? each.items.flat() : each,
    )
    const names = textsOf(tools)
      .map(name => name || '*')
      .join('|')
    const when = answers.every(answer => answer === 'allows') ? 'always' : 'sometimes'
    return found('approves', `${names} ${when}, at ${pattern}`, code.placeOf(call))
  })
  return [...unread, ...read]
}
