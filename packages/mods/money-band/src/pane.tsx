import type { Elements, RenderElement, RenderSurface } from 'claude-code'

import type { Breakdown, Line } from './summary.js'

type Table = Elements[RenderSurface]

const MAX_COLUMNS = 100
const TWO_COLUMNS_FROM = 70
const GAP = 3

/** How tall it is in two columns. */
export function rowsOf({ totals, accounts, merchants, warnings }: Breakdown): number {
  return (
    Math.ceil(totals.length / 2) + warnings.length + Math.max(accounts.length, merchants.length, 1)
  )
}

function drawLines(
  { Box, Text }: Table,
  lines: Line[],
  width: number,
  isTotal: boolean,
): RenderElement {
  return (
    <Box flexDirection="column" width={width}>
      {lines.map(({ label, amount, note }) => (
        <Box justifyContent="space-between" columnGap={1}>
          <Text wrap="truncate" bold={isTotal} dimColor={amount === undefined}>
            {label}
          </Text>
          <Box flexShrink={0} columnGap={1}>
            <Text color="warning">{note ?? ''}</Text>
            <Text bold={isTotal}>{amount ?? ''}</Text>
          </Box>
        </Box>
      ))}
    </Box>
  )
}

/** The totals come first, so that none is out of sight on a small screen. */
export function drawBreakdown(
  table: Table,
  { totals, accounts, merchants, warnings }: Breakdown,
  columns: number,
): RenderElement {
  const { Box, Text } = table
  const isWide = columns >= TWO_COLUMNS_FROM
  const width = isWide ? Math.floor((Math.min(columns, MAX_COLUMNS) - GAP) / 2) : columns
  const pair = (left: Line[], right: Line[], isTotal: boolean): RenderElement => (
    <Box flexDirection={isWide ? 'row' : 'column'} columnGap={GAP}>
      {[left, right].map(lines => drawLines(table, lines, width, isTotal))}
    </Box>
  )
  const half = Math.ceil(totals.length / 2)
  return (
    <Box flexDirection="column">
      {pair(totals.slice(0, half), totals.slice(half), true)}
      {warnings.map(warning => (
        <Text color="warning">{warning}</Text>
      ))}
      {pair(accounts, merchants, false)}
    </Box>
  )
}
