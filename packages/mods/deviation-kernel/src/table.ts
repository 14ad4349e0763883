/** What a table's column holds. */
export type Column = 'id' | 'text' | 'tells' | 'instead' | undefined

const COLUMNS: readonly (readonly [Column, heading: RegExp])[] = [
  [
    'tells',
    /tell|signal|\bsigns?\b|keyword|pattern|trigger|symptom|watch for|look for|banned|forbidden|\bwords\b/i,
  ],
  ['instead', /instead|alternative|replacement|prefer|^\W*(?:use|do)\W*$/i],
  ['id', /^[*_]*(?:#|id|no\.?|nr\.?|number|ref|)[*_]*$/i],
  ['text', /refus|rule|assum|what|descr|avoid|never/i],
]

export function isRuler(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-')
}

/** A bar in backticks or in a regex ends no cell, though Markdown wants it escaped. */
export function cellsOf(row: string): string[] {
  const cells =
    `${row.replace(/^\||(?<!\\)\|$/g, '')}|`.match(/(?:`[^`]*`|(?<!\w)\/[^\s/]+\/|\\.|[^|])*\|/g) ??
    []
  return cells.map(cell => cell.slice(0, -1).replaceAll('\\|', '|').trim())
}

export function columnsOf(header: string): Column[] {
  return cellsOf(header).map(name => COLUMNS.find(([, heading]) => heading.test(name))?.[0])
}

/** A row in the form of a list item, or `undefined` where the table is not one of refusals. */
export function itemOf(columns: readonly Column[], row: string): string | undefined {
  if (!columns.includes('tells')) return undefined
  const all = cellsOf(row)
  // A bar that is not escaped would cut the last cell short.
  const last = all.slice(columns.length - 1).filter(Boolean)
  const cells = [...all.slice(0, columns.length - 1), last.join(' | ')]
  const under = (column: Column): string[] =>
    cells.filter((cell, at) => cell && columns[at] === column)
  const [first = '', ...others] = [...under('id'), ...under('text'), ...under(undefined)]
  const id = /^[*_`]*([A-Za-z]{0,3}-?\d+)[*_`.:]*$/.exec(first)?.[1]?.replace(/^\d/, 'R$&')
  const text = id ? `${id}: ${others[0] ?? ''}` : first
  const fields = (['tells', 'instead'] as const).flatMap(name =>
    under(name).map(cell => `${name}: ${cell}`),
  )
  return [text, ...fields].join('\n')
}
