import {
  DETAILS,
  entriesOf,
  type Footprint,
  footprintFrom,
  footprintOf,
  type Kind,
  KINDS,
  withoutDetails,
} from './footprint.js'
import type { Plugin } from './plugin/read.js'
import { reachOf } from './reach.js'

const HEADER = '# Footprint, format 2: what the plugin can touch, one entry a line.'
const FORMAT = 2
const BLOCK = /(<!-- footprint -->)[^]*?(<!-- \/footprint -->)/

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

function describeInMarkdown(footprint: Footprint): string {
  const { level, name, scoreboard, isOpen } = reachOf(footprint)
  const listed = withoutDetails(footprint)
  const rows = Object.entries(KINDS).flatMap(([kind, heading]) => {
    const names = listed[kind as Kind].map(entry =>
      entry === '?'
        ? 'ones chosen as it runs'
        : entry.includes('`')
          ? `\`\` ${entry} \`\``
          : `\`${entry}\``,
    )
    return names.length > 0 ? [`- ${heading}: ${names.join(', ')}`] : []
  })
  const other =
    scoreboard === level
      ? ''
      : ` The public scoreboard, which grades only calls on \`$\`, has it at L${scoreboard}.`
  return [`Reach **L${level}**${isOpen ? ' at least' : ''}: ${name}.${other}`, '', ...rows]
    .join('\n')
    .trimEnd()
}

/** The README with its footprint block rewritten. */
export function withFootprintBlock(readme: string, footprint: Footprint): string {
  if (!BLOCK.test(readme)) {
    throw new Error(
      'README.md has no place for the footprint. Add the lines <!-- footprint --> and <!-- /footprint -->.',
    )
  }
  const end = readme.includes('\r\n') ? '\r\n' : '\n'
  const body = `\n${describeInMarkdown(footprint)}\n`.replaceAll('\n', end)
  return readme.replace(BLOCK, (_, open: string, close: string) => open + body + close)
}
