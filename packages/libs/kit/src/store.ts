import { type Format, sizeOf, unwrap } from './format.js'
import type { Host } from './host.js'
import { createQueue } from './queue.js'

export type StoredSpec<T> = Format<T> & {
  /** Starts with the mod's name: mods fused into one plugin share a store. */
  key: string
  /** The most that one value may take as JSON; 64 kB by default. */
  maxBytes?: number
}

export type Stored<T> = {
  read: () => Promise<T>
  /** `change` may run again when another session wrote first, so it must be pure. */
  update: (change: (current: T) => T) => Promise<T>
}

/** `at` tells which of two plugins' copies is the newer. */
type Saved<T> = { version: number; data: T; at: number }

const DEFAULT_MAX_BYTES = 64_000
const MAX_RACES = 1000
const MAX_FAULTS = 20

function timeOf(held: unknown): number {
  return (held as Partial<Saved<unknown>> | null | undefined)?.at ?? 0
}

function wrap<T>(spec: StoredSpec<T>, data: T, before: unknown): Saved<T> {
  const bytes = sizeOf(data)
  const limit = spec.maxBytes ?? DEFAULT_MAX_BYTES
  if (bytes > limit) {
    throw new Error(`"${spec.key}" would take ${bytes} bytes, and its limit is ${limit}.`)
  }
  return { version: spec.version, data, at: Math.max(Date.now(), timeOf(before) + 1) }
}

/** The store's lock throws when many sessions want it at once. */
async function despiteLock<R>(call: () => Promise<R>): Promise<R> {
  for (let faults = 1; ; faults++) {
    try {
      return await call()
    } catch (error) {
      if (faults === MAX_FAULTS) throw error
    }
  }
}

/** Writes what `change` makes of the key's value, unless that is the same value. */
async function compareAndSet<V>($: Host, key: string, change: (held: unknown) => V): Promise<V> {
  for (let races = 0; races < MAX_RACES; races++) {
    const held = await despiteLock(() => $.store.get(key, { isVersioned: true }))
    const value = change(held.value)
    if (value === held.value) return value
    const set = await despiteLock(() => $.store.set(key, value, { ifVersion: held.version }))
    if (set.isSet) return value
  }
  throw new Error(`"${key}" kept changing in other sessions. Try again.`)
}

/** One value that lasts across sessions, and loses no update when several write at once. */
export function stored<T>(
  $: Host,
  spec: StoredSpec<T>,
  onSaved?: (saved: unknown) => Promise<void>,
): Stored<T> {
  const inTurn = createQueue()
  return {
    read: async () => unwrap(spec.key, spec, await $.store.get(spec.key)),
    update: change =>
      inTurn(async () => {
        const saved = await compareAndSet($, spec.key, held =>
          wrap(spec, change(unwrap(spec.key, spec, held)), held),
        )
        await onSaved?.(saved)
        return saved.data
      }),
  }
}

/** Every saved value whose key starts with `prefix`, as it is saved. */
export async function storedUnder($: Host, prefix: string): Promise<Record<string, unknown>> {
  const keys = (await $.store.keys()).filter(key => key.startsWith(prefix))
  return Object.fromEntries(await Promise.all(keys.map(async key => [key, await $.store.get(key)])))
}

/** Takes those of another plugin's saved values that this one lacks, or has from an earlier time. */
export async function adoptStored($: Host, values: Record<string, unknown>): Promise<void> {
  for (const [key, theirs] of Object.entries(values)) {
    await compareAndSet($, key, ours =>
      ours === undefined || timeOf(theirs) > timeOf(ours) ? theirs : ours,
    )
  }
}
