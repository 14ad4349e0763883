import { counted, type Part } from '@modyard/kit'

import { type Account, type Group, netWorthOf, totalOf } from './accounts.js'
import { type Reading, warningsOf } from './reading.js'

export const OLD_DAYS = 7
const SEE_PANE = 'see /money'
const TOP_MERCHANTS = 5

const GROUPS: { group: Group; heading: string; priority?: number }[] = [
  { group: 'liquid', heading: 'Liquid', priority: 50 },
  { group: 'pension', heading: 'Pension', priority: 20 },
  { group: 'other', heading: 'Other assets' },
  { group: 'debt', heading: 'Debt', priority: 30 },
]

/** Intl writes `CA$` and `A$`, but has no such sign for these. */
const SIGNS: Record<string, string> = { SGD: 'S$' }

export function money(amount: number, typed: string, digits: 0 | 2): string {
  const currency = SIGNS[typed.toUpperCase()] ?? typed
  const isCode = /^[a-z]{3}$/i.test(currency)
  const format = new Intl.NumberFormat('en-US', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: 'negative',
    ...(isCode && { style: 'currency', currency }),
  })
  return format.format(amount).replace(/\d/, digit => (isCode ? digit : currency + digit))
}

function ageOf(accounts: Account[]): string {
  const days = accounts.reduce((oldest, account) => Math.max(oldest, account.ageDays), 0)
  return days >= OLD_DAYS ? `${days}d old` : ''
}

export function bandOf(
  { accounts = [], accountDoubts, spending, faults }: Reading,
  currency: string,
): Part[] {
  function figure(label: string, amount: number | undefined, priority: number, note = ''): Part[] {
    if (amount === undefined) return []
    const text = [
      { text: `${label} `, isDim: true },
      { text: money(amount, currency, 0) },
      { text: note && ` (${note})`, color: 'warning' as const },
    ]
    return [{ text, priority }]
  }
  const groups = GROUPS.flatMap(({ group, priority }) =>
    priority ? figure(group, totalOf(accounts.filter(each => each.group === group)), priority) : [],
  )
  const [fault] = faults
  return [
    ...figure(
      'net',
      accounts.length > 0 ? netWorthOf(accounts) : undefined,
      70,
      accountDoubts?.length ? SEE_PANE : ageOf(accounts),
    ),
    ...groups,
    ...figure(
      'spent',
      spending?.merchants.length ? spending.total : undefined,
      60,
      spending?.doubts.length ? SEE_PANE : '',
    ),
    ...(fault
      ? [{ text: `money: ${fault}`, color: 'warning' as const, priority: 80, shrinksTo: 36 }]
      : []),
  ]
}

/** A line with no amount is a heading. */
export type Line = { label: string; amount?: string; note?: string }
export type Breakdown = { totals: Line[]; accounts: Line[]; merchants: Line[]; warnings: string[] }

export function breakdownOf(reading: Reading, currency: string): Breakdown {
  const { accounts = [], spending, fundFill } = reading
  const exact = (amount: number | undefined): string =>
    amount === undefined ? 'no balance' : money(amount, currency, 2)
  const groups = GROUPS.map(({ group, heading }) => ({
    heading,
    members: accounts.filter(account => account.group === group),
  })).filter(({ members }) => members.length > 0)
  const top = spending?.merchants.slice(0, TOP_MERCHANTS) ?? []
  const headed = (label: string, lines: Line[]): Line[] =>
    lines.length > 0 ? [{ label }, ...lines] : []
  return {
    totals: [
      accounts.length > 0 && { label: 'Net worth', amount: exact(netWorthOf(accounts)) },
      ...groups.map(({ heading, members }) => ({
        label: heading,
        amount: exact(totalOf(members)),
      })),
      spending && {
        label: 'Spent this month',
        amount: top.length > 0 ? exact(spending.total) : 'none recorded',
      },
      fundFill !== undefined && { label: 'Emergency fund', amount: `${fundFill}%` },
    ].filter(line => typeof line === 'object'),
    accounts: headed(
      'Accounts',
      groups
        .flatMap(({ members }) => members)
        .map(account => ({
          label: account.name,
          amount: exact(
            account.balance && (account.group === 'debt' ? -account.balance : account.balance),
          ),
          note: ageOf([account]),
        })),
    ),
    merchants: headed(
      spending?.refunds ? `Spent at, less ${counted(spending.refunds, 'refund')}` : 'Spent at',
      top.map(([label, spent]) => ({ label, amount: exact(spent) })),
    ),
    warnings: warningsOf(reading),
  }
}
