import { UNKNOWN } from '../words.js'

const LONGEST_RANGE = 1000
const TOKEN = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|\$\{[^{}]*\}|[^\\'"${},]+|[^]/g

/** `1..9`, `a..z` or `00..20..5`, with a group for the first end if it is a letter. */
const RANGE = /^(?=-?\d+\.\.-?\d|([a-z])\.\.[a-z])(-?\d+|[a-z])\.\.(-?\d+|[a-z])(?:\.\.-?(\d+))?$/i

function rangeOf(body: string): string[] | undefined {
  const [, letter, from, to = '', by] = RANGE.exec(body) ?? []
  if (!from) return undefined
  const [first, last] = [from, to].map(end => (letter ? end.charCodeAt(0) : Number(end))) as [
    number,
    number,
  ]
  const step = (Number(by) || 1) * (last < first ? -1 : 1)
  const length = Math.floor((last - first) / step) + 1
  if (length > LONGEST_RANGE) return [UNKNOWN]
  const width = /^(?:[^.]+\.\.)?0\d/.test(body) ? Math.max(from.length, to.length) : 0
  return Array.from({ length }, (_, index) => {
    const value = first + index * step
    return letter ? String.fromCharCode(value) : String(value).padStart(width, '0')
  })
}

/** The source texts that one `{a,b}` or `{1..3}` stands for. Inner braces stay as they are. */
export function alternativesOf(braces: string): string[] | undefined {
  const body = braces.slice(1, -1)
  const alternatives = ['']
  let depth = 0
  for (const [token] of body.matchAll(TOKEN)) {
    if (token === '{') depth++
    if (token === '}') depth--
    if (token === ',' && depth === 0) alternatives.push('')
    else alternatives.push(alternatives.pop() + token)
  }
  return alternatives.length > 1 ? alternatives : rangeOf(body)
}
