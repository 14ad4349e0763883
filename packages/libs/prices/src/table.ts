/** US dollars per million tokens. */
export type Rates = {
  input: number
  output: number
  cacheRead: number
  cacheWrite5m: number
  cacheWrite1h: number
}

/** `longPrompt` prices the whole of a request whose prompt is past its size. */
export type Price = Rates & { longPrompt?: Rates & { abovePromptTokens: number } }

/** The day on which the table last agreed with Claude Code's cost ledger. */
export const PRICES_AS_OF = '2027-01-02'

function rates(input: number, output: number, cacheRead: number): Rates {
  return { input, output, cacheRead, cacheWrite5m: input * 1.25, cacheWrite1h: input * 2 }
}

/** By `modelKey`. */
export const LIST_PRICES: ReadonlyMap<string, Price> = new Map<string, Price>([
  ['fable-5-2', rates(8, 40, 0.2)],
  ['fable-5-1', rates(10, 50, 0.25)],
  ['fable-5', rates(10, 50, 1)],
  ['mythos-5-2', rates(8, 40, 0.2)],
  ['mythos-5-1', rates(10, 50, 0.25)],
  ['mythos-5', rates(10, 50, 1)],
  ['opus-5-6', rates(4, 20, 0.2)],
  ['opus-5-5', rates(4, 20, 0.2)],
  ['opus-5', rates(5, 25, 0.5)],
  ['opus-4-8', rates(5, 25, 0.5)],
  ['opus-4-7', rates(5, 25, 0.5)],
  ['opus-4-6', rates(5, 25, 0.5)],
  ['opus-4-5', rates(5, 25, 0.5)],
  ['opus-4-1', rates(15, 75, 1.5)],
  ['opus-4', rates(15, 75, 1.5)],
  ['sonnet-5-6', rates(2, 10, 0.1)],
  ['sonnet-5-5', rates(2, 10, 0.1)],
  ['sonnet-5', rates(2, 10, 0.2)],
  ['sonnet-4-6', rates(3, 15, 0.3)],
  ['sonnet-4-5', rates(3, 15, 0.3)],
  ['sonnet-4', rates(3, 15, 0.3)],
  ['sonnet-3-7', rates(3, 15, 0.3)],
  ['sonnet-3-5', rates(3, 15, 0.3)],
  [
    'haiku-5-5',
    {
      ...rates(0.1, 0.5, 0.01),
      longPrompt: { abovePromptTokens: 100_000, ...rates(0.5, 2.5, 0.05) },
    },
  ],
  ['haiku-4-5', rates(1, 5, 0.1)],
  ['haiku-3-5', rates(0.8, 4, 0.08)],
])

/** By `modelKey`, what fast mode multiplies every rate by. Other models have no fast mode. */
export const FAST_FACTORS: ReadonlyMap<string, number> = new Map([
  ['fable-5-2', 2],
  ['mythos-5-2', 2],
  ['opus-5-6', 2],
  ['opus-5-5', 2],
  ['opus-5', 2],
  ['opus-4-8', 2],
  ['opus-4-7', 6],
  ['opus-4-6', 6],
])
