import { messageOf } from '@modyard/kit'

import { type Account, accountsOf, doubtsOn, fundFillOf, typeFaultsOf } from './accounts.js'
import { type Row, textOf } from './cells.js'
import { accountsQuery, columnsQuery, spendingQuery } from './queries.js'
import { isCurrencyCode, type Settings } from './settings.js'
import { type Spending, spendingOf } from './spending.js'

/** A figure is absent when its source is not set up, or has a fault. */
export type Reading = {
  accounts?: Account[]
  accountDoubts?: string[]
  spending?: Spending
  fundFill?: number
  faults: string[]
}

export function warningsOf({ faults, accountDoubts = [], spending }: Reading): string[] {
  return [...faults, ...accountDoubts, ...(spending?.doubts ?? [])]
}

export type Query = (file: string, sql: string) => Promise<Row[]>

/** `balance`, or `balance_sgd`: the one in the user's currency, else the plain one, else the only one. */
function moneyColumn(columns: Row[], plain: string, currency: string): string {
  const names = columns.map(column => textOf(column.name).toLowerCase())
  const suffixed = names.filter(
    name => name.startsWith(`${plain}_`) && isCurrencyCode(name.slice(plain.length + 1)),
  )
  const own = `${plain}_${currency.toLowerCase()}`
  if (suffixed.includes(own)) return own
  const [only = plain, other] = names.includes(plain) ? [] : suffixed
  if (only === plain || (!other && !isCurrencyCode(currency))) return only
  throw new Error(
    `the column is ${suffixed.join(' or ')}: set the option currency to ${only.slice(-3).toUpperCase()}`,
  )
}

export async function takeReading(
  query: Query,
  settings: Settings,
  today: string,
): Promise<Reading> {
  const reading: Reading = { faults: [] }
  const { networthDb, financeDb, currency } = settings
  async function columnIn(file: string, table: string, plain: string): Promise<string> {
    return moneyColumn(await query(file, columnsQuery(table)), plain, currency)
  }
  async function readAccounts(): Promise<void> {
    const sql =
      settings.accountsQuery || accountsQuery(await columnIn(networthDb, 'balances', 'balance'))
    const rows = await query(networthDb, sql)
    reading.accounts = accountsOf(rows, settings, today)
    reading.accountDoubts = [...doubtsOn(reading.accounts, rows), ...typeFaultsOf(rows, settings)]
    if (settings.efAccount && settings.efTarget > 0)
      reading.fundFill = fundFillOf(reading.accounts, settings)
  }
  async function readSpending(): Promise<void> {
    const sql =
      settings.spendingQuery || spendingQuery(await columnIn(financeDb, 'transactions', 'amount'))
    const rows = await query(financeDb, sql.replaceAll(/:month\b/g, `'${today.slice(0, 7)}'`))
    reading.spending = spendingOf(rows, today, !settings.spendingQuery)
  }
  const reads = await Promise.allSettled([
    ...(settings.networthDb ? [readAccounts()] : []),
    ...(settings.financeDb ? [readSpending()] : []),
  ])
  const faults = reads.flatMap(read => (read.status === 'rejected' ? [messageOf(read.reason)] : []))
  return { ...reading, faults: [...new Set(faults)] }
}
