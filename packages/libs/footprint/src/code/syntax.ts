import type {
  CallExpression,
  File,
  Function as FunctionNode,
  Node,
  OptionalCallExpression,
} from '@babel/types'

export type Call = CallExpression | OptionalCallExpression

/** Parses JavaScript or TypeScript. The parser loads on first use, as many runs have no need of it. */
export async function parseSource(file: string, text: string): Promise<File> {
  const { parse } = await import('@babel/parser')
  const isTyped = /\.[cm]?ts$/.test(file)
  return parse(text, {
    sourceType: 'unambiguous',
    errorRecovery: true,
    allowReturnOutsideFunction: true,
    attachComment: file.endsWith('.d.ts'),
    plugins: isTyped
      ? [['typescript', { dts: file.endsWith('.d.ts') }]]
      : file.endsWith('.tsx')
        ? ['typescript', 'jsx']
        : ['jsx'],
  })
}

function isNode(value: unknown): value is Node {
  const type = (value as Partial<Node> | null | undefined)?.type
  return typeof type === 'string' && !type.startsWith('Comment')
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = []
  for (const value of Object.values(node)) {
    if (typeof value !== 'object') continue
    if (isNode(value)) children.push(value)
    else if (Array.isArray(value)) for (const each of value) if (isNode(each)) children.push(each)
  }
  return children
}

/** The node and all beneath it but comments, parents first. `enters` can keep the walk out of a node. */
export function nodesIn(root: Node, enters?: (node: Node) => boolean): Node[] {
  const nodes: Node[] = []
  const waiting = [root]
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    nodes.push(node)
    if (node !== root && enters?.(node) === false) continue
    for (const child of childrenOf(node).toReversed()) waiting.push(child)
  }
  return nodes
}

/** What an identifier or a string literal spells. */
export function spellingOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name
  if (node?.type === 'TemplateLiteral') return node.quasis[0]?.value.raw
  return node?.type === 'StringLiteral' ? node.value : undefined
}

export function isCall(node: Node | undefined): node is Call {
  return node?.type === 'CallExpression' || node?.type === 'OptionalCallExpression'
}

export function isFunction(node: Node | undefined): node is FunctionNode {
  return node !== undefined && 'params' in node && 'body' in node
}

/** The two halves of `object.key`, where the source spells the key. */
export function memberOf(node: Node | undefined): { object: Node; key: string } | undefined {
  if (node?.type !== 'MemberExpression' && node?.type !== 'OptionalMemberExpression')
    return undefined
  const key =
    node.computed && node.property.type !== 'StringLiteral' ? undefined : spellingOf(node.property)
  return key === undefined ? undefined : { object: node.object, key }
}

/** `fs.read`, for a call such as `$.fs.read(…)`. */
export function verbOf(node: Node): string | undefined {
  const member = isCall(node) ? memberOf(node.callee) : undefined
  return member && `${memberOf(member.object)?.key}.${member.key}`
}

/** Whether the node is `Object.assign(target, …)`. */
export function isAssignedInto(node: Node | undefined, target: Node): node is Call {
  if (!isCall(node) || node.arguments[0] !== target) return false
  const member = memberOf(node.callee)
  return member?.key === 'assign' && spellingOf(member.object) === 'Object'
}

/** What a node that changes no value holds: a cast, an `await`, or a bundler's `(0, f)`. */
export function innerOf(node: Node): Node | undefined {
  if (node.type === 'AwaitExpression') return node.argument
  if (node.type === 'SequenceExpression') return node.expressions.at(-1)
  return node.type.startsWith('TS') && 'expression' in node ? (node.expression as Node) : undefined
}

/** The expressions that a function returns; `null` stands for a bare `return`. */
export function returnsOf({ body }: FunctionNode): (Node | null)[] {
  if (body.type !== 'BlockStatement') return [body]
  return nodesIn(body, node => !isFunction(node)).flatMap(node =>
    node.type === 'ReturnStatement' ? [node.argument ?? null] : [],
  )
}
