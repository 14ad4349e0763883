import type { Node } from '@babel/types'

import type { Source } from './sources.js'
import { type Call, childrenOf, isCall, isFunction, memberOf, spellingOf } from './syntax.js'

/** A name, with every use of it in any file. `id` declares it, or is a default export's value. */
export type Binding = { id: Node; references: Node[] }

/** Several files, with each name tied to its declaration. */
export type Code = {
  sources: Source[]
  calls: Call[]
  parentOf: (node: Node) => Node | undefined
  /** For a name, a member of an imported namespace, or an `export default` that is imported. */
  bindingOf: (node: Node) => Binding | undefined
  textOf: (node: Node) => string
  /** `file:line` */
  placeOf: (node: Node) => string
}

const BLOCK = /^(?:Program|BlockStatement|For\w*Statement|SwitchStatement|StaticBlock)$/

function namesIn(pattern: Node | null | undefined): Node[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern]
    case 'ObjectPattern':
      return pattern.properties.flatMap(each => namesIn('value' in each ? each.value : each))
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn)
    case 'AssignmentPattern':
      return namesIn(pattern.left)
    case 'RestElement':
      return namesIn(pattern.argument)
    default:
      return []
  }
}

/** A property's name, a type's and an export's are no use of a variable. */
function isUse(node: Node, parent: Node): boolean {
  const isName =
    ('property' in parent && parent.property === node) || ('key' in parent && parent.key === node)
  if (isName) return 'computed' in parent && parent.computed === true
  return parent.type.startsWith('TS') ? 'expression' in parent : !parent.type.endsWith('Specifier')
}

export function codeOf(sources: Source[]): Code {
  const parents = new Map<Node, Node>()
  const scopes = new Map<Node, Map<string, Binding>>()
  const bindings = new Map<Node, Binding>()

  function around(node: Node, fits: (each: Node) => boolean): Node {
    let at = parents.get(node) ?? node
    for (let up = parents.get(at); up && !fits(at); up = parents.get(at)) at = up
    return at
  }
  function declare(scope: Node, ids: Node[]): void {
    for (const id of ids) {
      const names = scopes.get(scope) ?? new Map<string, Binding>()
      const name = spellingOf(id) ?? ''
      // A second `var` of one name is an assignment to the first.
      if (names.has(name)) continue
      const binding = { id, references: [] }
      scopes.set(scope, names.set(name, binding))
      bindings.set(id, binding)
    }
  }
  function sourceAround(node: Node): Source | undefined {
    const program = around(node, () => false)
    return sources.find(source => source.program === program)
  }
  function fileFor(source: Source | undefined, specifier: string): Source | undefined {
    const file = source?.imports.get(specifier)
    return sources.find(each => each.file === file)
  }

  const exports = new Map<string, Binding | undefined>()
  function exported(source: Source | undefined, name: string): Binding | undefined {
    const key = `${source?.file} ${name}`
    if (!source || exports.has(key)) return exports.get(key)
    exports.set(key, undefined)
    return exports.set(key, findExport(source, name)).get(key)
  }
  function findExport(source: Source, name: string): Binding | undefined {
    const local = (own = ''): Binding | undefined => followed(scopes.get(source.program)?.get(own))
    for (const statement of source.program.body) {
      if (statement.type === 'ExportDefaultDeclaration' && name === 'default') {
        const { declaration } = statement
        const own = spellingOf('id' in declaration ? declaration.id : declaration)
        const binding = local(own) ?? { id: declaration, references: [] }
        return bindings.set(statement, binding).get(statement)
      }
      const from =
        'source' in statement && statement.source && fileFor(source, statement.source.value)
      const starred = statement.type === 'ExportAllDeclaration' && from && exported(from, name)
      if (starred) return starred
      for (const each of statement.type === 'ExportNamedDeclaration' ? statement.specifiers : []) {
        if (each.type !== 'ExportSpecifier' || spellingOf(each.exported) !== name) continue
        return from ? exported(from, each.local.name) : local(each.local.name)
      }
    }
    return local(name)
  }
  /** For a name imported from one of these files: that file, and the name there. */
  function importOf({ id }: Binding): [Source, string] | undefined {
    const specifier = parents.get(id)
    const statement = specifier && parents.get(specifier)
    if (!specifier || statement?.type !== 'ImportDeclaration') return undefined
    const from = fileFor(sourceAround(id), statement.source.value)
    if (specifier.type === 'ImportSpecifier')
      return from && [from, spellingOf(specifier.imported) ?? '']
    return from && [from, specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*']
  }
  function followed(binding: Binding | undefined): Binding | undefined {
    const imported = binding && importOf(binding)
    return (imported && exported(...imported)) ?? binding
  }
  function lookUp(node: Node, name: string): Binding | undefined {
    const scope = around(node, each => scopes.get(each)?.has(name) ?? false)
    return followed(scopes.get(scope)?.get(name))
  }

  const nodes = sources.flatMap(source => source.nodes)
  for (const node of nodes) {
    for (const child of childrenOf(node)) parents.set(child, node)
    if (isFunction(node)) declare(node, node.params.flatMap(namesIn))
    if (node.type === 'FunctionExpression') declare(node, namesIn(node.id))
    if (node.type === 'CatchClause') declare(node, namesIn(node.param))
    if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration')
      declare(
        around(node, each => BLOCK.test(each.type)),
        namesIn(node.id),
      )
    if (node.type === 'ImportDeclaration')
      declare(
        around(node, () => false),
        node.specifiers.map(each => each.local),
      )
    if (node.type === 'VariableDeclaration') {
      const scope = around(node, node.kind === 'var' ? isFunction : each => BLOCK.test(each.type))
      declare(
        scope,
        node.declarations.flatMap(each => namesIn(each.id)),
      )
    }
  }
  for (const node of nodes) {
    const parent = parents.get(node)
    if (node.type !== 'Identifier' || bindings.has(node) || !parent || !isUse(node, parent))
      continue
    const binding = lookUp(node, node.name)
    const [namespace] = (binding && importOf(binding)) ?? []
    const member = namespace && exported(namespace, memberOf(parent)?.key ?? '')
    const [use, meaning] = member ? [parent, member] : [node, binding]
    if (meaning) bindings.set(use, meaning).get(use)?.references.push(use)
  }

  return {
    sources,
    calls: nodes.filter(isCall),
    parentOf: node => parents.get(node),
    bindingOf: node => bindings.get(node),
    textOf: node => sourceAround(node)?.text.slice(node.start ?? 0, node.end ?? 0) ?? '',
    placeOf: node => `${sourceAround(node)?.file}:${node.loc?.start.line}`,
  }
}

/** What a name was declared as: its function, its class, or the value that it began with. */
export function declaredValueOf(code: Code, { id }: Binding): Node | undefined {
  if (id.type !== 'Identifier') return id
  const parent = code.parentOf(id)
  if (parent?.type === 'VariableDeclarator') return parent.init ?? undefined
  if (parent?.type === 'ExportDefaultDeclaration') return id
  return parent && 'id' in parent && parent.id === id ? parent : undefined
}
