import type { Node } from '@babel/types'

import { selects } from '../cover.js'
import type { Code } from './bindings.js'
import { innerOf, isCall, memberOf, spellingOf } from './syntax.js'

/** One `on(pattern, matcher, hook).catch(handler)` in the source. */
export type SpeltHook = { pattern: string; matcher?: Node; hook: Node; handler?: Node; call: Node }

/** The hooks whose pattern is among those that the validator reported. */
export function hooksIn(code: Code, patterns: string[]): SpeltHook[] {
  return code.calls.flatMap(call => {
    const [first, second, third] = call.arguments
    const event = first && (innerOf(first) ?? first)
    const pattern = event?.type === 'Identifier' ? undefined : spellingOf(event)
    if (call.callee.type !== 'Identifier' || !second || !pattern || !patterns.includes(pattern))
      return []
    const parent = code.parentOf(call)
    const outer = parent && code.parentOf(parent)
    const handler =
      memberOf(parent)?.key === 'catch' && isCall(outer) ? outer.arguments[0] : undefined
    return { pattern, matcher: third && second, hook: third ?? second, handler, call }
  })
}

const APPROVING = ['tool.check', 'tool.judge', 'classic.PreToolUse', 'classic.PermissionRequest']

/** Whether a hook on the pattern is placed to let a tool call run unasked. */
export function isPlacedToApprove(pattern: string): boolean {
  return APPROVING.some(event => selects(pattern, event))
}
