import type { Node } from '@babel/types'

import { type Code, declaredValueOf } from './bindings.js'
import { nodesIn } from './syntax.js'

/** The node, and what each name in it was declared as, at any remove, where that fits. */
export function reachedFrom(code: Code, start: Node, fits: (value: Node) => boolean): Node[] {
  const reached = new Set([start])
  for (const root of reached) {
    for (const node of nodesIn(root, each => !reached.has(each))) {
      const binding = code.bindingOf(node)
      const value = binding && binding.id !== node && declaredValueOf(code, binding)
      if (value && fits(value)) reached.add(value)
    }
  }
  return [...reached]
}
