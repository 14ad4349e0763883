import { modelKey, plainId } from './model.js'
import { FAST_FACTORS, LIST_PRICES, type Price, type Rates } from './table.js'

/** A user's own prices. `problems` names each entry that was left out, with its mend. */
export type Pricing = {
  multiplier: number
  overrides: ReadonlyMap<string, Price>
  problems: readonly string[]
}

type Fields = Partial<Record<string, unknown>>

const ROW_FORM =
  'needs the numbers input, output, cacheRead, cacheWrite5m and cacheWrite1h, in dollars per million tokens'

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function isAmount(value: unknown): value is number {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0
}

function ratesIn(row: Fields): Rates | undefined {
  const { input, output, cacheRead, cacheWrite } = row
  const { cacheWrite5m = cacheWrite, cacheWrite1h = cacheWrite } = row
  const rates = { input, output, cacheRead, cacheWrite5m, cacheWrite1h }
  return Object.values(rates).every(isAmount) ? (rates as Rates) : undefined
}

function priceIn(row: unknown): Price | undefined {
  if (!isFields(row)) return undefined
  const rates = ratesIn(row)
  if (!rates || row.longPrompt === undefined) return rates
  const tier = isFields(row.longPrompt) ? row.longPrompt : {}
  const { abovePromptTokens } = tier
  const long = ratesIn(tier)
  if (!long || !isAmount(abovePromptTokens)) return undefined
  return { ...rates, longPrompt: { ...long, abovePromptTokens } }
}

/** Reads the value of Claude Code's `modelPricing` setting. A bad entry costs only itself. */
export function parsePricing(setting: unknown): Pricing {
  const problems: string[] = []
  function fieldsOf(value: unknown, path: string): Fields {
    if (isFields(value)) return value
    if (value !== undefined && value !== null) problems.push(`${path} must be an object.`)
    return {}
  }

  const { multiplier = 1, overrides: rows } = fieldsOf(setting, 'modelPricing')
  const isMultiplier = isAmount(multiplier) && multiplier > 0 && multiplier <= 10
  if (!isMultiplier) problems.push('modelPricing.multiplier must be a number over 0, at most 10.')

  const overrides = new Map<string, Price>()
  for (const [model, row] of Object.entries(fieldsOf(rows, 'modelPricing.overrides'))) {
    const price = priceIn(row)
    const tier = isFields(row) && ratesIn(row) ? '.longPrompt, besides abovePromptTokens,' : ''
    if (price) overrides.set(plainId(model), price)
    else problems.push(`modelPricing.overrides[${JSON.stringify(model)}]${tier} ${ROW_FORM}.`)
  }
  return { multiplier: isMultiplier ? multiplier : 1, overrides, problems }
}

function scaled<T extends Rates>(rates: T, factor: number): T {
  return {
    ...rates,
    input: rates.input * factor,
    output: rates.output * factor,
    cacheRead: rates.cacheRead * factor,
    cacheWrite5m: rates.cacheWrite5m * factor,
    cacheWrite1h: rates.cacheWrite1h * factor,
  }
}

function overrideOf(model: string, { overrides }: Pricing): Price | undefined {
  const key = modelKey(model)
  return (
    overrides.get(plainId(model)) ?? [...overrides].find(([id]) => key && modelKey(id) === key)?.[1]
  )
}

/** The user's row for this very id, else theirs for the model, else the list's, else nothing. */
export function priceOf(model: string, pricing = parsePricing(undefined)): Price | undefined {
  const { multiplier } = pricing
  const price = overrideOf(model, pricing) ?? LIST_PRICES.get(modelKey(model) ?? '')
  if (!price) return undefined
  const longPrompt = price.longPrompt && { longPrompt: scaled(price.longPrompt, multiplier) }
  return { ...scaled(price, multiplier), ...longPrompt }
}

export function hasFastMode(model: string): boolean {
  return FAST_FACTORS.has(modelKey(model) ?? '')
}

/** The price in fast mode. A user's own row does not say what that costs, so it has none. */
export function fastPriceOf(model: string, pricing = parsePricing(undefined)): Price | undefined {
  const factor = FAST_FACTORS.get(modelKey(model) ?? '')
  if (!factor || overrideOf(model, pricing)) return undefined
  return priceOf(model, { ...pricing, multiplier: pricing.multiplier * factor })
}
