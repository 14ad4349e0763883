import { fieldsOf, type Level } from '@modyard/footprint'

/** One mod of a catalogue, cut down to what a search reads or shows. */
export type Listing = {
  id: string
  name: string
  description: string
  /** `mod` or `builtin`; or what is no mod to install, such as a `fixture` or a `mirror`. */
  kind?: string
  level: Level | null
  labels: string[]
  sees: string[]
  events: string[]
  calls: string[]
  stars: number
  license: string | null
}

export type Catalogue = { generated: string; mods: Listing[] }

/** Ten times the public catalogue. */
export const MAX_CATALOGUE_MB = 256

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

function textsOf(value: unknown, pick = (item: unknown): unknown => item): string[] {
  return Array.isArray(value)
    ? [...new Set(value.map(item => textOf(pick(item))).filter(Boolean))]
    : []
}

/** Strangers' manifests feed the catalogue, so any field may be missing or of another type. */
function listingOf(entry: unknown): Listing {
  const mod = fieldsOf(entry)
  const reach = fieldsOf(mod.reach)
  return {
    id: textOf(mod.id),
    name: textOf(mod.name) || textOf(mod.id),
    description: textOf(mod.description),
    kind: textOf(mod.kind) || undefined,
    level: ([0, 1, 2, 3] as const).find(level => level === reach.level) ?? null,
    labels: textsOf(reach.labels),
    sees: textsOf(mod.sees),
    events: textsOf(mod.hooks, hook => fieldsOf(hook).event),
    calls: textsOf(mod.calls),
    stars: typeof mod.stars === 'number' ? mod.stars : 0,
    license: textOf(mod.license) || null,
  }
}

export function parseCatalogue(text: string, source: string): Catalogue {
  let parsed: Record<string, unknown>
  try {
    parsed = fieldsOf(JSON.parse(text))
  } catch (cause) {
    throw new Error(`${source} is not JSON: ${String(cause)}`, { cause })
  }
  if (!Array.isArray(parsed.mods))
    throw new Error(`${source} is not a catalogue: it has no "mods" list.`)
  return {
    generated: textOf(parsed.generated),
    mods: parsed.mods.map(listingOf).filter(mod => mod.name !== ''),
  }
}
