import {
  DETAILS,
  entriesOf,
  type Footprint,
  footprintFrom,
  footprintOf,
  KINDS,
  withoutDetails,
} from './footprint.js'
import type { Plugin } from './plugin/read.js'

const HEADER = '# Footprint, format 2: what the plugin can touch, one entry a line.'
const FORMAT = 2

/** The text of a `FOOTPRINT` file. */
export function formatPin(footprint: Footprint): string {
  return `${[HEADER, ...entriesOf(footprint)].join('\n')}\n`
}

/** The format that a pin's first line states. A file with no such line may be another tool's. */
export function pinFormatOf(text: string): number | undefined {
  const format = /^\s*# Footprint, format (\d+)/i.exec(text)?.[1]
  return format === undefined ? undefined : Number(format)
}

/** As much of a plugin's footprint as the pin `text` could hold, to compare with that. */
export function comparableWith(
  text: string,
  { report, footprint }: Pick<Plugin, 'report' | 'footprint'>,
): Footprint {
  if (pinFormatOf(text) === 1) return footprintOf(report)
  const pinned = parsePin(text)
  return DETAILS.some(kind => pinned[kind].length > 0) ? footprint : withoutDetails(footprint)
}

export function parsePin(text: string, file = 'FOOTPRINT'): Footprint {
  if ((pinFormatOf(text) ?? 0) > FORMAT)
    throw new Error(`${file} has a newer format. Update Modyard to read it.`)
  const entries = text.split(/\r\n?|\n/).flatMap((raw, index) => {
    const line = raw.trim()
    if (line === '' || line.startsWith('#')) return []
    const [, word = '', name] = /^(\S+)\s+(.+)$/.exec(line) ?? []
    const kind = word.toLowerCase()
    if (name !== undefined && Object.hasOwn(KINDS, kind)) return [{ kind, name }]
    throw new Error(
      `${file}:${index + 1}: cannot read ${JSON.stringify(line)}. An entry is a kind (${Object.keys(KINDS).join(', ')}) and a name, such as "call fs.read".`,
    )
  })
  return footprintFrom(kind => entries.filter(at => at.kind === kind).map(at => at.name))
}
