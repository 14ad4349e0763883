import { beyond } from '@modyard/footprint'

import type { Mod } from '../audit/mod.js'
import type { Standards } from '../audit/rule.js'
import { approvalFor, type Approvals } from './file.js'

/** A plugin's accepted findings stay accepted until it widens. One that cannot be read never passes. */
export function standardsFrom(
  approvals: Approvals,
  id: string,
  mod: Mod,
): Pick<Standards, 'approval' | 'accepted'> {
  const found = approvalFor(approvals, id)
  if (!found) return { approval: { id } }
  const isSame = mod.isComplete && beyond(found.footprint, mod.footprint).length === 0
  return {
    approval: { id, footprint: found.footprint },
    accepted: isSame ? found.findings.map(({ rule }) => rule) : [],
  }
}
