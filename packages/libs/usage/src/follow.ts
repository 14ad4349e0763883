import { type Host, messageOf, onConversationChange } from '@modyard/kit'
import type { Pricing } from '@modyard/prices'
import type { On, Timer } from 'claude-code'

import type { Notices } from './notices.js'
import { type Memory, pricingOf, type Reading, takeReading } from './reading.js'

export type Follower = {
  /** Hears each new reading, and may return the milliseconds after which it wants another. */
  onReading: (reading: Reading) => number | undefined | Promise<number | undefined>
  /** Hears `/clear`, `/resume` and a fork. */
  onNewConversation?: () => void | Promise<void>
}

export type UsageWatch = {
  read: () => Promise<Reading>
  /** Gives every follower a new reading. It never rejects, so it need not be awaited. */
  refresh: () => Promise<void>
  /** Refreshes now, or after `waitMs`, and a second from now: the host tells of some changes before they land. */
  settle: (waitMs?: number) => void
  /** Records a notice for the mods of this plugin. Those of others hear it as a `$.state.set`. */
  notice: <Key extends keyof Notices>(key: Key, value: Notices[Key]) => void
  notices: Notices
  followers: Follower[]
  memory: Memory
  /** Whether a turn or a background agent is running. */
  isBusy: boolean
}

const SETTLE_MS = 1000
/** Lets the host finish starting first. */
const FIRST_READING_MS = 100
/** The host measures only when a turn ends, and a hook on each request would slow every one. */
const BUSY_POLL_MS = 2000

// Mods fused into one plugin share a watch, and so its hooks, its readings and its timer.
const shared: { watch?: UsageWatch } = {}

export function usageWatch($: Host): UsageWatch {
  if (shared.watch) return shared.watch
  let pricing: Promise<Pricing> | undefined
  let timer: Timer | undefined
  let queue = Promise.resolve()
  let isQueued = false

  const tellFollowers = async (): Promise<void> => {
    isQueued = false
    const reading = await watch.read()
    const waits = watch.isBusy ? [BUSY_POLL_MS] : []
    for (const { onReading } of watch.followers) waits.push((await onReading(reading)) ?? Infinity)
    const wait = Math.min(...waits)
    timer?.cancel()
    timer = wait < Infinity ? $.clock.after(wait, () => void watch.refresh()) : undefined
  }
  const watch: UsageWatch = {
    followers: [],
    memory: {},
    isBusy: false,
    notices: {},
    settle(waitMs = 0) {
      for (const ms of [waitMs, SETTLE_MS]) $.clock.after(ms, () => void watch.refresh())
    },
    notice(key, value) {
      if (watch.notices[key] === value) return
      watch.notices[key] = value
      void watch.refresh()
    },
    async read() {
      const reading = await takeReading($, watch.memory, () => (pricing ??= pricingOf($)))
      const ttl = watch.notices['cache-meter.ttl']
      return ttl === 'auto' ? reading : { ...reading, ttl }
    },
    // In turn, so that an older reading never lands on a newer one. One not yet begun serves all who ask.
    refresh() {
      if (isQueued) return queue
      isQueued = true
      return (queue = queue
        .then(tellFollowers)
        .catch(error => $.ui.log(`No usage reading: ${messageOf(error)}`, { to: 'debug' })))
    },
  }
  shared.watch = watch
  return watch
}

/** Tells `follower` of the session's figures at its start and whenever they move. No request waits for it. */
export function followUsage(on: On, watch: UsageWatch, follower: Follower): void {
  if (watch.followers.push(follower) > 1) return
  // The second reading also repeats the notices, for a plugin that starts after this one.
  watch.settle(FIRST_READING_MS)

  on('session.state', {}, (_, e, next) => {
    watch.isBusy = e.status === 'busy'
    void watch.refresh()
    return next(e)
  })

  onConversationChange(on, async change => {
    if (change === 'compact') watch.memory.isCompacting = true
    else {
      watch.memory = {}
      for (const { onNewConversation } of watch.followers) await onNewConversation?.()
    }
    watch.settle()
  })

  on(
    'state.set',
    { plugin: /./, key: ['usage-band.isShown', 'cache-meter.ttl', 'cache-tax.willPing'] },
    (_, e, next) => {
      watch.notice(e.key as keyof Notices, e.value as Notices[keyof Notices])
      return next(e)
    },
  )

  on('session.measure', {}, (_, e, next) => {
    if (e.changed.includes('context')) watch.memory.isCompacting = false
    void watch.refresh()
    return next(e)
  })

  // The host measures after none of these three, and each moves its figures.
  on('classic.PostModelSwitch', {}, (_, e, next) => next(e).finally(watch.settle))
  on('model.fork', {}, (_, e, next) => next(e).finally(() => void watch.refresh()))
  on('session.load', {}, (_, e, next) =>
    next(e).finally(() => {
      // A reading during the swap may have opened the transcript that was being left.
      watch.memory.resumed = undefined
      void watch.refresh()
    }),
  )
}
