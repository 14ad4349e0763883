import type { Host, Subcommands } from '@modyard/kit'
import type { CommandRunInput } from 'claude-code'

import type { Display } from './display.js'
import { rowsOf } from './pane.js'
import { warningsOf } from './reading.js'
import { problemsOf, type Settings } from './settings.js'
import { breakdownOf } from './summary.js'

/** A small terminal spares a pane this many rows, so a longer one takes the whole window there. */
const SMALL_ROWS = 6
const SMALL_COLUMNS = 100

const OFF = 'Off. /money on turns it on.'
const HIDDEN = 'Hidden, in every session. /money show brings it back.'
const NOT_SET_UP = 'Not set up: set the option networthDb or financeDb in /config.'

/** No reply holds a figure, since replies are kept in the transcript. */
export async function statusOf(display: Display, settings: Settings): Promise<string> {
  const isSetUp = Boolean(settings.networthDb || settings.financeDb)
  const reading = await display.refresh()
  if (!reading) return OFF
  if (!isSetUp) return NOT_SET_UP
  if (!display.shown()) return HIDDEN
  const faults = warningsOf(reading)
  const status =
    faults.length > 0
      ? `Not all was read: ${faults.join('; ')}`
      : 'On. The files were read just now.'
  return [status, ...problemsOf(settings)].join('\n')
}

export function commandsFor($: Host, display: Display, settings: Settings): Subcommands {
  const refresh = (): Promise<string> => statusOf(display, settings)

  async function showBreakdown(_: string, e: CommandRunInput): Promise<string> {
    const status = await refresh()
    const reading = display.shown()
    if (!reading || status === NOT_SET_UP) return status
    const breakdown = breakdownOf(reading, settings.currency)
    const rows = rowsOf(breakdown)
    const isCramped = e.presentation.columns < SMALL_COLUMNS && rows > SMALL_ROWS
    const pane = {
      id: 'money-band',
      title: 'Money',
      rows,
      ...(isCramped && { placement: 'full' as const }),
    }
    const isDrawn = (await $.session.surfaces()).length > 0
    if (isDrawn && (await $.ui.open({ ...pane, focus: true, closeOnEscape: true })).isPlaced)
      return `${status}\nIn the pane, ↑ and ↓ scroll, and Esc closes.`
    const { totals, accounts, merchants } = breakdown
    const lines = [...totals, ...accounts, ...merchants].map(({ label, amount, note }) =>
      [label, amount, note].filter(Boolean).join('  '),
    )
    $.ui.log(lines.join('\n'))
    return `${status}\nWith no pane here, the breakdown went to the session's log lines.`
  }

  return {
    '': { does: 'draw the breakdown', run: showBreakdown },
    refresh: { does: 'read the databases now', run: refresh },
    hide: {
      does: 'hide every figure, for screen sharing',
      run: () => display.setHidden(true).then(() => HIDDEN),
    },
    show: { does: 'show them again', run: () => display.setHidden(false).then(refresh) },
  }
}
