import type { Node } from './syntax.js'

/** A state of Thompson's automaton. The one with nothing `next` is the match. */
export type State = {
  next: State[]
  /** It takes a character that passes `test`. Any other state is passed at once, where its test holds. */
  isChar: boolean
  test: RegExp | undefined
  /** What `test` said of each character so far. */
  takes: boolean[]
  /** The last step of a search that reached it. */
  step: number
}

const MAX_STATES = 2500

/** The first state of a pattern's automaton. `flags` are those of its one-place tests. */
export function compile(root: Node, flags: string): State {
  let size = 0
  function state(next: State[], isChar = false, test?: RegExp): State {
    if (++size > MAX_STATES) throw new Error(`it has over ${MAX_STATES} steps; use smaller repeats`)
    return { next, isChar, test, takes: [], step: 0 }
  }
  function leadTo(end: State, node: Node): State {
    if ('source' in node) return state([end], node.kind === 'char', new RegExp(node.source, flags))
    if (node.kind === 'all') return node.nodes.reduceRight(leadTo, end)
    if (node.kind === 'any') return state(node.nodes.map(each => leadTo(end, each)))
    let first = end
    if (node.max === Infinity) {
      first = state([end])
      first.next.push(leadTo(first, node.node))
    } else for (let n = node.min; n < node.max; n++) first = state([end, leadTo(first, node.node)])
    for (let n = 0; n < node.min; n++) first = leadTo(first, node.node)
    return first
  }
  return leadTo(state([]), root)
}
