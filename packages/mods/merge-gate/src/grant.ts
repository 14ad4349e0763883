import type { Wish } from './consent/wish.js'
import type { Landing } from './landing.js'

/** What the person has allowed in this conversation. */
export interface Grant {
  /** Their latest message asks for a merge, and names no number. */
  readonly isOpen: boolean
  /** What remains of "merge x3". */
  readonly left: number
  /** Trunks with a counted merge that is yet to be pushed; that push is part of the merge. */
  readonly unpushed: readonly string[]
}

export const NO_GRANT: Grant = { isOpen: false, left: 0, unpushed: [] }

export function afterMessage(grant: Grant, { kind, count }: Wish): Grant {
  if (kind === 'forbids') return NO_GRANT
  if (count !== undefined) return { ...NO_GRANT, left: count }
  return { ...grant, isOpen: kind === 'asks', unpushed: grant.left > 0 ? grant.unpushed : [] }
}

/** The grant once these landings are paid for, or undefined if it does not cover them. */
export function afterLandings(grant: Grant, landings: readonly Landing[]): Grant | undefined {
  if (grant.isOpen) return grant
  const unpushed = new Set(grant.unpushed)
  let { left } = grant
  for (const { kind, branch = '', isCountless } of landings) {
    if (isCountless) return undefined
    if (kind !== 'push' || !unpushed.delete(branch)) left--
    if (kind === 'local') unpushed.add(branch)
  }
  return left < 0 ? undefined : { isOpen: false, left, unpushed: [...unpushed] }
}
