import type { Plugin } from 'rolldown'
import { parseSync, Visitor } from 'rolldown/utils'

import { isOwnCode } from '../packages.js'

/** A streaming event's handler must be a generator, and the last takes none. */
const UNCATCHABLE = ['turn.step', 'process.spawn', 'engine.create']

/** The host skips a hook that throws, and tells only its debug log. Each gets a `.catch` that tells the user. */
export function showHookFaults(runtime: string): Plugin {
  return {
    name: 'show-hook-faults',
    transform(code, id) {
      if (!isOwnCode(id) || !/\bon\(/.test(code)) return undefined
      const ends: number[] = []
      new Visitor({
        ExpressionStatement({ expression: call }) {
          if (call.type !== 'CallExpression' || call.callee.type !== 'Identifier') return
          const [event] = call.arguments
          if (call.callee.name !== 'on' || event?.type !== 'Literal') return
          // An emitter's `on('data', …)` is no hook: the host's events have a noun and a verb.
          const name = String(event.value)
          if (/[.*]/.test(name) && !UNCATCHABLE.includes(name)) ends.push(call.end)
        },
      }).visit(parseSync(id, code).program)
      if (ends.length === 0) return undefined
      const caught = ends
        .toSorted((a, b) => b - a)
        .reduce((text, end) => `${text.slice(0, end)}.catch(showHookFault)${text.slice(end)}`, code)
      return {
        code: `${caught}\nimport { showHookFault } from ${JSON.stringify(runtime)}\n`,
        map: null,
      }
    },
  }
}
