import { keepEnd, oneLine } from '@modyard/kit'
import type { RenderElement } from 'claude-code'

import { summaryOf } from '../labels.js'
import {
  drawFrame,
  drawKey,
  drawRow,
  drawSummary,
  keysOf,
  type Scene,
  type Table,
} from './parts.js'

/** The pane beside the conversation: one list that scrolls, over a footer that stays. */
export function drawSidebar(
  table: Table,
  { listing, browser, border, columns, duel, isFocused }: Scene,
): RenderElement {
  const { Box, Text } = table
  const hint = isFocused ? 'esc: leave' : 'ctrl+x tab: focus'
  // Beside the summary stand its mark and a gap.
  const hasRoom = listing.stepsUp === 0 && summaryOf(listing).length + hint.length + 3 <= columns
  return drawFrame(table, border, [
    <Text dimColor weight="semibold">
      {keepEnd(oneLine(listing.title), columns)}
    </Text>,
    <Box flexDirection="column" overflowY="scroll">
      {listing.rows.map(row => drawRow(table, browser, row, columns))}
    </Box>,
    duel !== undefined && (
      <Box justifyContent="center" marginBottom={1}>
        {duel}
      </Box>
    ),
    <Box justifyContent="space-between">
      {drawSummary(table, listing)}
      {border !== 'none' && hasRoom && !listing.isCut && <Text dimColor>{hint}</Text>}
    </Box>,
    <Box flexWrap="wrap">
      {keysOf(browser).map(key => (
        <Box width={Math.floor(columns / 2)}>{drawKey(table, key)}</Box>
      ))}
    </Box>,
  ])
}
