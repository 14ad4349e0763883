import type { Evidence, Footprint, Kind } from '@modyard/footprint'

import type { Budget } from './budget.js'
import type { Mod } from './mod.js'

/** What a mod is judged against. */
export type Standards = {
  /** Command names that the host keeps for itself. */
  taken: string[]
  /** The text of its FOOTPRINT. */
  pinned?: string
  budget?: Budget
  /** The version that this one would replace. */
  earlier?: Footprint
  /** Set where there is a list of approved plugins; `footprint` is missing if this one is not on it. */
  approval?: { id: string; footprint?: Footprint }
  /** The rules whose findings are left out. */
  accepted?: string[]
}

export type Rule = {
  id: string
  /** One message for each finding. */
  check: (mod: Mod, standards: Standards) => string[]
}

/** The entries of one kind, each with its place. */
export function entriesIn({ evidence }: Mod, kind: Kind): Evidence[] {
  return evidence.filter(each => each.kind === kind)
}
