import { compile, type State } from './automaton.js'
import { skipper } from './skip.js'
import { parseRegex } from './syntax.js'

/** A position within each occurrence in a text, in ascending order. */
export type Search = (text: string) => number[]

// re2js would add 156 kB to every start, and has no lookahead.

/** A search that visits this many states has taken seconds. */
const MAX_VISITS = 70_000_000

function holdsAt(test: RegExp | undefined, text: string, at: number): boolean {
  if (!test) return true
  test.lastIndex = at
  return test.test(text)
}

/**
 * Searches in one pass, whatever the pattern. An occurrence ends at the first place that it can,
 * and takes in the characters that prolong it without a gap. Throws for a pattern that it cannot run.
 */
export function regexSearch(source: string, given: string, maxVisits = MAX_VISITS): Search {
  const isUnicode = given.includes('u') || /\\[pPu]\{/.test(source)
  const flags = `m${given.includes('i') ? 'i' : ''}${given.includes('s') ? 's' : ''}${isUnicode ? 'u' : ''}`
  const root = parseRegex(new RegExp(source, flags).source, isUnicode)
  const first = compile(root, `${flags}y`)
  const skipIn = skipper(root, flags)
  let step = 0

  return text => {
    const found: number[] = []
    const skip = skipIn(text)
    let waiting: State[] = []
    let [visits, matchedAt] = [0, -1]

    /** Adds to `waiting` all that a state leads to at this place, without taking a character. */
    function reach(state: State, at: number): void {
      if (state.step === step) return
      state.step = step
      visits++
      if (state.isChar) waiting.push(state)
      else if (state.next.length === 0) matchedAt = at
      else if (holdsAt(state.test, text, at)) for (const next of state.next) reach(next, at)
    }

    for (let at = 0; at < text.length;) {
      const isInMatch = matchedAt === at
      if (waiting.length === 0 && !isInMatch) {
        at = skip(at)
        step++
      }
      if (!isInMatch) reach(first, at)
      const code = (isUnicode ? text.codePointAt(at) : text.charCodeAt(at)) ?? 0
      const after = at + (code > 0xffff ? 2 : 1)
      const taking = waiting
      waiting = []
      step++
      if (at === text.length) break
      for (const state of taking)
        if ((state.takes[code] ??= holdsAt(state.test, text, at))) reach(state.next[0]!, after)
      if (visits > maxVisits)
        throw new Error(
          `the tell /${source}/ is too slow for a text this long; give it a simpler pattern`,
        )
      if (matchedAt === after && !isInMatch) found.push(at)
      // The occurrence has ended, and the next may begin with this character.
      if (isInMatch && matchedAt !== after) [waiting, matchedAt] = [[], -1]
      else at = after
    }
    return found
  }
}
