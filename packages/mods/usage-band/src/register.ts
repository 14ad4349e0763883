import type { Host, Mod } from '@modyard/kit'
import type { Reading } from '@modyard/usage'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { adviceFor, type Told } from './advice.js'
import {
  type Choice,
  currencyInForce,
  currencyOfOption,
  type Override,
  parseCurrency,
} from './currency.js'
import { type Window, windowsAfter } from './pace.js'
import {
  bandParts,
  bandStatus,
  currencyStatus,
  details,
  type Labels,
  nextChangeMs,
} from './view.js'

export function start($: Host, _: On, mod: Mod<typeof manifest>): void {
  const { usage } = mod
  const override = mod.stored<Override>('currency', { version: 1, initial: null })
  const contextStep = mod.keep('step', { version: 1, initial: 0 })
  const option = currencyOfOption($, mod.options.currency)
  let account: Promise<string | undefined> | undefined
  let windows: Window[] = []
  // The windows are the account's, so a warning of one holds in the next conversation too.
  let warnedUntil: Told['warnedUntil'] = {}
  let choice: Promise<Choice> | undefined

  const choose = (): Promise<Choice> =>
    (choice = option.then(own => currencyInForce(own, override)))

  async function labelsFor({ plan = '' }: Reading): Promise<Labels> {
    return {
      ...(await (choice ?? choose())),
      plan: mod.options.plan.trim() || plan.charAt(0).toUpperCase() + plan.slice(1),
      account: await (account ??= $.session.identity().then(identity => identity.email)),
    }
  }

  usage.take({ showsTotals: true })
  usage.onReading(async reading => {
    const { now, context, rateLimits } = reading
    const labels = await labelsFor(reading)
    if (labels.problem) mod.warn(labels.problem)
    windows = windowsAfter(windows, rateLimits, now)
    mod.band.show(bandParts(reading, windows, labels))

    const before = { contextStep: contextStep.get(), warnedUntil }
    const { told, advice } = adviceFor(before, windows, context.percent, now)
    warnedUntil = told.warnedUntil
    contextStep.set(told.contextStep ?? 0)
    for (const text of advice) $.ui.toast(text, { timeoutMs: 10_000 })
    return nextChangeMs(windows, now)
  })
  // Another session may have changed the currency.
  mod.onTurn({ onEnd: () => (choice = undefined) })

  async function setCurrency(next: Override): Promise<string> {
    await override.update(() => next)
    const chosen = await choose()
    await usage.refresh()
    return currencyStatus(chosen)
  }

  mod.status = bandStatus
  mod.commands['usage-band'] = {
    '': {
      does: 'show the details',
      async run() {
        choice = undefined
        const reading = await usage.read()
        const current = windowsAfter(windows, reading.rateLimits, reading.now)
        return details(mod.isOn(), reading, current, await labelsFor(reading))
      },
    },
    currency: { does: 'show the second currency', run: () => choose().then(currencyStatus) },
    'currency off': { does: 'hide it', run: () => setCurrency('off') },
    'currency reset': { does: 'go back to the option', run: () => setCurrency(null) },
    'currency <code> <rate>': {
      does: 'set it, such as EUR 0.92 for one US dollar',
      async run(typed) {
        const known = (await option).currency
        const isKnown = known?.code === typed.toUpperCase()
        const { currency, problem } = parseCurrency(typed, isKnown ? known.rate : undefined)
        return problem ?? setCurrency(currency ?? 'off')
      },
    },
  }
  mod.peers.answer('modyard.doctor', async () => {
    const { problem } = await choose()
    return { mod: mod.name, problems: problem ? [problem] : [] }
  })
}
