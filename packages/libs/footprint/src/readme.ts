import { type Footprint, type Kind, KINDS, withoutDetails } from './footprint.js'
import { reachOf } from './reach.js'

const BLOCK = /(<!-- footprint -->)[^]*?(<!-- \/footprint -->)/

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
