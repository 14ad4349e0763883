import { oneLine } from '@modyard/kit'
import type { RenderElement } from 'claude-code'

import { COLUMNS } from '../duel/clips.js'
import {
  drawFrame,
  drawKey,
  drawRow,
  drawSummary,
  type Key,
  keysOf,
  type Scene,
  type Table,
} from './parts.js'

const NARROWEST_COLUMN = 24
const WIDEST_COLUMN = 32
/** In a narrower strip the keys that turn pages leave the root's name no room. */
const TITLE_FROM_COLUMNS = 100

/** One page of the rows, in columns that read like a newspaper's. */
export function pageOf<Row>(
  rows: Row[],
  page: number,
  height: number,
  width: number,
): { at: number; count: number; columns: Row[][] } {
  const size = height * Math.max(1, Math.floor(width / NARROWEST_COLUMN))
  const count = Math.max(1, Math.ceil(rows.length / size))
  const at = Math.min(page, count - 1)
  const shown = rows.slice(at * size, (at + 1) * size)
  const columns = Array.from({ length: Math.ceil(shown.length / height) }, (_, column) =>
    shown.slice(column * height, (column + 1) * height),
  )
  return { at, count, columns }
}

/** The pane above the prompt, which is wide and must be short. */
export function drawStrip(table: Table, scene: Scene, height: number): RenderElement {
  const { Box, Text } = table
  const { listing, browser, duel } = scene
  const width = scene.columns - (duel ? COLUMNS : 0)
  const { at, count, columns } = pageOf(listing.rows, browser.page, height, width)
  const columnWidth =
    columns.length > 1 ? Math.min(WIDEST_COLUMN, Math.floor(width / columns.length)) : width

  const turn = (by: number) => (): void => browser.turnTo((at + by + count) % count)
  const next: Key = ['n', `next ${at + 1}/${count}`, turn(1)]
  const back: Key = ['p', 'back', turn(-1)]
  const keys = [...(count > 1 ? [back, next] : []), ...keysOf(browser)]

  return drawFrame(table, scene.border, [
    <Box justifyContent="space-between">
      <Box>
        {columns.map(rows => (
          <Box flexDirection="column" width={columnWidth}>
            {rows.map(row => drawRow(table, browser, row, columnWidth - 1))}
          </Box>
        ))}
      </Box>
      {duel}
    </Box>,
    <Box columnGap={2}>
      <Box flexGrow={1}>{drawSummary(table, listing)}</Box>
      {(count === 1 || scene.columns >= TITLE_FROM_COLUMNS) && (
        <Text dimColor wrap="truncate-start">
          {oneLine(listing.title)}
        </Text>
      )}
      <Box columnGap={2} flexShrink={0}>
        {keys.map(key => drawKey(table, key))}
      </Box>
    </Box>,
  ])
}
