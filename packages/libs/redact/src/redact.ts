import { maskAssignments } from './assignments.js'
import { ANY_TOKEN, PLACES } from './shapes.js'

export const MASK = '[REDACTED]'

export type Redaction = { text: string; count: number }

/** The text with each secret replaced by `MASK`, and how many there were. Linear in the text. */
export function redact(text: string): Redaction {
  const placed = Object.values(PLACES).reduce(
    (rest, place) => rest.replace(place, `$1${MASK}`),
    text,
  )
  const masked = maskAssignments(placed.replace(ANY_TOKEN, MASK), MASK)
  return { text: masked, count: masked.split(MASK).length - text.split(MASK).length }
}
