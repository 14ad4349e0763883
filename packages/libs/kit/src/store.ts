import type { Host } from './host.js'
import { createQueue } from './queue.js'

export type StoredSpec<T> = {
  /** Starts with the mod's name: mods fused into one plugin share a store. */
  key: string
  /** The format version of `T`. */
  version: number
  initial: T
  /** Brings data of an earlier format version up to this one. */
  migrate?: (data: unknown, version: number) => T
  /** The most that one value may take as JSON; 64 kB by default. */
  maxBytes?: number
}

export type Stored<T> = {
  read: () => Promise<T>
  /** `change` may run again when another session wrote first, so it must be pure. */
  update: (change: (current: T) => T) => Promise<T>
}

type Envelope = { version?: unknown; data?: unknown }

const DEFAULT_MAX_BYTES = 64_000
const MAX_RACES = 1000
const MAX_FAULTS = 20

/** Data in a format that this release cannot read is left as it is, never reset. */
function unwrap<T>(spec: StoredSpec<T>, held: unknown): T {
  if (held === undefined) return spec.initial
  const { version, data } = (held ?? {}) as Envelope
  if (version === spec.version) return data as T
  if (typeof version === 'number' && version < spec.version && spec.migrate) {
    return spec.migrate(data, version)
  }
  throw new Error(
    `"${spec.key}" is stored in format ${String(version)}, and this release reads format ${spec.version}. Update the plugin.`,
  )
}

function wrap<T>(spec: StoredSpec<T>, data: T): Envelope {
  const bytes = new TextEncoder().encode(JSON.stringify(data)).length
  const limit = spec.maxBytes ?? DEFAULT_MAX_BYTES
  if (bytes > limit) {
    throw new Error(`"${spec.key}" would take ${bytes} bytes, and its limit is ${limit}.`)
  }
  return { version: spec.version, data }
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

async function compareAndSet<T>(
  $: Host,
  spec: StoredSpec<T>,
  change: (current: T) => T,
): Promise<T> {
  for (let races = 0; races < MAX_RACES; races++) {
    const held = await despiteLock(() => $.store.get(spec.key, { isVersioned: true }))
    const data = change(unwrap(spec, held.value))
    const value = wrap(spec, data)
    const set = await despiteLock(() => $.store.set(spec.key, value, { ifVersion: held.version }))
    if (set.isSet) return data
  }
  throw new Error(`"${spec.key}" kept changing in other sessions. Try again.`)
}

/** One value that lasts across sessions, and loses no update when several write at once. */
export function stored<T>($: Host, spec: StoredSpec<T>): Stored<T> {
  const inTurn = createQueue()
  return {
    read: async () => unwrap(spec, await $.store.get(spec.key)),
    update: change => inTurn(() => compareAndSet($, spec, change)),
  }
}
