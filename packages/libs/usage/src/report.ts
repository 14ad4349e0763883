import { dollars, modelLabel, tokenCount } from '@modyard/prices'

import type { Reading } from './reading.js'
import { sessionCost } from './spending.js'

export type ReportRow = [label: string, value: string | false | undefined]

export function contextRow({ context: { tokens, window, percent } }: Reading): ReportRow {
  const fill = `${tokenCount(tokens ?? 0)} of ${tokenCount(window)} tokens (${percent}%)`
  return ['Context', tokens !== undefined && fill]
}

/** `also` is the same amount in other words, such as another currency. */
export function costRow(reading: Reading, also = ''): ReportRow {
  const usd = sessionCost(reading)
  if (usd === undefined) {
    return [
      'Session',
      reading.cost?.hasUnknownPrice && 'no cost: Claude Code lacks a price for a model',
    ]
  }
  const basis = reading.isSubscription ? 'API equivalent' : 'estimate'
  return ['Session', `${dollars(usd)}${also}, ${basis}`]
}

/** What is wrong with the prices, each with its mend. */
export function priceNotes({
  model,
  prices,
  speed = 'standard',
  priceProblems,
}: Reading): string[] {
  const notes = priceProblems.map(problem => `In settings.json, ${problem}`)
  if (!prices || prices[speed]) return notes
  if (speed === 'unsure') return [...notes, 'No price is shown, as fast mode may be on or off.']
  if (speed === 'fast') return [...notes, 'No price is shown, as your own leave out fast mode.']
  const mend = 'Add it to modelPricing.overrides in ~/.claude/settings.json.'
  return [...notes, `${modelLabel(model)} has no known price. ${mend}`]
}

/** A command's reply: a headline, the rows that have a value in two columns, then notes. */
export function report(headline: string, rows: ReportRow[], notes: string[] = []): string {
  const known = rows.filter(([, value]) => value)
  const column = Math.max(...known.map(([label]) => label.length))
  const lines = known.map(([label, value]) => `${label.padEnd(column)}  ${value}`)
  return [headline, ...lines, ...notes].join('\n')
}
