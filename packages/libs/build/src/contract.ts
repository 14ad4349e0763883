import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'

import { type ESTree, parseSync, Visitor } from 'rolldown/utils'

export const CONTRACT = 'hooks/state.d.ts'

function propertiesOf(members: ESTree.TSSignature[]): [name: string, type?: ESTree.TSType][] {
  return members.flatMap(member => {
    if (member.type !== 'TSPropertySignature') return []
    const { key, typeAnnotation } = member
    const name = key.type === 'Literal' ? key.value : key.type === 'Identifier' && key.name
    return [[String(name), typeAnnotation?.typeAnnotation]]
  })
}

/** The `PluginState` keys that a declaration file, if it exists, has under the mod's own name. */
export async function stateKeysOf(file: string, owner: string): Promise<string[]> {
  if (!existsSync(file)) return []
  const keys: string[] = []
  new Visitor({
    TSInterfaceDeclaration({ id, body }) {
      if (id.name !== 'PluginState') return
      for (const [name, type] of propertiesOf(body.body)) {
        if (name !== owner || type?.type !== 'TSTypeLiteral') continue
        keys.push(...propertiesOf(type.members).map(([key]) => key))
      }
    },
  }).visit(parseSync(file, await readFile(file, 'utf8')).program)
  return keys
}

/** The validator wants each state key named in a contract that imports nothing. */
export function contractOf(
  plugin: string,
  keys: { key: string; isFamily: boolean }[],
): Record<string, string> {
  if (keys.length === 0) return {}
  const fields = keys
    .map(
      ({ key, isFamily }) =>
        `      ${JSON.stringify(key)}: ${isFamily ? 'StateFamily<unknown>' : 'unknown'}\n`,
    )
    .join('')
  const state = `  interface PluginState {\n    ${JSON.stringify(plugin)}: {\n${fields}    }\n  }`
  return { [CONTRACT]: `declare module 'claude-code' {\n${state}\n}\n` }
}
