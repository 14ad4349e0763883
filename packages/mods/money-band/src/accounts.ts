import { amountOf, dayIn, flagOf, isOfEarlierYear, needColumns, type Row, textOf } from './cells.js'
import type { Settings } from './settings.js'

export type Group = 'liquid' | 'pension' | 'other' | 'debt'

/** A debt's `balance` is what is owed. An account with no balance yet has none. */
export type Account = {
  name: string
  group: Group
  balance?: number
  ageDays: number
  doubt?: string
}

/** How many debts are written with each sign. */
type Signs = { positive: number; negative: number }

const DAY_MS = 86_400_000
const DEBT_WORD =
  /\b(?:card|credit|loan|mortgage|debt|liabilit(?:y|ie)|overdraft|margin|heloc|payable|owed|borrow\w*|visa|mastercard|amex)\b/
/** Types that belie an `is_liability` of 0, which is often a column's default. A loan may be one that was given. */
const DEBT_TYPE =
  /^ (?:credit|card|debt) $| (?:credit ?card|line of credit|mortgage|heloc|liabilit(?:y|ie)) $/
/** What is not liquid for being an `investment` too. */
const PROPERTY = / (?:propert(?:y|ie)|real estate|land|private equity) /
/** The debts that are never in credit. */
const LOAN_WORD = / (?:loan|mortgage) /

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
  const own = wordsOf(textOf(row.type))
  const isOneOf = (types: string[]): boolean => types.some(type => own.includes(wordsOf(type)))
  const liquid = liquidTypes.filter(type => !PROPERTY.test(own) || PROPERTY.test(wordsOf(type)))
  const isDebt = flagOf(row, 'is_liability')
  if (isDebt) return 'debt'
  const group = isOneOf(pensionTypes) ? 'pension' : isOneOf(liquid) ? 'liquid' : 'other'
  const mayBeDebt =
    group === 'other' || DEBT_WORD.test(wordsOf(`${textOf(row.type)} ${textOf(row.name)}`))
  if (isDebt === undefined && mayBeDebt)
    throw new Error(`is_liability of "${textOf(row.name)}" is empty: write 1 or 0`)
  return group
}

/** The sum of an account's balances. A query of the user's own gives only the latest. */
function historyOf(row: Row): number {
  return Number(row.history ?? amountOf(row.balance) ?? 0)
}

/**
 * A debt may be written with either sign. The account's earlier balances show which, or else the
 * other debts do. Throws where neither does.
 */
function owedOn(row: Row, balance: number, debts: Signs): Pick<Account, 'balance' | 'doubt'> {
  const isLoan = LOAN_WORD.test(wordsOf(`${textOf(row.type)} ${textOf(row.name)}`))
  const history = historyOf(row)
  const earlier = Math.round((history - balance) * 100)
  const owed = { balance: Math.abs(balance) }
  if (balance === 0 || earlier * balance > 0 || (isLoan && earlier === 0)) return owed
  // A query of the user's own gives debts as positive.
  const isCredit = row.history === undefined ? balance < 0 : history * balance <= 0
  if (isCredit && !isLoan)
    return { balance: -owed.balance, doubt: 'is in credit, as its sign is not that of a debt' }
  // The counts include this account.
  const isUsual =
    balance > 0
      ? row.history === undefined || debts.positive > 1 || debts.negative === 0
      : debts.negative > 1 && debts.positive === 0
  if (isUsual && !isCredit) return owed
  const mend =
    earlier === 0
      ? 'write what is owed as positive, or add an earlier balance that was owed'
      : 'give all that it owed one sign'
  throw new Error(
    `"${textOf(row.name)}" may be owed or in credit, by its sign on ${dayIn(row.date)}: ${mend}`,
  )
}

function accountOf(row: Row, settings: Settings, today: string, debts: Signs): Account {
  const name = textOf(row.name)
  const group = groupOf(row, settings)
  if (row.balance === null)
    return { name, group, ageDays: 0, doubt: 'is left out, as it has no balance' }
  const day = dayIn(row.date)
  const oddDates = typeof row.odd_dates === 'string' ? row.odd_dates.split('|') : []
  // One that cannot be read matters only if it could be the latest.
  if (!day || !oddDates.every(date => isOfEarlierYear(date, day))) {
    throw new Error(`a date of "${name}" is not written as YYYY-MM-DD`)
  }
  const balance = amountOf(row.balance)
  if (balance === undefined) throw new Error(`the balance of "${name}" is not a plain number`)
  const ageDays = (Date.parse(today) - Date.parse(day)) / DAY_MS
  // A slip such as 2072 would be the latest for good. Another time zone may be a day ahead.
  if (ageDays < -1) throw new Error(`a date of "${name}" is in the future: ${day}`)
  if (Number(row.sharers) > 1) throw new Error(`the id of "${name}" is in accounts twice: keep one`)
  if (group === 'debt') return { name, group, ageDays, ...owedOn(row, balance, debts) }
  const isInDoubt = balance > 0 && DEBT_TYPE.test(wordsOf(textOf(row.type)))
  return {
    name,
    group,
    balance,
    ageDays,
    doubt: isInDoubt ? 'is counted as an asset, though its type is that of a debt' : undefined,
  }
}

export function accountsOf(rows: Row[], settings: Settings, today: string): Account[] {
  needColumns(rows, 'accountsQuery', ['name', 'type', 'is_liability', 'balance', 'date'])
  // A blank line of an imported sheet is no account.
  const active = rows.filter(
    row => (textOf(row.name) || row.balance !== null) && flagOf(row, 'active') !== false,
  )
  const sums = active.filter(row => flagOf(row, 'is_liability')).map(historyOf)
  const debts = {
    positive: sums.filter(sum => sum > 0).length,
    negative: sums.filter(sum => sum < 0).length,
  }
  const accounts = active.map(row => accountOf(row, settings, today, debts))
  if (totalOf(accounts) === undefined) throw new Error('no active account has a balance')
  return accounts
}

/** Why net worth may be wrong. No figure is in these. */
export function doubtsOn(accounts: Account[], rows: Row[]): string[] {
  return [
    ...accounts.flatMap(({ name, doubt }) => (doubt ? `"${name}" ${doubt}` : [])),
    ...rows
      .filter(({ stray }) => (stray ?? null) !== null)
      .slice(0, 1)
      .map(
        ({ stray }) =>
          `a balance is left out, as no account has the id "${textOf(stray).slice(0, 20)}"`,
      ),
  ]
}

/** A list with no commas is one type, which then fits no account. */
export function typeFaultsOf(rows: Row[], settings: Settings): string[] {
  const held = rows.map(row => wordsOf(textOf(row.type)))
  return (['liquidTypes', 'pensionTypes'] as const).flatMap(option =>
    settings[option].flatMap(type => {
      const words = wordsOf(type).trim().split(' ')
      const isList =
        !held.some(own => own.includes(wordsOf(type))) &&
        words.some(word => held.includes(` ${word} `) && !isListed(word, settings))
      return isList
        ? `${option} has "${type}", which fits no account: put commas between types, as in "cash, bank"`
        : []
    }),
  )
}

function isListed(word: string, { liquidTypes, pensionTypes }: Settings): boolean {
  return [...liquidTypes, ...pensionTypes].some(type => wordsOf(type) === ` ${word} `)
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
