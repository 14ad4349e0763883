/** How a value is saved: as `{ version, data }`. */
export type Format<T> = {
  /** The format version of `T`. */
  version: number
  initial: T
  /** Brings data of an earlier format version up to this one. */
  migrate?: (data: unknown, version: number) => T
}

type Envelope = { version: number; data: unknown }

function isEnvelope(held: unknown): held is Envelope {
  return typeof held === 'object' && held !== null && 'version' in held && 'data' in held
}

/** Data in a format that this release cannot read throws, so that nothing is written over it. */
export function unwrap<T>(key: string, format: Format<T>, held: unknown): T {
  if (held === undefined) return format.initial
  const { version, data } = isEnvelope(held) ? held : { version: 0, data: held }
  if (version === format.version) return data as T
  if (version < format.version && format.migrate) return format.migrate(data, version)
  throw new Error(
    `"${key}" is stored in format ${version}, and this release reads format ${format.version}. Update the plugin.`,
  )
}

/** A value's bytes as JSON. */
export function sizeOf(data: unknown): number {
  return new TextEncoder().encode(JSON.stringify(data)).length
}
