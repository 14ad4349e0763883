import type { Elements, RenderElement, RenderSurface } from 'claude-code'

import type { Browser, Listing } from '../browser.js'
import { labelOf, noticeOf, summaryOf } from '../labels.js'
import type { Row } from '../tree.js'
import type { Layout } from './layout.js'

export type Table = Elements[RenderSurface]
export type Scene = Layout & {
  listing: Listing
  browser: Browser
  isFocused: boolean
  duel?: RenderElement
}
export type Key = readonly [hotkey: string, label: string, act: () => unknown]

/** The host draws 100,000 characters of a pane, and 1,500 rows must fit. */
const WIDEST_ROW = 60
/** It reads on light and dark alike. */
const MUTED_ORANGE = '#b0705a'

function styleOf(isChanged?: boolean): { color: 'success' } | { dimColor: true } {
  return isChanged ? { color: 'success' } : { dimColor: true }
}

export function drawRow(
  { Button, Text }: Table,
  browser: Browser,
  row: Row,
  columns: number,
): RenderElement {
  const { lines, text, note, mark } = labelOf(row, Math.min(columns, WIDEST_ROW))
  const label = [
    <Text color="subtle">{lines}</Text>,
    <Text {...styleOf(row.isChanged)}>{text + mark}</Text>,
  ]
  if (row.kind === 'file') return <Text>{label}</Text>
  return (
    <Button key={row.path} plain onPress={() => browser.toggle(row.path)}>
      {label}
      {note !== '' && <Text color="claude">{note}</Text>}
    </Button>
  )
}

export function keysOf(browser: Browser): Key[] {
  return [
    ['r', 'refresh', browser.refresh],
    ['c', 'collapse', browser.collapse],
    ['u', 'up', browser.up],
    ['h', 'home', browser.home],
  ]
}

export function drawKey({ Button }: Table, [hotkey, label, act]: Key): RenderElement {
  return (
    <Button
      key={`key-${hotkey}`}
      plain
      dimColor
      hotkey={hotkey}
      label={label}
      onPress={async () => act()}
    />
  )
}

/** What is wrong with the tree, or else how many files changed. */
export function drawSummary({ Text }: Table, listing: Listing): RenderElement {
  const notice = noticeOf(listing)
  if (notice)
    return (
      <Text color="warning" wrap="truncate">
        {notice}
      </Text>
    )
  const hasChanges = listing.changes > 0
  return (
    <Text {...styleOf(hasChanges)} wrap="truncate">
      {(hasChanges ? '● ' : '') + summaryOf(listing)}
    </Text>
  )
}

export function drawFrame(
  { Box }: Table,
  border: Layout['border'],
  children: (RenderElement | false)[],
): RenderElement {
  const frame = border !== 'none' && {
    borderStyle: 'round',
    borderColor: MUTED_ORANGE,
    paddingX: 1,
  }
  return (
    <Box flexDirection="column" flexGrow={1} marginLeft={border === 'over' ? -1 : 0} {...frame}>
      {children}
    </Box>
  )
}
