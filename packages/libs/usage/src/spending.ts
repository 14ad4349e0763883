import type { Reading } from './reading.js'

/** Absent before any cost, and once the host has priced an unknown model at another's rates. */
export function sessionCost({ cost }: Reading): number | undefined {
  return cost && cost.usd > 0 && !cost.hasUnknownPrice ? cost.usd : undefined
}
