import { usualDuration } from '@modyard/desk-home'
import { createQueue, type Host, messageOf, type Mod } from '@modyard/kit'

import type manifest from '../package.json'
import type { Figures } from './figures.js'
import { type Plan, stepIn } from './plan.js'
import { isUnderWay, type Run, statusAfter, type TurnEnd } from './run.js'
import { type Offer, offerTools } from './tools.js'
import { bandParts } from './view.js'

/** The session's newest run, and what happens to it. */
export type Tracker = {
  run: () => Promise<Run | undefined>
  /** Gives what to tell the model. */
  begin: (skill: string, plan: Plan) => Promise<string[]>
  /** False if the run has no such step. A stopped run goes on. */
  reach: (step: unknown) => Promise<boolean>
  setWaiting: (isWaiting: boolean) => Promise<void>
  startTurn: () => Promise<void>
  endTurn: (end: TurnEnd) => Promise<void>
  forget: () => Promise<void>
}

type State = {
  run?: Run
  offers: Offer[]
  ticker?: { cancel: () => void }
  isShown: boolean
  isInTurn: boolean
}

export function createTracker($: Host, mod: Mod<typeof manifest>, figures: Figures): Tracker {
  const { band } = mod
  const state: State = { offers: [], isShown: false, isInTurn: false }
  const queue = createQueue()

  async function draw(): Promise<void> {
    const now = await $.clock.now()
    band.show(state.run && state.isShown ? bandParts(state.run, now) : [])
  }
  async function show(run: Run | undefined): Promise<void> {
    state.run = run
    state.isShown = true
    state.ticker?.cancel()
    state.ticker = isUnderWay(run) ? $.clock.every(1000, draw) : undefined
    await draw()
  }
  async function counted(run: Run): Promise<Run> {
    if (!run.plan.isDeskSync) return run
    try {
      return { ...run, stats: await figures.stats() }
    } catch (error) {
      mod.warn(`No counters: ${messageOf(error)}`)
      return run
    }
  }
  async function withdrawTools(): Promise<void> {
    await Promise.all(state.offers.splice(0).map(offer => offer.withdraw()))
  }
  async function finished(run: Run, tookMs: number): Promise<Run> {
    await withdrawTools()
    const durations = await figures.durationsWith(run, tookMs).catch((error: unknown) => {
      mod.warn(`This run's duration was not kept: ${messageOf(error)}`)
      return [tookMs]
    })
    return { ...run, tookMs: durations.at(-1), usualMs: usualDuration(durations) }
  }

  /** The host does not wait for a turn's end, so what follows it would otherwise overtake it. */
  function inOrder<A extends unknown[], R>(
    change: (...args: A) => Promise<R>,
  ): (...args: A) => Promise<R> {
    return (...args) => queue(() => change(...args))
  }

  return {
    run: inOrder(async () => state.run),
    begin: inOrder(async (skill, plan) => {
      await withdrawTools()
      state.offers = await offerTools($, plan)
      await show({ skill, plan, status: 'running', step: 1, startedAt: await $.clock.now() })
      return state.offers.map(offer => offer.note)
    }),
    reach: inOrder(async said => {
      const { run } = state
      const step = run && stepIn(run.plan, said)
      if (!run || step === undefined) return false
      const startedAt = run.status === 'done' ? await $.clock.now() : run.startedAt
      await show(await counted({ ...run, step, startedAt, status: 'running', tookMs: undefined }))
      return true
    }),
    setWaiting: inOrder(async isWaiting => {
      // A command makes the session busy too, and answers no question.
      if (state.isInTurn && isUnderWay(state.run))
        await show({ ...state.run, status: isWaiting ? 'waiting' : 'running' })
    }),
    startTurn: inOrder(async () => {
      state.isInTurn = true
      if (isUnderWay(state.run)) return show({ ...state.run, status: 'running' })
      state.isShown = false
      band.show([])
    }),
    endTurn: inOrder(async end => {
      state.isInTurn = false
      const { run } = state
      // A stopped run kept its tools for one more turn, in case the user said to go on.
      if (!isUnderWay(run)) return withdrawTools()
      const tookMs = (await $.clock.now()) - run.startedAt
      const ended = { ...(await counted(run)), status: statusAfter(run, end) }
      if (ended.status === 'done') return show(await finished(ended, tookMs))
      return show(ended.status === 'stopped' ? { ...ended, tookMs } : ended)
    }),
    forget: inOrder(async () => {
      await withdrawTools()
      await show(undefined)
    }),
  }
}
