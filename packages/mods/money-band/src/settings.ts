import { messageOf } from '@modyard/kit'
import { sshArgv } from '@modyard/ssh'
import type { PluginOptions } from 'claude-code'

export type Settings = {
  host: string
  networthDb: string
  financeDb: string
  efAccount: string
  efTarget: number
  currency: string
  liquidTypes: string[]
  pensionTypes: string[]
  /** Each is empty for the default schema. */
  accountsQuery: string
  spendingQuery: string
}

export function settingsOf(options: PluginOptions): Settings {
  const text = (name: keyof Settings): string => String(options[name] ?? '').trim()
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
    efTarget: Number(text('efTarget')),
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
  if (efAccount && !(efTarget > 0))
    problems.push('Set the option efTarget to the full fund, such as 20000.')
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
