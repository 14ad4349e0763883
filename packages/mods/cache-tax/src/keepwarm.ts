import { type Host, messageOf } from '@modyard/kit'
import { dollars, tokenCount } from '@modyard/prices'
import { type CachedPrefix, cacheOf, type Reading } from '@modyard/usage'

import { ALWAYS_ON, BUDGET_SPENT, stopped, WINDOW_OVER } from './messages.js'
import {
  faultOf,
  NO_END,
  NO_PINGS,
  PING,
  pingCost,
  type Plan,
  planFor,
  type Stretch,
} from './pings.js'
import type { CacheTax } from './register.js'
import { NO_TALLY, tallied, type Tally } from './tax.js'
import { keepwarmStatus } from './view.js'

/** One conversation's keep-warm. It is not in the transcript, so no resume starts paying. */
export type Warming = {
  /** When the window ends. Absent while it is off. */
  until?: number
  stretch: Stretch
  pings: Tally
  /** Whether `always` has been looked up for this conversation. */
  isBegun?: boolean
}

export type Keepwarm = {
  state: () => Warming
  isOpen: () => boolean
  /** Moves the window's end, or with no `end` leaves it, and says how things then stand. */
  endAt: (end?: (now: number) => number | undefined) => Promise<string>
  /** Opens an endless window or closes any, for this conversation and later ones. */
  setAlways: (isAlways: boolean) => Promise<string>
  /** Sends a ping if one is due, and says what comes next while the window is open. */
  advance: (reading: Reading) => Promise<Plan | undefined>
  /** A request refreshes the cache before the host shows it. Gives what to call at its end. */
  beginRequest: () => (isAnswered: boolean) => void
}

export function createKeepwarm($: Host, mod: CacheTax): Keepwarm {
  const always = mod.stored('always.on', { version: 1, initial: false })
  const kept = mod.keep<Warming>('warming', {
    version: 1,
    initial: { stretch: NO_PINGS, pings: NO_TALLY },
  })
  const change = (fields: Partial<Warming>): void => kept.set({ ...kept.get(), ...fields })
  const isOpen = (): boolean => kept.get().until !== undefined
  let isRequesting = false
  let lastAct: Plan['act'] | undefined

  async function begin(): Promise<void> {
    const isAlways = !kept.get().isBegun && (await always.read())
    if (!kept.get().isBegun) change({ isBegun: true, until: isAlways ? NO_END : undefined })
  }
  mod.onConversationChange(begin)
  mod.onSwitch(() => change({ isBegun: false, until: undefined }))

  function stop(why: string): void {
    if (isOpen()) $.ui.log(why)
    change({ until: undefined, stretch: { ...kept.get().stretch, pingedFor: undefined } })
  }

  /** Reads the ping's usage back, and closes the window if it did not work. */
  async function ping(reading: Reading, prefix: CachedPrefix): Promise<void> {
    change({ stretch: { ...kept.get().stretch, pingedFor: prefix.expiresAt } })
    const result = await $.model.fork({ prompt: PING })
    if (!('usage' in result)) return stop(stopped('there was no request to repeat'))
    const cost = pingCost(result.usage, reading, prefix)
    const read = result.usage.cache_read_input_tokens
    const { stretch, pings } = kept.get()
    change({
      stretch: { ...stretch, spent: stretch.spent + cost, lastCost: cost },
      pings: tallied(pings, read, reading.price && cost),
    })
    const price = reading.price ? `, ${dollars(cost)}` : ''
    void mod.log('model', `A keep-warm ping read ${tokenCount(read)} tokens${price}.`)
    const fault = faultOf(result)
    if (fault) stop(stopped(fault))
  }

  async function endAt(end?: (now: number) => number | undefined): Promise<string> {
    const [reading] = await Promise.all([mod.usage.read(), begin()])
    if (end) change({ until: end(reading.now) })
    await mod.usage.refresh()
    const status = keepwarmStatus(kept.get(), reading, cacheOf(reading))
    return (await always.read()) ? `${status} ${ALWAYS_ON}` : status
  }

  return {
    state: kept.get,
    isOpen,
    endAt,
    async setAlways(isAlways) {
      // First, so that the spending stops even if the store cannot be written.
      change({ isBegun: true, until: isAlways ? NO_END : undefined })
      await always.update(() => isAlways)
      return endAt()
    },
    async advance(reading) {
      await begin()
      const { until, stretch } = kept.get()
      if (until === undefined) return undefined
      const plan: Plan = isRequesting
        ? { act: 'covered' }
        : planFor(until, stretch, reading, cacheOf(reading))
      if (plan.act === 'overBudget' && lastAct !== plan.act) $.ui.log(BUDGET_SPENT)
      lastAct = plan.act
      if (plan.act === 'end') {
        stop(WINDOW_OVER)
        return undefined
      }
      if (plan.act !== 'ping' || plan.inMs > 0) return plan
      void ping(reading, plan.prefix)
        .catch(error => stop(stopped(`a ping failed (${messageOf(error)})`)))
        .then(mod.usage.refresh)
      return { act: 'pinging' }
    },
    beginRequest() {
      isRequesting = true
      return isAnswered => {
        isRequesting = false
        if (isAnswered) change({ stretch: NO_PINGS })
      }
    },
  }
}
