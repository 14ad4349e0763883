import type { Host } from '@modyard/kit'
import { attempt, type Member } from '@modyard/kit/runtime'
import type { Ttl } from '@modyard/prices'
import type { On, Timer } from 'claude-code'

import { createReader, type Reading } from './reading.js'

/** What a mod takes on, so that the others show no figure twice or with two values. */
export type Roles = {
  /** It shows context fill and session cost. */
  showsTotals?: boolean
  /** The lifetime that the user set, which every mod then counts. */
  ttl?: Ttl
  /** A ping will come before the cache expires, so nobody need warn of that. */
  willPing?: boolean
}

/** It may return the milliseconds after which it wants another reading. */
type Follower = (reading: Reading) => number | undefined | Promise<number | undefined>

export type Usage = {
  read: () => Promise<Reading>
  /** Hears the figures at the start and whenever they move, while the mod is on. */
  onReading: (follow: Follower) => void
  /** Gives every follower a new reading. It never rejects, so it need not be awaited. */
  refresh: () => Promise<void>
  /** Sets this mod's roles, which hold while it is on. */
  take: (roles: Roles) => void
  /** The roles that any mod has taken, in this plugin or another. */
  roles: () => Roles
  /** Whether a turn or a background agent is running. */
  isBusy: () => boolean
}

declare module '@modyard/kit' {
  interface Services {
    '@modyard/usage': { usage: Usage }
  }
}

type RolesByMod = Record<string, Roles>

const ROLES_TOPIC = 'modyard.usage.roles'
/** Lets the host finish starting first. */
const FIRST_READING_MS = 100
/** The host writes a reply to the transcript a moment after it tells of it. */
const SETTLE_MS = 1000
/** The host measures only when a turn ends. */
const BUSY_POLL_MS = 2000

/** The mods of one plugin share the hooks, the readings and the timer. No request waits for them. */
export function serve($: Host, on: On, members: Member[]): void {
  const { peers, fault } = members[0]!.mod
  const reader = createReader($)
  const followers: [Member, Follower][] = []
  const taken: RolesByMod = {}
  const heard: RolesByMod = {}
  let isBusy = false
  let introduced: Promise<void> | undefined
  let timer: Timer | undefined
  let settling: Timer | undefined
  let queue = Promise.resolve()
  let isQueued = false

  const ownRoles = (): RolesByMod =>
    Object.fromEntries(members.map(({ mod }) => [mod.name, (mod.isOn() && taken[mod.name]) || {}]))
  const roles = (): Roles => Object.assign({}, ...Object.values({ ...heard, ...ownRoles() }))

  async function announce(): Promise<void> {
    Object.assign(heard, ...(await peers.ask<RolesByMod>(ROLES_TOPIC, ownRoles())))
  }

  async function read(isThorough = true): Promise<Reading> {
    const [reading] = await Promise.all([reader.read(isThorough), (introduced ??= announce())])
    return { ...reading, ttl: roles().ttl }
  }

  async function tellFollowers(): Promise<void> {
    isQueued = false
    const awake = followers.filter(([{ mod }]) => mod.isOn())
    if (awake.length === 0) return
    const reading = await read(!isBusy)
    let wait = isBusy ? BUSY_POLL_MS : Infinity
    for (const [{ mod }, follow] of awake) {
      wait = Math.min(wait, (await attempt(mod, () => follow(reading))) ?? Infinity)
    }
    timer?.cancel()
    timer = wait < Infinity ? $.clock.after(wait, () => void refresh()) : undefined
  }

  // In turn, so that an older reading never lands on a newer one. One not yet begun serves all who ask.
  function refresh(): Promise<void> {
    if (!isQueued) queue = queue.then(tellFollowers).catch(fault)
    isQueued = true
    return queue
  }

  function refreshTwice(): void {
    void refresh()
    settling?.cancel()
    settling = $.clock.after(SETTLE_MS, () => void refresh())
  }

  function rolesChanged(): void {
    // Before the first reading, that reading announces them.
    if (introduced) announce().catch(fault)
  }

  peers.answer<RolesByMod>(ROLES_TOPIC, theirs => {
    const before = JSON.stringify(heard)
    Object.assign(heard, theirs)
    if (JSON.stringify(heard) !== before) void refresh()
    return ownRoles()
  })

  for (const member of members) {
    const { mod } = member
    const usage: Usage = {
      read: () => read(),
      onReading: follow => void followers.push([member, follow]),
      refresh,
      take(own) {
        if (JSON.stringify(own) === JSON.stringify(taken[mod.name] ?? {})) return
        taken[mod.name] = own
        rolesChanged()
      },
      roles,
      isBusy: () => isBusy,
    }
    Object.assign(mod, { usage })
    mod.onSwitch(() => {
      rolesChanged()
      void refresh()
    })
  }

  members[0]!.followers.push(change => {
    if (change !== 'rewind') reader.forget()
    refreshTwice()
  })
  // The state also changes around each command, so a model switch and `/compact` are heard here.
  on('session.state', {}, (_, e, next) => {
    isBusy = e.status === 'busy'
    if (isBusy) void refresh()
    else refreshTwice()
    return next(e)
  })
  on('session.measure', {}, (_, e, next) => {
    void refresh()
    return next(e)
  })
  on('model.fork', {}, (_, e, next) => next(e).finally(() => void refresh()))
  $.clock.after(FIRST_READING_MS, () => void refresh())
}
