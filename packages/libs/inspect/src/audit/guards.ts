import type { Node } from '@babel/types'
import { type Code, hooksIn, nodesIn, reachedFrom, selects, spellingOf } from '@modyard/footprint'

/** A hook that spells a refusal, itself or in a function that it uses, and has no `.catch` that refuses too. */
export type BareGuard = {
  pattern: string
  matcher: string
  place: string
  hasCatch: boolean
  /** It is on prompts, and its `.catch` hands the prompt on: refusing there would lock the user out. */
  isOpenByChoice: boolean
}

const DECIDING = /^classic\.|^tool\.(check|judge)$|^!|\*$/
const DECISION_KEYS = new Set(['decision', 'permissionDecision'])

/** The keys with which a hook on `pattern` refuses. Elsewhere `block` and `drop` are plain words. */
function refusingKeysOf(pattern: string): string[] {
  if (pattern.startsWith('classic.')) return ['deny', 'block']
  if (selects(pattern, 'prompt.submit')) return ['deny', 'drop']
  return pattern === 'plugin.register' ? ['refuse'] : ['deny']
}

function hasKey(node: Node, isWanted: (key: string, value: Node) => boolean): boolean {
  if (node.type !== 'ObjectExpression') return false
  return node.properties.some(
    each => each.type === 'ObjectProperty' && isWanted(spellingOf(each.key) ?? '', each.value),
  )
}

/** A hook that takes no `next` and gives a result is the tool itself, so nothing lies behind it. */
function isTool(hook: Node): boolean {
  const takesNext = !('params' in hook) || hook.params.length > 2
  return !takesNext && nodesIn(hook).some(node => hasKey(node, key => key === 'result'))
}

/** A name that holds a call's result says nothing of what the hook returns. */
function isSpelt(value: Node): boolean {
  if (value.type !== 'CallExpression')
    return /Function|Class|New|Object|Array|TS|Identifier/.test(value.type)
  return value.callee.type === 'MemberExpression' && spellingOf(value.callee.object) === 'Object'
}

function handsOn(handler: Node | undefined): boolean {
  const next = handler && 'params' in handler ? spellingOf(handler.params[2]) : undefined
  if (!handler || next === undefined) return false
  return nodesIn(handler).some(
    node => node.type === 'CallExpression' && spellingOf(node.callee) === next,
  )
}

/** `mild` are the decisions that do not count. */
function canRefuse(code: Code, hook: Node, pattern: string, mild: string[]): boolean {
  const keys = refusingKeysOf(pattern)
  function isRefusal(key: string, value: Node): boolean {
    if (!DECISION_KEYS.has(key) || !DECIDING.test(pattern)) return keys.includes(key)
    const choices =
      value.type === 'ConditionalExpression' ? [value.consequent, value.alternate] : [value]
    return choices.some(
      choice =>
        !mild.includes(
          spellingOf('expression' in choice ? (choice.expression as Node) : choice) ?? '',
        ),
    )
  }
  return reachedFrom(code, hook, isSpelt).some(root =>
    nodesIn(root).some(node => hasKey(node, isRefusal)),
  )
}

/**
 * The validator lists every hook that could refuse, watchers included, and counts any `.catch`, also
 * one that only reports. This reads the source of the hooks on `patterns` to tell them apart.
 */
export function bareGuardsIn(code: Code, patterns: string[]): BareGuard[] {
  return hooksIn(code, patterns).flatMap(({ pattern, matcher, hook, handler, call }) => {
    if (isTool(hook) || !canRefuse(code, hook, pattern, ['allow', 'ask'])) return []
    if (handler && canRefuse(code, handler, pattern, ['allow'])) return []
    return {
      pattern,
      matcher: matcher ? code.textOf(matcher) : '',
      place: code.placeOf(call),
      hasCatch: handler !== undefined,
      isOpenByChoice: pattern === 'prompt.submit' && handsOn(handler),
    }
  })
}
