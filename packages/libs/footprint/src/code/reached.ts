import type { Node } from '@babel/types'

import { type Binding, type Code, declaredValueOf } from './bindings.js'
import { callersOf } from './callers.js'
import { isAssignedInto, isCall, isFunction, nodesIn, verbOf } from './syntax.js'

const FILLABLE = /^(?:Object|Array|New)Expression$/

function closureOf(code: Code, starts: Node[], sourcesOf: (binding: Binding) => Node[]): Node[] {
  const reached = new Set(starts)
  const followed = new Set<Binding>()
  const walked = new Set<Node>()
  for (const root of reached) {
    if (walked.has(root)) continue
    for (const node of nodesIn(root, each => !walked.has(each))) {
      walked.add(node)
      const binding = code.bindingOf(node)
      if (!binding || binding.id === node || followed.has(binding)) continue
      followed.add(binding)
      for (const source of sourcesOf(binding)) reached.add(source)
    }
  }
  return [...reached]
}

/** The node, and what each name in it was declared as, at any remove, where that fits. */
export function reachedFrom(code: Code, start: Node, fits: (value: Node) => boolean): Node[] {
  return closureOf(code, [start], binding =>
    [declaredValueOf(code, binding) ?? []].flat().filter(fits),
  )
}

/** A name's declaration or the arguments given for it, and each assignment, or call that may change it. */
function inputsOf(code: Code, binding: Binding): Node[] {
  const { id, references } = binding
  const isFillable = FILLABLE.test(declaredValueOf(code, binding)?.type ?? '')
  let [part, whole] = [id, code.parentOf(id)]
  while (whole && /Pattern$|^ObjectProperty$|^RestElement$/.test(whole.type))
    [part, whole] = [whole, code.parentOf(whole)]
  const changes = references.flatMap(use => {
    let outer = code.parentOf(use)
    const isHandedOver = isCall(outer) && outer.callee !== use
    if (outer && (isAssignedInto(outer, use) || (isFillable && isHandedOver))) return [outer]
    while (outer?.type === 'MemberExpression') outer = code.parentOf(outer)
    const isChange =
      outer?.type === 'AssignmentExpression' ||
      (isCall(outer) && outer.callee !== use && outer.start === use.start)
    return outer && isChange && outer.start === use.start ? [outer] : []
  })
  const at = isFunction(whole) ? (whole.params as Node[]).indexOf(part) : -1
  if (isFunction(whole) && at >= 0) {
    const given = callersOf(code, whole).sites.flatMap(site =>
      'args' in site
        ? site.args.slice(at, part.type === 'RestElement' ? undefined : at + 1)
        : site.itemsOf,
    )
    return [...given, ...changes]
  }
  const loop = whole && code.parentOf(code.parentOf(whole) ?? whole)
  return [loop?.type === 'ForOfStatement' ? loop.right : (whole ?? id), ...changes]
}

function leaves(statement: Node): boolean {
  const last = statement.type === 'BlockStatement' ? statement.body.at(-1) : statement
  return /^(?:Return|Throw|Continue|Break)Statement$/.test(last?.type ?? '')
}

/** The tests that decide whether the nodes run: those around each and the early exits before it, up through its callers. */
export function conditionsOf(code: Code, starts: Node[]): Node[] {
  const tests = new Set<Node>()
  const path = new Set(starts)
  for (const node of path) {
    const parent = code.parentOf(node)
    if (isFunction(node))
      for (const site of callersOf(code, node).sites) if ('call' in site) path.add(site.call)
    if (!parent) continue
    path.add(parent)
    if ('test' in parent && parent.test && parent.test !== node) tests.add(parent.test)
    if (parent.type === 'LogicalExpression' && parent.right === node) tests.add(parent.left)
    for (const each of parent.type === 'BlockStatement' ? parent.body : []) {
      if (each === node) break
      if (each.type === 'IfStatement' && leaves(each.consequent)) tests.add(each.test)
    }
  }
  return [...tests]
}

/** The text of all the code that the nodes' values come from, without its layout. */
export function textBehind(code: Code, nodes: Node[]): string {
  const inputs = new Map<Binding, Node[]>()
  function known(binding: Binding): Node[] {
    // The host is handed from function to function, and is the same in all.
    if (
      binding.id.type === 'Identifier' &&
      ['$', 'on'].includes(binding.id.name) &&
      isFunction(code.parentOf(binding.id))
    )
      return []
    inputs.set(binding, inputs.get(binding) ?? inputsOf(code, binding))
    return inputs.get(binding) ?? []
  }
  const reached = new Set(closureOf(code, nodes, known))
  const isReached = (node?: Node): boolean =>
    node !== undefined && (reached.has(node) || isReached(code.parentOf(node)))
  const reads = code.calls.filter(call => verbOf(call)?.endsWith('.get') && isReached(call))
  const verbs = new Set(reads.map(verbOf))
  // What is read back from the store or the state is what was put there.
  const saves = code.calls.filter(call => {
    const noun = /^(store|state)\.set$/.exec(verbOf(call) ?? '')?.[1]
    return noun && verbs.has(`${noun}.get`)
  })
  for (const node of closureOf(code, saves, known)) reached.add(node)
  const outermost = [...reached].filter(node => !isReached(code.parentOf(node)))
  return outermost.map(node => code.textOf(node).replace(/\s+/g, ' ')).join('\n')
}
