/** An offer's rank while it wants the row above the prompt, and `null` once it does not. */
export type Claim = number | null

/** Which offer may show: of those that claim the floor, the one of lowest rank, then of first name. */
export type Floor = {
  /** Records a claim, and says whether its owner is new here. */
  hear: (name: string, claim: Claim) => boolean
  isFor: (name: string) => boolean
  watch: (onChange: () => void) => void
}

export function createFloor(): Floor {
  const claims = new Map<string, Claim>()
  const watchers: (() => void)[] = []
  return {
    hear(name, claim) {
      const isNew = !claims.has(name)
      claims.set(name, claim)
      for (const watcher of watchers) watcher()
      return isNew
    },
    isFor(name) {
      const own = claims.get(name) ?? null
      const isAhead = ([other, rank]: [string, Claim]): boolean =>
        rank !== null && own !== null && (rank < own || (rank === own && other < name))
      return own !== null && ![...claims].some(isAhead)
    },
    watch: onChange => void watchers.push(onChange),
  }
}
