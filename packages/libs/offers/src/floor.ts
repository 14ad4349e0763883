import type { BaseMod } from '@modyard/kit'

type Claim = { name: string; rank: number }

const TOPIC = 'modyard.offer'
/** The rank of an offer that has been made, which no later claim can beat. */
const TAKEN = -1

function isAhead(one: Claim, other: Claim): boolean {
  return one.rank < other.rank || (one.rank === other.rank && one.name < other.name)
}

/**
 * A session gets one offer: of those that are due, the one of lowest rank. The function that this
 * gives says whether it is this mod's.
 */
export function joinFloor(
  { name, peers }: Pick<BaseMod, 'name' | 'peers'>,
  rank: number,
  isDue: () => Promise<boolean>,
): () => Promise<boolean> {
  const own = { name, rank }
  // A mod that starts late is heard of only by its question.
  const askers: Claim[] = []
  peers.answer<Claim>(TOPIC, async asker => {
    askers.push(asker)
    return (await isDue()) ? { ...own } : undefined
  })
  return async () => {
    if (!(await isDue())) return false
    const answerers = await peers.ask<Claim>(TOPIC, { ...own })
    if ([...answerers, ...askers].some(other => isAhead(other, own))) return false
    own.rank = TAKEN
    return true
  }
}
