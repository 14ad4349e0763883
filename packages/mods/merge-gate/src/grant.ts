import type { Wish } from './consent/wish.js'
import type { Landing } from './landing.js'

/** What the person's own words have allowed in this conversation. */
export interface Grant extends Pick<Wish, 'requests' | 'branch'> {
  /** Their latest message asks for a merge, and names no count. */
  readonly isOpen: boolean
  /** What remains of "merge x3". */
  readonly left: number
  /** Trunks with a counted merge that is yet to be pushed; that push is part of the merge. */
  readonly unpushed: readonly string[]
}

export const NO_GRANT: Grant = { isOpen: false, left: 0, unpushed: [] }

export function afterMessage(grant: Grant, { kind, count, requests, branch }: Wish): Grant {
  if (kind === 'silent') return grant.left > 0 ? grant : NO_GRANT
  if (kind === 'forbids') return NO_GRANT
  return { isOpen: count === undefined, left: count ?? 0, unpushed: [], requests, branch }
}

function isMeant(grant: Grant, { hazard, request = '', branch = grant.branch }: Landing): boolean {
  const isNamed = grant.requests?.includes(request) ?? true
  return !hazard && isNamed && (grant.branch === undefined || branch === grant.branch)
}

/** The grant once these landings are paid for, or undefined if it does not cover them. */
export function afterLandings(grant: Grant, landings: readonly Landing[]): Grant | undefined {
  if (!landings.every(landing => isMeant(grant, landing))) return undefined
  if (grant.isOpen) return grant
  const unpushed = new Set(grant.unpushed)
  let { left } = grant
  for (const { kind, branch = '', isCountless } of landings) {
    if (isCountless) return undefined
    if (kind !== 'push' || !unpushed.delete(branch)) left--
    if (kind === 'local') unpushed.add(branch)
  }
  return left < 0 ? undefined : { ...grant, left, unpushed: [...unpushed] }
}
