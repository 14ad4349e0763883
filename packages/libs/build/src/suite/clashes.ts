import { type ESTree, parseSync, Visitor } from 'rolldown/utils'

import type { Files } from '../bundle.js'

const MODULE = 'hooks/register.js'

/**
 * Top-level functions whose name is assigned to somewhere. The validator ignores scopes, so it takes
 * one member's local variable for another's function, and refuses to let that function have `$`.
 */
function clashesIn(code: string): string[] {
  const { program } = parseSync(MODULE, code)
  const assigned = new Set<string>()
  function note({ type, start, end }: ESTree.Node): void {
    if (type === 'MemberExpression') return
    for (const name of code.slice(start, end).match(/[\w$]+/g) ?? []) assigned.add(name)
  }
  new Visitor({
    AssignmentExpression: ({ left }) => note(left),
    UpdateExpression: ({ argument }) => note(argument),
  }).visit(program)
  return program.body
    .flatMap(node => (node.type === 'FunctionDeclaration' ? (node.id?.name ?? []) : []))
    .filter(name => assigned.has(name))
}

/** Bundles `source`, and again if names clash, this time with the functions renamed. */
export async function withoutClashes(
  source: string,
  bundle: (source: string) => Promise<Files>,
): Promise<Files> {
  const first = await bundle(source)
  const clashes = clashesIn(first[MODULE] ?? '')
  if (clashes.length === 0) return first
  // The bundler gives no function the name of a global that the code uses.
  const second = await bundle(`${source}useAsGlobals(${clashes.join(', ')})\n`)
  return { ...second, [MODULE]: second[MODULE]?.replace(/^useAsGlobals\([^)]*\);\n/m, '') ?? '' }
}
