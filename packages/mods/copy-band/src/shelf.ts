import type { Host, Stored } from '@modyard/kit'

import { copyableIn } from './blocks.js'
import { type Entry, MAX_ENTRIES, reasonToWithhold, withEntries } from './stash.js'

export type Item = Entry & { withheld?: string }

/** The last answer's blocks, which are only in memory, in front of the stored ones. */
export type Shelf = {
  /** Takes the blocks of a turn's last message that has any. A turn that was read back is not `isNew`. */
  take: (said: string[], isNew: boolean) => Promise<void>
  list: () => Promise<Item[]>
  /** Numbers mean what the last list showed, whatever other sessions have stored since. */
  pick: (number: number) => Promise<Item | undefined>
  /** Resolves to how many stored blocks there were. */
  clear: () => Promise<number>
}

export function createShelf(
  $: Host,
  stash: Stored<Entry[]>,
  onLatest: (latest: Item[]) => void,
): Shelf {
  let latest: Item[] = []
  let listed: Item[] | undefined

  function setLatest(items: Item[]): void {
    latest = items
    listed = undefined
    onLatest(items)
  }

  async function list(): Promise<Item[]> {
    const texts = new Set(latest.map(item => item.text))
    listed = [...latest, ...(await stash.read()).filter(entry => !texts.has(entry.text))]
    return listed
  }

  return {
    async take(said, isNew) {
      const blocks =
        said
          .map(copyableIn)
          .findLast(found => found.length > 0)
          ?.slice(0, MAX_ENTRIES) ?? []
      if (blocks.length === 0) return setLatest([])
      const at = await $.clock.now()
      const items = await Promise.all(
        blocks.map(async block => ({ ...block, at, withheld: await reasonToWithhold($, block) })),
      )
      setLatest(items)
      const storable = items
        .filter(item => !item.withheld)
        .map(({ kind, text }) => ({ kind, text, at }))
      if (isNew && storable.length > 0) await stash.update(held => withEntries(held, storable))
    },
    list,
    pick: async number => (listed ?? (await list()))[number - 1],
    async clear() {
      const { length } = await stash.read()
      await stash.update(() => [])
      setLatest([])
      return length
    },
  }
}
