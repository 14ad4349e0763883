import { messageOf } from '@modyard/kit'
import { sshArgv } from '@modyard/ssh'

export type Settings = {
  host: string
  networthDb: string
  financeDb: string
  efAccount: string
  /** `NaN` where it is no amount. */
  efTarget: number
  currency: string
  liquidTypes: string[]
  pensionTypes: string[]
  /** Each is empty for the default schema. */
  accountsQuery: string
  spendingQuery: string
}

/** Reads `20000`, `20,000`, `20k` and `$20 000`. `20.000` has two meanings, and is none. */
function targetOf(typed: string): number {
  const plain = typed.replace(/(?<=\d)[,_'\s](?=\d{3}(?!\d))/g, '')
  const [, figure, thousands] =
    /^(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3})? ?(\d+(?:\.\d\d?)?)([kK])?(?: ?(?:\p{Sc}|[A-Z]{3}))?$/u.exec(
      plain,
    ) ?? []
  return Number(figure) * (thousands ? 1000 : 1)
}

export function settingsOf(options: Record<string, unknown>): Settings {
  const text = (name: keyof Settings): string => [options[name]].join().trim()
  const path = (name: keyof Settings): string =>
    text(name)
      .replace(/^(["'])(.*)\1$/, '$2')
      .replace(/^(?:\$HOME|\$\{HOME\}|%USERPROFILE%)(?=[/\\])/i, '~')
  const list = (name: keyof Settings): string[] =>
    text(name)
      .toLowerCase()
      .split(/\s*[,;]\s*/)
      .filter(Boolean)
  return {
    host: text('host'),
    networthDb: path('networthDb'),
    financeDb: path('financeDb'),
    efAccount: text('efAccount'),
    efTarget: Number(options.efFull) || targetOf(text('efTarget') || '0'),
    currency: text('currency'),
    liquidTypes: list('liquidTypes'),
    pensionTypes: list('pensionTypes'),
    accountsQuery: text('accountsQuery'),
    spendingQuery: text('spendingQuery'),
  }
}

export function isCurrencyCode(text: string): boolean {
  return Intl.supportedValuesOf('currency').includes(text.toUpperCase())
}

/** What is wrong with the options, each with a right example. */
export function problemsOf(settings: Settings): string[] {
  const { host, efAccount, efTarget, currency, networthDb } = settings
  const problems: string[] = []
  try {
    if (host) sshArgv(host)
  } catch (error) {
    problems.push(`The option host: ${messageOf(error)}`)
  }
  if (Number.isNaN(efTarget) || (efAccount && efTarget <= 0))
    problems.push(
      'Set "Emergency fund target" in /config, or the option efTarget, to the full fund, such as 20000.',
    )
  if (efTarget > 0 && !efAccount)
    problems.push("Set the option efAccount to the fund's account, such as Savings.")
  if (efAccount && !networthDb)
    problems.push('The fund needs the option networthDb, such as ~/money.db.')
  if (currency.length > 4 || (/^[A-Z]{3}$/.test(currency) && !isCurrencyCode(currency))) {
    problems.push(
      `The option currency is "${currency}". Write a code such as SGD, or a sign such as S$.`,
    )
  }
  return problems
}
