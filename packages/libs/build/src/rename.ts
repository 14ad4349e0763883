import type { Plugin } from 'rolldown'
import { parseSync, Visitor } from 'rolldown/utils'

import { isOwnCode } from './packages.js'

/** Turns each literal `plugin: '<member>'` into the suite's name: only a value's owner may write it. */
export function renameOwners(members: string[], suite: string): Plugin {
  return {
    name: 'rename-owners',
    transform(code, id) {
      if (members.length === 0 || !isOwnCode(id) || !code.includes('plugin')) return undefined
      const names: { start: number; end: number }[] = []
      new Visitor({
        Property({ key, value }) {
          const isOwner = key.type === 'Identifier' && key.name === 'plugin'
          if (isOwner && value.type === 'Literal' && members.includes(String(value.value))) {
            names.push(value)
          }
        },
      }).visit(parseSync(id, code).program)
      return names.reduceRight(
        (text, { start, end }) => text.slice(0, start) + JSON.stringify(suite) + text.slice(end),
        code,
      )
    },
  }
}
