import { closureOf, compile, type State, withoutOutlasted } from './automaton.js'
import { skipper } from './skip.js'
import { parseRegex } from './syntax.js'

/** A position within each occurrence in a text, in ascending order. */
export type Search = (text: string) => number[]

// re2js would add 156 kB to every start, and has no lookahead.
// Sets of states are worked out when first met and remembered, so most characters cost a look-up.

/** The states just after a character, and what they come to under each outcome of their checks. */
type Arrival = {
  states: State[]
  checks: RegExp[]
  fronts: Map<string, Front>
  only?: Front
  pastGaps: Arrival[]
}

/** The states that wait for the next character, and where each character takes them. */
type Front = { waiting: State[]; gaps: State[]; isMatch: boolean; arrivals: Arrival[] }

/** The counts of characters at which those who are in a gap will leave it, the earliest at `head`. */
type Crossing = { state: State; exits: number[]; head: number; takes: boolean[] }

/** Counted in states, and each set weighs `SET_WEIGHT` more. */
const MAX_REMEMBERED = 400_000
const SET_WEIGHT = 20
/** A search that has to forget its sets this often would take seconds. */
const MAX_FORGETTINGS = 2

function holdsAt(test: RegExp, text: string, at: number): boolean {
  test.lastIndex = at
  return test.test(text)
}

function frontAt(arrival: Arrival, text: string, at: number): Front {
  const { states, checks, fronts } = arrival
  let outcome = ''
  for (const check of checks) outcome += holdsAt(check, text, at) ? 'y' : 'n'
  let front = fronts.get(outcome)
  if (!front) {
    const reached = closureOf(states, check => holdsAt(check, text, at))
    const isMatch = reached.some(({ next }) => next.length === 0)
    fronts.set(
      outcome,
      (front = {
        waiting: reached.filter(({ char }) => char),
        gaps: reached.filter(({ gap }) => gap),
        isMatch,
        arrivals: [],
      }),
    )
  }
  if (checks.length === 0) arrival.only = front
  return front
}

/**
 * Searches in one pass, whatever the pattern. An occurrence ends at the first place that it can,
 * and takes in the characters that prolong it without a gap. Throws for a pattern that it cannot run.
 */
export function regexSearch(source: string, given: string): Search {
  const isUnicode = given.includes('u') || /\\[pPu]\{/.test(source)
  const flags = ['m', /i/.exec(given), /s/.exec(given), isUnicode ? 'u' : ''].join('')
  const root = parseRegex(new RegExp(source, flags).source, isUnicode)
  const first = compile(root, `${flags}y`)
  const skipIn = skipper(root, flags)
  const remembered = new Map<string, Arrival>()
  let weight = 0
  let forgettings = 0
  let outset = arrivalOf([first])

  function arrivalOf(states: State[]): Arrival {
    const key = String.fromCharCode(...states.map(({ id }) => id))
    let arrival = remembered.get(key)
    if (!arrival) {
      const checks = closureOf(states, () => true).flatMap(({ check }) => check ?? [])
      weight += states.length + SET_WEIGHT
      remembered.set(key, (arrival = { states, checks, fronts: new Map(), pastGaps: [] }))
    }
    return arrival
  }

  function take(front: Front, text: string, at: number, code: number): Arrival {
    if (weight > MAX_REMEMBERED) {
      weight = 0
      remembered.clear()
      outset = arrivalOf([first])
      if (++forgettings > MAX_FORGETTINGS)
        throw new Error(
          `the tell /${source}/ is too slow for a text this long; give it a simpler pattern`,
        )
    }
    const moved = front.waiting.flatMap(({ char, next }) =>
      char && holdsAt(char, text, at) ? next : [],
    )
    return (front.arrivals[code] = arrivalOf(
      withoutOutlasted(front.isMatch ? moved : [first, ...moved]),
    ))
  }

  /** Takes one character through each gap that is in use, and gives the arrival with those who leave one. */
  function cross(
    crossings: Crossing[],
    arrived: Arrival,
    text: string,
    at: number,
    code: number,
    count: number,
  ): Arrival {
    let arrival = arrived
    for (let index = crossings.length - 1; index >= 0; index--) {
      const crossing = crossings[index]!
      const { state, exits } = crossing
      if (!(crossing.takes[code] ??= holdsAt(state.gap!.char, text, at)))
        crossing.head = exits.length
      if (exits[crossing.head] === count) {
        crossing.head++
        arrival = arrival.pastGaps[state.id] ??= arrivalOf(
          withoutOutlasted([...arrival.states, ...state.next]),
        )
      }
      if (crossing.head === exits.length) crossings.splice(index, 1)
    }
    return arrival
  }

  return text => {
    const found: number[] = []
    const byGap: Crossing[] = []
    forgettings = 0
    const skip = skipIn(text)
    for (let at = skip(0); at < text.length; at = skip(at)) {
      let front = frontAt(outset, text, at)
      const crossings: Crossing[] = []
      for (let count = 0; at < text.length; count++) {
        for (let index = 0; index < front.gaps.length; index++) {
          const state = front.gaps[index]!
          const crossing = (byGap[state.id] ??= { state, exits: [], head: 0, takes: [] })
          if (!crossings.includes(crossing))
            crossings.push(Object.assign(crossing, { exits: [], head: 0 }))
          crossing.exits.push(count + state.gap!.length)
        }
        const code = isUnicode ? (text.codePointAt(at) ?? 0) : text.charCodeAt(at)
        const after = at + (code > 0xffff ? 2 : 1)
        let arrival = front.arrivals[code] ?? take(front, text, at, code)
        if (crossings.length > 0) arrival = cross(crossings, arrival, text, at, code, count + 1)
        const reached = arrival.only ?? frontAt(arrival, text, after)
        if (front.isMatch && !reached.isMatch) break
        if (reached.isMatch && !front.isMatch) found.push(at)
        front = reached
        at = after
        if (arrival === outset && crossings.length === 0) break
      }
    }
    return found
  }
}
