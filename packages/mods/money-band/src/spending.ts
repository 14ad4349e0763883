import { counted } from '@modyard/kit'

import { amountOf, dayIn, isOfEarlierYear, needColumns, type Row, textOf } from './cells.js'

export type Spending = {
  total: number
  merchants: [name: string, amount: number][]
  refunds: number
  /** Why the total may be wrong. No figure is in these. */
  doubts: string[]
}

const SPENT = /^(?:spend(?:ing)?|spent|expenses?|debit|dr|out(?:flow|going)?|purchase|withdrawal)$/i
const NOT_SPENT =
  /^(?:income|in(?:flow|coming)?|credit|cr|deposit|salary|interest|refund|transfer.*|internal|savings?|invest(?:ment)?|ignored?|excluded?)$/i

/**
 * What a row of the default schema adds to spending. One against its ledger's usual sign may be a
 * refund, or a payment from a bank that writes them so. It counts only if it says that it is a
 * refund, or undoes a payment.
 */
function spentIn(row: Row, amount: number): number | undefined {
  const spent = Number(row.lean) < 0 ? -amount : amount
  const isRefund = row.has_twin || /refund|return|reversal/i.test(textOf(row.merchant))
  return spent >= 0 || isRefund ? spent : undefined
}

function placeOf(merchant: string, date?: unknown): string {
  const day = dayIn(date)
  return `"${merchant}"${day ? ` on ${day}` : ''}`
}

export function spendingOf(rows: Row[], today: string, isDefaultSchema: boolean): Spending {
  needColumns(rows, 'spendingQuery', ['merchant', 'amount'])
  const byMerchant = new Map<string, number>()
  const doubts = new Map<string, [count: number, first: string]>()
  let refunds = 0
  for (const row of rows) {
    if (!textOf(row.merchant) && !textOf(row.amount)) continue
    const name = textOf(row.merchant) || 'unnamed'
    function doubt(what: string): void {
      const [count, first] = doubts.get(what) ?? [0, placeOf(name, row.date)]
      doubts.set(what, [count + 1, first])
    }
    if (isDefaultSchema) {
      const [flow, day] = [textOf(row.flow), dayIn(row.date)]
      const isOtherMonth = day
        ? !day.startsWith(today.slice(0, 7))
        : isOfEarlierYear(textOf(row.date), today)
      if (isOtherMonth || NOT_SPENT.test(flow)) continue
      if (!day || !SPENT.test(flow)) {
        doubt(
          day
            ? 'left out, as the flow is not spend, income or transfer'
            : 'left out, as the date is not YYYY-MM-DD',
        )
        continue
      }
    }
    const amount = amountOf(row.amount)
    if (amount === undefined) {
      doubt('left out, as the amount is not a plain number')
      continue
    }
    const spent = isDefaultSchema ? spentIn(row, amount) : amount
    if (spent === undefined) {
      doubt(
        `left out, as the sign is not that of the rest: turn a payment's, or write "refund" in the merchant`,
      )
      continue
    }
    if (spent < 0) refunds++
    byMerchant.set(name, (byMerchant.get(name) ?? 0) + spent)
  }
  const merchants = [...byMerchant].toSorted((a, b) => b[1] - a[1])
  const total = merchants.reduce((sum, [, amount]) => sum + amount, 0)
  if (total < -0.005 && doubts.size === 0)
    doubts.set('counted as refunded, which is more than was spent', [
      refunds,
      placeOf(merchants.at(-1)?.[0] ?? ''),
    ])
  return {
    total,
    merchants,
    refunds,
    doubts: [...doubts].map(
      ([what, [count, first]]) => `${counted(count, 'row')} ${what} (${first})`,
    ),
  }
}
