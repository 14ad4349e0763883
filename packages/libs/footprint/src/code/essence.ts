import type { Node } from '@babel/types'

import type { Source } from './sources.js'
import { isCall, verbOf } from './syntax.js'

const VERBATIM = new Set(['StringLiteral', 'TemplateElement', 'RegExpLiteral', 'JSXText'])
const ONLY_SHOWS = /^ui\.(?:toast|status|log|notify)$/

/** The words that a call only shows to the user. */
function shownBy(node: Node): Node[] {
  const [given] = isCall(node) && ONLY_SHOWS.test(verbOf(node) ?? '') ? node.arguments : []
  if (given?.type === 'TemplateLiteral') return given.quasis
  return given?.type === 'StringLiteral' ? [given] : []
}

/** A file's code without what cannot change what it does: comments, indentation, and the wording of notices. */
export function essenceOf({ text, nodes, comments }: Source): string {
  const shown = new Set(nodes.flatMap(shownBy))
  const spans = [...nodes.filter(({ type }) => VERBATIM.has(type)), ...comments]
  const parts: string[] = []
  let [at, between] = [0, '']
  // A line end may end a statement, so one is kept of each run.
  const tidied = (code: string): string =>
    code.replace(/\s+/g, space => (/[\n\r\u2028\u2029]/.test(space) ? '\n' : ' '))
  for (const span of spans.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0))) {
    const spelt = text.slice(span.start ?? 0, span.end ?? 0)
    between += text.slice(at, span.start ?? 0)
    at = span.end ?? 0
    // A `@jsx` comment chooses the function that elements call.
    if (span.type.startsWith('Comment') && !spelt.includes('@jsx')) {
      between += ` ${spelt.replace(/./g, '')}`
      continue
    }
    parts.push(tidied(between), shown.has(span as Node) ? '' : spelt)
    between = ''
  }
  return [...parts, tidied(between + text.slice(at))].join('\0').trim()
}
