import { keepEnd, keepStart, oneLine, widthOf } from '@modyard/kit'

import type { Listing } from './browser.js'
import type { Row } from './tree.js'

const SIGNS = { file: '', closed: '▸ ', open: '▾ ', unreadable: '▾ ' }
const LEAST_NAME = 10

export type Label = { lines: string; text: string; note: string; mark: string }

function noteOf(row: Row): string {
  return row.kind === 'unreadable' ? ' (unreadable)' : row.isHere ? ' here' : ''
}

/** A row's tree lines, its text and what follows it. The lines give way before the name does. */
export function labelOf(row: Row, columns: number): Label {
  const mark = row.isChanged && row.kind === 'file' ? ' ●' : ''
  const note = noteOf(row)
  const name = oneLine(row.name)
  const room = columns - mark.length - note.length - SIGNS[row.kind].length
  const lines = keepEnd(row.lines, Math.max(0, room - LEAST_NAME))
  return { lines, text: SIGNS[row.kind] + keepStart(name, room - widthOf(lines)), note, mark }
}

export function noticeOf({ fault, isCut }: Listing): string | undefined {
  return isCut ? 'Stopped at 1,500 rows' : fault && `Cannot be read: ${fault}`
}

/** Such as `1 changed · 1 up from relay`. */
export function summaryOf({ changes, stepsUp, hereName }: Listing): string {
  const count = changes === 0 ? 'No changes' : `${changes} changed`
  return stepsUp === 0 ? count : `${count} · ${stepsUp} up from ${oneLine(hereName)}`
}

/** The tree as text, which a screen reader may read: it has indents, and marks on folders too. */
export function textOf(listing: Listing, columns: number): string {
  const rows = listing.rows.map(row => {
    const indent = '  '.repeat(row.depth + Number(row.kind === 'file'))
    const { lines, text, note } = labelOf({ ...row, lines: indent }, columns)
    return `${lines}${text}${note}${row.isChanged ? ' ●' : ''}`
  })
  return [oneLine(listing.title), rows, noticeOf(listing) ?? [], summaryOf(listing)]
    .flat()
    .join('\n')
}
