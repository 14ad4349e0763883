import { type Format, sizeOf, unwrap } from '../format.js'
import type { Declaration, StatePorts } from './plugin.js'

/** `migrate` gets version 0 for a value that was kept bare, with no version around it. */
export type KeptSpec<T> = Format<T> & {
  /** The most that the value may take as JSON; 20 kB by default, and at most 90 kB. */
  maxBytes?: number
}

/** A value that outlives a reload, and goes back to `initial` in a new conversation. */
export type Kept<T> = {
  get: () => T
  /** Takes effect at once. An equal value writes nothing. */
  set: (value: T) => void
}

/** A mod's kept values as the host has them, by name. A plain value is one page; a map has more. */
export type KeptValues = Record<string, unknown[]>

/** One declared value's pages, and the way to write one. */
export type KeptSlot = {
  key: string
  pages: () => unknown[]
  write: (index: number, page: unknown) => void
  fault: (error: unknown) => void
}

const DEFAULT_MAX_BYTES = 20_000

export async function readKept(state: StatePorts, mod: Declaration): Promise<KeptValues> {
  const entries = Object.entries(mod.kept).map(async ([name, lifetime]) => {
    const pages: unknown[] = []
    do {
      const { value } = (await state[`${mod.name}.${name}`]?.get(String(pages.length))) ?? {}
      if (value === undefined) break
      pages.push(value)
    } while (lifetime === 'transcript-map')
    return [name, pages] as const
  })
  return Object.fromEntries(await Promise.all(entries))
}

/** Writes the pages that are given. */
export async function writeKept(
  state: StatePorts,
  mod: Declaration,
  values: KeptValues,
): Promise<void> {
  const writes = Object.entries(values).flatMap(([name, pages]) =>
    pages.map(async (page, index) => {
      if (page !== null) await state[`${mod.name}.${name}`]?.set(page, String(index))
    }),
  )
  await Promise.all(writes)
}

export function keptValue<T>(slot: KeptSlot, spec: KeptSpec<T>): Kept<T> {
  let source: unknown[] | undefined
  let value = spec.initial
  let written: string | undefined

  // The slot has a new list of pages after each change of conversation.
  function get(): T {
    if (source === slot.pages()) return value
    source = slot.pages()
    try {
      value = unwrap(slot.key, spec, source[0])
    } catch (error) {
      value = spec.initial
      slot.fault(error)
    }
    written = JSON.stringify(value)
    return value
  }

  return {
    get,
    set(next) {
      get()
      value = next
      const text = JSON.stringify(next)
      if (text === written) return
      written = text
      const limit = spec.maxBytes ?? DEFAULT_MAX_BYTES
      if (sizeOf(next) <= limit) slot.write(0, { version: spec.version, data: next })
      else
        slot.fault(
          `"${slot.key}" is past its limit of ${limit} bytes, so it will not outlive a reload.`,
        )
    },
  }
}
