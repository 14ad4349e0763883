import { marked, type Tokens } from 'marked'

/** What the benchmark measured of a plugin, and of the bare host in the same run. */
export type Figure = { name: string; value: string; bare?: string }

export const PERFORMANCE = 'docs/performance.md'

const COLUMNS = ['Start', 'Bash call', 'Edit call', 'Bytes added']

/** A suite's row is in the table that opens the page. */
const HEADINGS = ['', 'Each mod']

function textOf(cell: Tokens.TableCell | undefined): string {
  return cell?.text.replace(/\]\(.*?\)|[[`*]/g, '').trim() ?? ''
}

function rowsOf({ header, rows }: Tokens.Table): [string, Figure[]][] {
  const bareRow = rows.find(row => textOf(row[0]) === 'bare host')
  return rows.map(row => [
    textOf(row[0]),
    COLUMNS.flatMap(name => {
      const at = header.findIndex(cell => textOf(cell) === name)
      const value = textOf(row[at])
      return value ? { name, value, bare: bareRow && textOf(bareRow[at]) } : []
    }),
  ])
}

/** The figures in the performance page, by plugin. */
export function figuresIn(markdown: string): Map<string, Figure[]> {
  let heading = ''
  const rows: [string, Figure[]][] = []
  for (const token of marked.lexer(markdown)) {
    if (token.type === 'heading' && token.depth === 2) heading = token.text
    if (token.type === 'table' && HEADINGS.includes(heading))
      rows.push(...rowsOf(token as Tokens.Table))
  }
  return new Map(rows)
}
