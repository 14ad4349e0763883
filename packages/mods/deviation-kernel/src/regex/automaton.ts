import type { Node } from './syntax.js'

/** An exact run of one kind of character, as in `.{80}`. Each place in it would double the sets of states. */
export type Gap = { char: RegExp; length: number }

/** A state of Thompson's automaton. The one with nothing `next` is the match. */
export type State = {
  id: number
  next: State[]
  char?: RegExp
  check?: RegExp
  gap?: Gap
  /** Shared by the optional rounds of one `{m,n}`. The higher the id, the more rounds are left. */
  rounds?: object
}

const MAX_STATES = 2500
const SHORTEST_GAP = 8
/** A gap costs a little for each character, however long it is. */
const GAP_STEPS = 100

/** The first state of a pattern's automaton. `flags` are those of its one-place tests. */
export function compile(root: Node, flags: string): State {
  let size = 0
  function state(next: State[], char?: RegExp, check?: RegExp): State {
    if (++size > MAX_STATES) throw new Error(`it has over ${MAX_STATES} steps; use smaller repeats`)
    return { id: size, next, char, check, gap: undefined, rounds: undefined }
  }
  function leadTo(end: State, node: Node): State {
    if (node.kind === 'char') return state([end], new RegExp(node.source, flags))
    if (node.kind === 'check') return state([end], undefined, new RegExp(node.source, flags))
    if (node.kind === 'all') return node.nodes.reduceRight(leadTo, end)
    if (node.kind === 'any') return state(node.nodes.map(each => leadTo(end, each)))
    let first = end
    if (node.max === Infinity) {
      first = state([end])
      first.next.push(leadTo(first, node.node))
    } else {
      const rounds = {}
      for (let n = node.min; n < node.max; n++) {
        first = state([end, leadTo(first, node.node)])
        first.rounds = rounds
      }
    }
    if (node.min >= SHORTEST_GAP && node.node.kind === 'char') {
      size += GAP_STEPS
      const gap = { char: new RegExp(node.node.source, flags), length: node.min }
      return Object.assign(state([first]), { gap })
    }
    for (let n = 0; n < node.min; n++) first = leadTo(first, node.node)
    return first
  }
  return leadTo(state([]), root)
}

/**
 * Of the rounds of one repeat, that with most left matches all that the others do. Without those,
 * `a.{0,200}b` has some hundreds of sets of states, and not one for each pattern of `a`s.
 */
export function withoutOutlasted(states: State[]): State[] {
  const kept = new Map<object, State>()
  for (const state of states) {
    const key = state.rounds ?? state
    if (state.id > (kept.get(key)?.id ?? 0)) kept.set(key, state)
  }
  return [...kept.values()]
}

/** All that can be reached from `states` without taking a character. */
export function closureOf(states: State[], holds: (check: RegExp) => boolean): State[] {
  const reached = new Set(states)
  for (const { char, check, gap, next } of reached) {
    if (!char && !gap && (!check || holds(check))) for (const state of next) reached.add(state)
  }
  return [...reached]
}
