// Works out what an expression may be, without running it: through constants, imports, templates,
// lists, objects and calls. It ignores the order of statements, and takes both sides of a condition.
import type { Function as FunctionNode, Node } from '@babel/types'
import { UNKNOWN } from '@modyard/shell'

import { ROOT } from '../plugin/files.js'
import type { Binding, Code } from './bindings.js'
import { builtinMethod, FUNCTIONS } from './builtins.js'
import type { Site } from './callers.js'
import {
  innerOf,
  isAssignedInto,
  isCall,
  isFunction,
  memberOf,
  returnsOf,
  spellingOf,
} from './syntax.js'
import {
  ANYTHING,
  type Args,
  argsOf,
  concatenated,
  type Frame,
  itemsOf,
  joined,
  NOTHING,
  text,
  textsOf,
  type Value,
} from './value.js'

export type Evaluator = {
  valuesOf: (node: Node | null | undefined) => Value[]
  fieldOf: (values: Value[], key: string) => Value[]
  /** What the functions return, called by no one in particular. */
  resultsOf: (callees: Value[]) => Value[]
  /** The functions whose parameters were met, with no call known. */
  wanted: Set<FunctionNode>
  stepsTaken: () => number
}

const MAX_DEPTH = 60
const MAX_STEPS = 1500
const MAX_VALUES = 200
const CHANGES_A_LIST = new Set(['unshift', 'splice', 'shift', 'reverse', 'sort', 'fill'])

/** `assumed` gives the call that each of some functions is taken to be in; `null` is one that is not known. */
export function createEvaluator(code: Code, assumed: Map<FunctionNode, Site | null>): Evaluator {
  const wanted = new Set<FunctionNode>()
  const entered = new Map<Node, Frame | undefined>()
  let [depth, steps] = [0, 0]

  function valuesOf(node: Node | null | undefined, frame?: Frame): Value[] {
    if (!node) return NOTHING
    if (node.type === 'StringLiteral') return [text(node.value)]
    const isLoop = entered.has(node) && entered.get(node) === frame
    if (isLoop || depth > MAX_DEPTH || ++steps > MAX_STEPS) return ANYTHING
    depth++
    entered.set(node, frame)
    const values = evaluate(node, frame)
    entered.delete(node)
    depth--
    return values.length > MAX_VALUES ? [...values.slice(0, MAX_VALUES), ...ANYTHING] : values
  }

  function evaluate(node: Node, frame?: Frame): Value[] {
    const of = (part: Node | null | undefined): Value[] => valuesOf(part, frame)
    const binding = code.bindingOf(node)
    if (binding) return boundValues(binding, frame)
    if (innerOf(node)) return of(innerOf(node))
    if (isFunction(node)) return [{ kind: 'function', node, frame }]
    if (isCall(node) || node.type === 'NewExpression')
      return called(node.callee, node.arguments, frame)
    switch (node.type) {
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return [text(String(node.value))]
      case 'NullLiteral':
        return NOTHING
      case 'Identifier':
        return node.name === 'undefined' ? NOTHING : [{ kind: 'external', name: node.name }]
      case 'TemplateLiteral':
        return joined(
          node.quasis.flatMap(({ value }, at) => [
            [text(value.cooked ?? UNKNOWN)],
            of(node.expressions[at]),
          ]),
        )
      case 'BinaryExpression':
        return node.operator === '+' ? joined([of(node.left), of(node.right)]) : ANYTHING
      case 'ConditionalExpression':
        return [...of(node.consequent), ...of(node.alternate)]
      case 'LogicalExpression':
        return [...(node.operator === '&&' ? NOTHING : of(node.left)), ...of(node.right)]
      case 'ArrayExpression':
        return listOf(node.elements, frame)
      case 'ObjectExpression':
        return [{ kind: 'object', node, frame }]
      case 'MemberExpression':
      case 'OptionalMemberExpression': {
        const { key, object } = memberOf(node) ?? {}
        if (key === 'root' && memberOf(object)?.key === 'plugin') return [text(ROOT)]
        const keys = key === undefined ? textsOf(of(node.property)) : [key]
        const objects = of(node.object)
        return keys.flatMap(each => fieldOf(objects, each))
      }
      default:
        return ANYTHING
    }
  }

  function listOf(elements: (Node | null)[], frame?: Frame): Value[] {
    return concatenated(
      elements.map((each): Value[] =>
        each?.type === 'SpreadElement'
          ? valuesOf(each.argument, frame)
          : [{ kind: 'list', items: [valuesOf(each, frame)] }],
      ),
    )
  }

  /** An unknown key gives every field. */
  function fieldOf(values: Value[], key: string): Value[] {
    const isAny = key.includes(UNKNOWN)
    return values.flatMap((value): Value[] => {
      if (value.kind === 'list')
        return isAny ? value.items.flat() : (value.items[Number(key)] ?? ANYTHING)
      if (value.kind === 'text') return key === 'href' ? [value] : ANYTHING
      if (value.kind === 'function') return ANYTHING
      if (value.kind === 'external') {
        const name = `${value.name}.${key}`.replace(/^globalThis\.|\.default$/, '')
        return [name === 'process.execPath' ? text('node') : { kind: 'external', name }]
      }
      if (value.kind !== 'object') return [value]
      const found: Value[] = []
      for (const property of value.node.properties.toReversed()) {
        if (property.type === 'SpreadElement') {
          found.push(...fieldOf(valuesOf(property.argument, value.frame), key))
          continue
        }
        const names = property.computed
          ? textsOf(valuesOf(property.key, value.frame))
          : [spellingOf(property.key)]
        if (!isAny && !names.some(name => name === key || name?.includes(UNKNOWN))) continue
        found.push(...valuesOf('value' in property ? property.value : property, value.frame))
        if (!isAny && !property.computed) break
      }
      return found.length > 0 ? found : NOTHING
    })
  }

  function argumentsOf(nodes: Node[], frame?: Frame): Args {
    const known: Value[][] = []
    const spread = nodes.findIndex(node => node.type === 'SpreadElement')
    function all(): Value[][] {
      const lists = listOf(nodes, frame).flatMap(list => (list.kind === 'list' ? [list.items] : []))
      const count = Math.max(0, ...lists.map(items => items.length))
      return Array.from({ length: count }, (_, at) => [
        ...new Set(lists.flatMap(items => items[at] ?? NOTHING)),
      ])
    }
    const one = (at: number): Value[] =>
      spread >= 0 && at >= spread ? (all()[at] ?? ANYTHING) : valuesOf(nodes[at], frame)
    return { all, at: at => (known[at] ??= one(at)) }
  }

  function invoke(callees: Value[], args?: Args): Value[] {
    return callees.flatMap((callee): Value[] => {
      if (callee.kind === 'external')
        return FUNCTIONS.get(callee.name)?.(args?.all() ?? []) ?? ANYTHING
      if (callee.kind !== 'function')
        return callee.kind === 'unknown' || callee.kind === 'nothing' ? [callee] : ANYTHING
      const frame = args ? { callee: callee.node, args, outer: callee.frame } : callee.frame
      const results = returnsOf(callee.node).flatMap(each => valuesOf(each, frame))
      return results.length > 0 ? results : NOTHING
    })
  }

  function called(callee: Node, nodes: Node[], frame?: Frame): Value[] {
    const args = argumentsOf(nodes, frame)
    const member = code.bindingOf(callee) ? undefined : memberOf(callee)
    if (!member) return invoke(valuesOf(callee, frame), args)
    const targets = valuesOf(member.object, frame)
    if (member.key === 'then') return invoke(valuesOf(nodes[0], frame), argsOf([targets]))
    if (member.key === 'catch') return [...targets, ...invoke(valuesOf(nodes[0], frame))]
    return targets.flatMap(target =>
      target.kind === 'text' || target.kind === 'list'
        ? builtinMethod(target, member.key, args.all(), (callees, given) =>
            invoke(callees, argsOf(given)),
          )
        : invoke(fieldOf([target], member.key), args),
    )
  }

  function parameterOf(callee: FunctionNode, parameter: Node, frame?: Frame): Value[] {
    let call = frame
    while (call && call.callee !== callee) call = call.outer
    const site = assumed.get(callee)
    if (!call && site === undefined) wanted.add(callee)
    const args =
      call?.args ??
      (site &&
        ('args' in site
          ? argumentsOf(site.args)
          : argsOf([itemsOf(valuesOf(site.itemsOf)), ANYTHING])))
    if (!args) return [{ kind: 'unknown', from: parameter }]
    const at = (callee.params as Node[]).indexOf(parameter)
    return parameter.type === 'RestElement'
      ? [{ kind: 'list', items: args.all().slice(at) }]
      : args.at(at)
  }

  /** What a name, or a part of a destructuring pattern, is given where it stands. */
  function givenTo(node: Node, frame?: Frame): Value[] {
    const parent = code.parentOf(node)
    const outer = parent && code.parentOf(parent)
    if (isFunction(parent) && (parent.params as Node[]).includes(node))
      return parameterOf(parent, node, frame)
    if (isFunction(parent)) return valuesOf(parent, frame)
    if (outer?.type === 'ImportDeclaration') {
      const from: Value = { kind: 'external', name: outer.source.value.replace(/^node:/, '') }
      return parent?.type === 'ImportSpecifier'
        ? fieldOf([from], spellingOf(parent.imported) ?? '')
        : [from]
    }
    switch (parent?.type) {
      case 'VariableDeclarator': {
        const loop = outer && code.parentOf(outer)
        if (loop?.type === 'ForOfStatement' && loop.left === outer)
          return itemsOf(valuesOf(loop.right, frame))
        return loop?.type === 'ForInStatement' ? ANYTHING : valuesOf(parent.init, frame)
      }
      case 'AssignmentPattern':
        return givenTo(parent, frame).flatMap(value => {
          if (value.kind === 'nothing') return valuesOf(parent.right, frame)
          return value.kind === 'unknown' || value.kind === 'external'
            ? [value, ...valuesOf(parent.right, frame)]
            : [value]
        })
      case 'ObjectProperty':
        return outer
          ? fieldOf(givenTo(outer, frame), (!parent.computed && spellingOf(parent.key)) || UNKNOWN)
          : ANYTHING
      case 'ArrayPattern': {
        const at = (parent.elements as Node[]).indexOf(node)
        if (node.type !== 'RestElement') return fieldOf(givenTo(parent, frame), String(at))
        return givenTo(parent, frame).map(list =>
          list.kind === 'list' ? { kind: 'list', items: list.items.slice(at) } : list,
        )
      }
      case 'RestElement':
        return givenTo(parent, frame)
      case 'AssignmentExpression':
        return parent.operator === '+=' ? ANYTHING : valuesOf(parent.right, frame)
      default:
        return ANYTHING
    }
  }

  /** What a name begins as, and then what each assignment to it, or change in it, may make it. */
  function boundValues({ id, references }: Binding, frame?: Frame): Value[] {
    const isDefault = id.type !== 'Identifier'
    let values = isDefault ? valuesOf(id, frame) : givenTo(id, frame)
    for (const use of references) {
      const parent = code.parentOf(use)
      const outer = parent && code.parentOf(parent)
      const method = isCall(outer) && outer.callee === parent ? memberOf(parent)?.key : undefined
      const isAssigned = parent?.type === 'AssignmentExpression' && parent.left === use
      if (isAssigned && parent.operator === '+=')
        values = [...values, ...joined([values, valuesOf(parent.right, frame)])]
      else if (
        isAssigned ||
        parent?.type === 'ArrayPattern' ||
        outer?.type === 'ObjectPattern' ||
        (parent?.type === 'VariableDeclarator' && parent.id === use)
      )
        values = [...values, ...givenTo(use, frame)]
      else if (isAssignedInto(parent, use))
        values = [...values, ...parent.arguments.slice(1).flatMap(each => valuesOf(each, frame))]
      else if (method === 'push' && isCall(outer))
        values = concatenated([values, listOf(outer.arguments, frame)])
      else if (
        CHANGES_A_LIST.has(method ?? '') ||
        (outer?.type === 'AssignmentExpression' && outer.left === parent)
      )
        values = [...values, ...ANYTHING]
      if (values.length > MAX_VALUES) return [...values.slice(0, MAX_VALUES), ...ANYTHING]
    }
    return values
  }

  return {
    valuesOf: node => valuesOf(node),
    fieldOf,
    resultsOf: callees => invoke(callees),
    wanted,
    stepsTaken: () => steps,
  }
}
