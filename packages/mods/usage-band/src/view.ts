import type { Part } from '@modyard/kit'
import { modelLabel } from '@modyard/prices'
import {
  contextPart,
  contextRow,
  costPart,
  costRow,
  inMinutes,
  MINUTE,
  type Reading,
  report,
  type ReportRow,
  sessionCost,
} from '@modyard/usage'

import type { Choice } from './currency.js'
import type { Window } from './pace.js'

/** What the band says beside the host's figures. */
export type Labels = Choice & { plan: string; account?: string }

function converted(reading: Reading, { currency }: Choice): string {
  const usd = sessionCost(reading)
  if (!currency || usd === undefined) return ''
  const amount = usd * currency.rate
  const digits = amount < 0.1 ? { maximumSignificantDigits: 2 } : {}
  return ` (${amount.toLocaleString('en', { style: 'currency', currency: currency.code, ...digits })})`
}

/** Rounded down, so that 100% means used up. */
function used({ percent }: Window): string {
  return percent > 0 && percent < 1 ? '<1%' : `${Math.floor(percent)}%`
}

function windowPart(window: Window, now: number): Part {
  const { short, percent, resetsAt, runsOutAt } = window
  const text = `${short} ${used(window)}`
  if (percent >= 100) {
    const reset = resetsAt === undefined ? '' : `, resets in ${inMinutes(resetsAt - now)}`
    return { text: text + reset, color: 'error', priority: 99 }
  }
  if (runsOutAt !== undefined) {
    return {
      text: `${text}, out in ${inMinutes(runsOutAt - now)}`,
      color: 'warning',
      priority: percent >= 90 ? 96 : 88,
    }
  }
  if (percent >= 90) return { text, color: 'warning', priority: 95 }
  return { text, isDim: true, priority: window.kind === 'seven_day' ? 72 : 78 }
}

export function bandParts(
  reading: Reading,
  windows: readonly Window[],
  labels: Labels,
): (Part | undefined)[] {
  return [
    labels.account ? { text: labels.account, isDim: true, priority: 5 } : undefined,
    labels.plan ? { text: labels.plan, isDim: true, priority: 10 } : undefined,
    { text: modelLabel(reading.model), isDim: true, priority: 20, shrinksTo: 16 },
    ...windows.map(window => windowPart(window, reading.now)),
    contextPart(reading, 74),
    costPart(reading, 68, converted(reading, labels)),
  ]
}

/** How soon time alone can change the band: each minute while there are windows, and at a reset. */
export function nextChangeMs(windows: readonly Window[], now: number): number | undefined {
  const resets = windows.flatMap(({ resetsAt }) => (resetsAt === undefined ? [] : resetsAt - now))
  return resets.length > 0 ? Math.min(MINUTE, ...resets) : undefined
}

function windowRow(window: Window, now: number): ReportRow {
  const { name, resetsAt, runsOutAt } = window
  const facts = [
    `${used(window)} used`,
    resetsAt !== undefined && `resets in ${inMinutes(resetsAt - now)}`,
    runsOutAt !== undefined && `runs out in ${inMinutes(runsOutAt - now)} at this pace`,
  ]
  return [name, facts.filter(Boolean).join(', ')]
}

export function bandStatus(isOn: boolean): string {
  return isOn ? 'The band is on.' : 'The band is off. /usage-band on shows it.'
}

export function currencyStatus({ currency, problem }: Choice): string {
  if (currency)
    return `The cost is also shown in ${currency.code}, at ${currency.rate} to the US dollar.`
  return problem ?? 'No second currency. /usage-band currency EUR 0.92 sets one.'
}

export function details(
  isOn: boolean,
  reading: Reading,
  windows: readonly Window[],
  labels: Labels,
): string {
  const rows: ReportRow[] = [
    ['Account', labels.account],
    ['Plan', labels.plan],
    ['Model', modelLabel(reading.model)],
    ...windows.map(window => windowRow(window, reading.now)),
    contextRow(reading),
    costRow(reading, converted(reading, labels)),
  ]
  return report(bandStatus(isOn), rows, labels.problem ? [labels.problem] : [])
}
