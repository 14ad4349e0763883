import { type Host, type Stored, undeclaredOption } from '@modyard/kit'

/** `rate` is the units of it that one US dollar buys. */
export type Currency = { code: string; rate: number }

/** A second currency, or none, or what is wrong with the one that was typed. */
export type Choice = { currency?: Currency; problem?: string }

/** What `/usage-band currency` chose. `null` leaves it to the option. */
export type Override = Currency | 'off' | null

function rateOf(typed: unknown): number | undefined {
  const text = String(typed).trim()
  // 1,300 is 1300 to some and 1.3 to others.
  const isPlain = /^\d*[.,]?\d+$/.test(text) && !/^[1-9]\d{0,2},\d{3}$/.test(text)
  const rate = Number(text.replace(',', '.'))
  return isPlain && rate > 0 ? rate : undefined
}

/** Reads `EUR 0.92`, `eur=0,92` or `0.92 EUR`. A code alone takes `otherRate`. */
export function parseCurrency(typed: string, otherRate?: unknown): Choice {
  if (/^\s*(?:off|none|hide|usd)?\s*$/i.test(typed)) return {}
  const [, before = '', letters, after = ''] = /^(\P{L}*)([a-z]{3})(\P{L}*)$/iu.exec(typed) ?? []
  if (!letters) return { problem: `"${typed}" is no currency code and rate, such as "EUR 0.92".` }
  const code = letters.toUpperCase()
  const figure = `${before} ${after}`.replace(/^[\s=:@,]+|[\s=:@]+$/g, '')
  const rate = rateOf(figure || otherRate)
  if (rate) return { currency: { code, rate } }
  const example = `a plain number, as in "${code} 1.3" or "${code} 1300"`
  return { problem: `${code} needs the rate that one US dollar buys, as ${example}.` }
}

export async function currencyOfOption($: Host, typed: string): Promise<Choice> {
  const alone = parseCurrency(typed)
  const { currency, problem } = alone.problem
    ? parseCurrency(typed, await undeclaredOption($, 'usage-band', 'rate'))
    : alone
  return problem ? { problem: `In the option currency, ${problem}` } : { currency }
}

export async function currencyInForce(option: Choice, override: Stored<Override>): Promise<Choice> {
  const chosen = await override.read()
  if (chosen === null) return option
  return chosen === 'off' ? {} : { currency: chosen }
}
