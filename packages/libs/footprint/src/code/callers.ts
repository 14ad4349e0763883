import type { Function as FunctionNode, Node } from '@babel/types'

import { type Code, declaredValueOf } from './bindings.js'
import { innerOf, isCall, isFunction, memberOf, spellingOf } from './syntax.js'

/** A place that calls a function: with these arguments, or with each item of a list. */
export type Site = { call: Node; args: Node[] } | { itemsOf: Node }

/** `isOpen` says that the function also goes where it was not followed. */
export type Callers = { sites: Site[]; isOpen: boolean }

type MethodCalls = Map<string | undefined, Site[]>

const METHOD_CALLS = new WeakMap<Code, MethodCalls>()
const KNOWN = new WeakMap<FunctionNode, Callers>()
const EACH_ITEM = new Set(['map', 'flatMap', 'forEach', 'filter', 'find', 'some', 'every'])

/** The calls of each property's name, also where it was first taken out of its object. */
function methodCallsIn(code: Code): MethodCalls {
  const known = METHOD_CALLS.get(code)
  if (known) return known
  const sites: MethodCalls = new Map()
  for (const call of code.calls) {
    const member = memberOf(call.callee)
    const id = code.bindingOf(call.callee)?.id
    const isTakenOut = id && code.parentOf(id)?.type === 'ObjectProperty'
    const key = isTakenOut ? spellingOf(id) : member?.object.type !== 'RegExpLiteral' && member?.key
    if (!key) continue
    const alike = sites.get(key) ?? []
    alike.push({ call, args: call.arguments })
    sites.set(key, alike)
  }
  METHOD_CALLS.set(code, sites)
  return sites
}

/** Follows a function from where it is written, through names, arguments and properties, to its calls. */
export function callersOf(code: Code, start: FunctionNode): Callers {
  const known = KNOWN.get(start)
  if (known) return known
  const callers: Callers = { sites: [], isOpen: false }
  KNOWN.set(start, callers)
  const holders = new Set<Node>([start])

  function followName(id: Node | null | undefined): void {
    const binding = id ? code.bindingOf(id) : undefined
    if (!binding) callers.isOpen = true
    for (const use of binding?.references ?? []) holders.add(use)
  }
  /** An object may go anywhere, so its method is taken to be each of that name. */
  function followProperty(key: string | undefined): void {
    callers.isOpen = true
    for (const site of methodCallsIn(code).get(key) ?? []) callers.sites.push(site)
  }
  function followArgument(callee: Node, at: number): void {
    const member = memberOf(callee)
    const binding = code.bindingOf(callee)
    const receiver = binding && declaredValueOf(code, binding)
    if (isFunction(receiver)) followName(receiver.params[at])
    else if (member && EACH_ITEM.has(member.key)) callers.sites.push({ itemsOf: member.object })
    else callers.isOpen = true
  }

  for (const node of holders) {
    const parent = code.parentOf(node)
    if (node.type === 'FunctionDeclaration' && node.id) followName(node.id)
    else if (parent?.type === 'ExportDefaultDeclaration') followName(parent)
    else if (node.type === 'ObjectMethod' || node.type === 'ClassMethod')
      followProperty(spellingOf(node.key))
    else if (isCall(parent) && parent.callee === node)
      callers.sites.push({ call: parent, args: parent.arguments })
    else if (isCall(parent))
      followArgument(parent.callee, (parent.arguments as Node[]).indexOf(node))
    else if (parent?.type === 'VariableDeclarator') followName(parent.id)
    else if (parent?.type === 'ObjectProperty') followProperty(spellingOf(parent.key))
    else if (parent && (innerOf(parent) || /^(?:Conditional|Logical)/.test(parent.type)))
      holders.add(parent)
    else callers.isOpen = true
  }
  return callers
}
