import { unwrap } from '../format.js'
import type { KeptSlot } from './kept.js'

/**
 * Entries kept with the conversation. They are written in small pages, so a change adds one page to
 * the transcript however many there are. Past about 100 kB, the oldest page makes room.
 */
export type KeptMap<T> = {
  get: (key: string) => T | undefined
  set: (key: string, value: T) => void
  delete: (key: string) => void
  /** The oldest first. */
  entries: () => [string, T][]
}

type Page<T> = { serial: number; entries: Map<string, T> }
type SavedPage<T> = { serial: number; entries: [string, T][] }

const PAGE_CHARACTERS = 1600
const MAX_PAGES = 64

export function keptMap<T>(slot: KeptSlot, { version }: { version: number }): KeptMap<T> {
  let source: unknown[] | undefined
  /** The oldest first. A page's place in the host's state is its serial, modulo the most. */
  let held: Page<T>[] = []

  function pages(): Page<T>[] {
    if (source === slot.pages()) return held
    source = slot.pages()
    const initial: SavedPage<T> = { serial: 0, entries: [] }
    try {
      held = source
        .map(page => unwrap(slot.key, { version, initial }, page))
        .map(({ serial, entries }) => ({ serial, entries: new Map(entries) }))
        .toSorted((a, b) => a.serial - b.serial)
    } catch (error) {
      held = []
      slot.fault(error)
    }
    return held
  }

  const pageOf = (key: string): Page<T> | undefined => pages().find(page => page.entries.has(key))

  function pageWithRoom(): Page<T> {
    const last = pages().at(-1)
    if (last && JSON.stringify([...last.entries]).length < PAGE_CHARACTERS) return last
    const page = { serial: (last?.serial ?? -1) + 1, entries: new Map<string, T>() }
    held = [...held, page].slice(-MAX_PAGES)
    return page
  }

  // Changes made together are written once.
  const unsaved = new Set<Page<T>>()
  function save(page: Page<T>): void {
    if (unsaved.size === 0) void Promise.resolve().then(flush)
    unsaved.add(page)
  }
  function flush(): void {
    for (const { serial, entries } of held.filter(page => unsaved.has(page))) {
      slot.write(serial % MAX_PAGES, { version, data: { serial, entries: [...entries] } })
    }
    unsaved.clear()
  }

  return {
    get: key => pageOf(key)?.entries.get(key),
    entries: () => pages().flatMap(page => [...page.entries]),
    set(key, value) {
      const page = pageOf(key) ?? pageWithRoom()
      if (JSON.stringify(page.entries.get(key)) === JSON.stringify(value)) return
      page.entries.set(key, value)
      save(page)
    },
    delete(key) {
      const page = pageOf(key)
      if (page?.entries.delete(key)) save(page)
    },
  }
}
