import { amountOf, dayIn, flagOf, isOfEarlierYear, needColumns, type Row, textOf } from './cells.js'
import type { Settings } from './settings.js'

export type Group = 'liquid' | 'pension' | 'other' | 'debt'

/** A debt's `balance` is what is owed. An account with no balance yet has none. */
export type Account = { name: string; group: Group; balance?: number; ageDays: number }

const DAY_MS = 86_400_000
const DEBT_TYPES = ['card', 'credit', 'loan', 'mortgage', 'debt', 'liability']

/** With a space on each side of each word, so that `cpf_oa` has `cpf`, and `Roth 401(k)` has `401k`. */
function wordsOf(type: string): string {
  const words =
    type
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=\d)[ (-]+(?=[a-z]\b)/g, '')
      .match(/[\p{L}\p{M}\d]+/gu) ?? []
  return ` ${words.map(word => word.replace(/(?<=...)s$/, '')).join(' ')} `
}

function groupOf(row: Row, { liquidTypes, pensionTypes }: Settings): Group {
  const isOneOf = (types: string[]): boolean =>
    types.some(type => wordsOf(textOf(row.type)).includes(wordsOf(type)))
  const isDebt = flagOf(row, 'is_liability')
  if (isDebt) return 'debt'
  if (isDebt === undefined && isOneOf(DEBT_TYPES))
    throw new Error(`is_liability of "${textOf(row.name)}" is empty: write 1 or 0`)
  if (isOneOf(pensionTypes)) return 'pension'
  return isOneOf(liquidTypes) ? 'liquid' : 'other'
}

function accountOf(row: Row, settings: Settings, today: string): Account {
  const name = textOf(row.name)
  const group = groupOf(row, settings)
  if (row.balance === null) return { name, group, ageDays: 0 }
  const day = dayIn(row.date)
  const oddDates = typeof row.odd_dates === 'string' ? row.odd_dates.split('|') : []
  // One that cannot be read matters only if it could be the latest.
  if (!day || !oddDates.every(date => isOfEarlierYear(date, day))) {
    throw new Error(`a date of "${name}" is not written as YYYY-MM-DD`)
  }
  const balance = amountOf(row.balance)
  if (balance === undefined) throw new Error(`the balance of "${name}" is not a plain number`)
  const isOwedAsNegative = group === 'debt' && Number(row.history) < 0
  const ageDays = (Date.parse(today) - Date.parse(day)) / DAY_MS
  // A slip such as 2072 would be the latest for good. Another time zone may be a day ahead.
  if (ageDays < -1) throw new Error(`a date of "${name}" is in the future: ${day}`)
  return { name, group, balance: isOwedAsNegative ? -balance : balance, ageDays }
}

export function accountsOf(rows: Row[], settings: Settings, today: string): Account[] {
  needColumns(rows, 'accountsQuery', ['name', 'type', 'is_liability', 'balance', 'date'])
  const accounts = rows
    // A blank line of an imported sheet is no account.
    .filter(row => (textOf(row.name) || row.balance !== null) && flagOf(row, 'active') !== false)
    .map(row => accountOf(row, settings, today))
  if (totalOf(accounts) === undefined) throw new Error('no active account has a balance')
  return accounts
}

/** `undefined` when none of the accounts has a balance. */
export function totalOf(accounts: Account[]): number | undefined {
  const balances = accounts.flatMap(account => account.balance ?? [])
  return balances.length > 0 ? balances.reduce((sum, balance) => sum + balance) : undefined
}

export function netWorthOf(accounts: Account[]): number {
  return accounts.reduce(
    (sum, { group, balance = 0 }) => sum + (group === 'debt' ? -balance : balance),
    0,
  )
}

/** The emergency fund's fill in whole percent, rounded down so that 100 means full. */
export function fundFillOf(accounts: Account[], { efAccount, efTarget }: Settings): number {
  const plain = (name: string): string =>
    name.normalize().toLowerCase().replace(/['’]/g, '').replace(/\s+/g, ' ')
  const like = accounts.filter(
    ({ name, group }) => group !== 'debt' && plain(name).includes(plain(efAccount)),
  )
  const exact = like.filter(({ name }) => plain(name) === plain(efAccount))
  if (exact.length === 0 && like.length > 1) {
    throw new Error(
      `efAccount fits "${like[0]?.name}" and "${like[1]?.name}": write more of one name`,
    )
  }
  const balance = totalOf(exact.length > 0 ? exact : like)
  if (balance === undefined) throw new Error(`no active account "${efAccount}" has a balance`)
  return Math.floor((balance * 100) / efTarget + 1e-9)
}
