import {
  createBand,
  drawBand,
  findProject,
  type Host,
  messageOf,
  type Part,
  stored,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { type Claim, createFloor } from './floor.js'

export type Question = {
  /** At most 20 columns, so that the row fits 80. */
  text: string
  /** Gives the prompt that starts the work, the question that follows, or nothing more. */
  accept: () => Promise<string | Question | undefined>
}

export type OfferSpec = {
  name: string
  /** The lowest goes first. */
  rank: number
  /** Whether to make the offer unasked, where that is rarer than having a question. */
  isWanted?: () => Promise<boolean>
  /** What the project still needs, if anything. */
  question: () => Promise<Question | undefined>
  /** Sets the state key `<name>.offer`, which the validator wants spelt out in the mod. */
  announce: (claim: Claim) => Promise<unknown>
  /** Reads that key. It outlasts a reload of the plugin, so an offer that is over stays over. */
  recall?: () => Promise<{ value?: unknown }>
}

export type Choice = 'now' | 'later' | 'skip' | 'never'

export type Offer = {
  band: ReturnType<typeof createBand>
  /** False when there is nothing to accept. */
  choose: (choice: Choice) => Promise<boolean>
  /** Ends the offer, as when the project has got what it needed by another way. */
  withdraw: () => void
  /** Makes the offer, where it is wanted. Not for a session with no one at the prompt. */
  open: () => void
  hear: (name: string, claim: Claim) => Promise<void>
  turnStarted: () => void
  turnEnded: () => Promise<void>
}

/** `working` and `leaving` draw nothing and keep the floor, so that no other offer piles on. */
type State =
  | { phase: 'asking'; question: Question; turnsLeft: number }
  | { phase: 'postponed'; question: Question }
  | { phase: 'checking' | 'working' | 'leaving' | 'over' }

const TURNS_ON_SHOW = 3
const MAX_PROJECTS = 300
const BUTTONS: [Choice, label: string, priority: number][] = [
  ['now', 'Now', 95],
  ['later', 'After this', 50],
  ['skip', 'Not now', 60],
  ['never', 'Never here', 90],
]

// Mods fused into one plugin share this; those installed apart keep theirs in step through state.
const floor = createFloor()

export function createOffer($: Host, spec: OfferSpec): Offer {
  const { name } = spec
  const band = createBand($)
  const refused = stored<string[]>($, { key: `${name}.never`, version: 1, initial: [] })
  let state: State = { phase: 'over' }
  let isInTurn = false

  const claim = (): Claim => (state.phase === 'over' ? null : spec.rank)
  const report = (error: unknown): void =>
    $.ui.log(`The offer of ${name} failed: ${messageOf(error)}`)

  function draw(): void {
    if (state.phase !== 'asking' || !floor.isFor(name)) return band.show([])
    const buttons = BUTTONS.map(([choice, text, priority]): Part => ({
      text,
      priority,
      onPress: () => choose(choice).catch(report),
    }))
    band.show([{ text: state.question.text, color: 'suggestion', priority: 100 }, ...buttons])
  }

  function moveTo(next: State): void {
    const before = claim()
    state = next
    floor.hear(name, claim())
    if (claim() !== before) spec.announce(claim()).catch(report)
  }

  function ask(question: Question | undefined): void {
    moveTo(question ? { phase: 'asking', question, turnsLeft: TURNS_ON_SHOW } : { phase: 'over' })
  }

  async function accept(question: Question): Promise<void> {
    moveTo({ phase: 'working' })
    const outcome = await question.accept()
    if (typeof outcome !== 'string') return ask(outcome)
    // The call resolves as the turn starts, which a command or a running turn would wait for.
    $.clock.after(0, () => $.prompt.submit({ text: outcome, wait: !isInTurn }).catch(report))
  }

  async function choose(choice: Choice): Promise<boolean> {
    if (choice === 'never') {
      const { root } = await findProject($)
      await refused.update(roots =>
        [...roots.filter(each => each !== root), root].slice(-MAX_PROJECTS),
      )
    }
    if (choice === 'never' || choice === 'skip') {
      if (state.phase !== 'over') moveTo({ phase: 'leaving' })
      return true
    }
    const question = 'question' in state ? state.question : await spec.question()
    if (!question) return false
    if (choice === 'later') moveTo({ phase: 'postponed', question })
    else await accept(question)
    return true
  }

  async function check(earlierClaim: unknown): Promise<void> {
    const [{ root, isHome }, roots] = await Promise.all([findProject($), refused.read()])
    const isRuledOut = earlierClaim === null || isHome || roots.includes(root)
    const isDue = !isRuledOut && (await spec.isWanted?.()) !== false
    const question = isDue ? await spec.question() : undefined
    // The answer to the first claim may have come before this mod's hooks were in place.
    if (question && state.phase === 'checking') await spec.announce(claim())
    if (state.phase === 'checking') ask(question)
  }

  floor.watch(draw)
  return {
    band,
    choose,
    withdraw() {
      if (state.phase === 'checking') moveTo({ phase: 'over' })
      else if (state.phase !== 'over') moveTo({ phase: 'leaving' })
    },
    open() {
      const earlier = Promise.resolve(spec.recall?.()).catch(() => undefined)
      moveTo({ phase: 'checking' })
      $.clock.after(200, async () => check((await earlier)?.value).catch(() => ask(undefined)))
    },
    async hear(other, theirs) {
      if (other === name) return
      // A mod that starts later has missed this one's claim.
      const isNew = floor.hear(other, theirs)
      const isContested = theirs !== null && floor.isFor(name)
      if (isContested || (isNew && claim() !== null)) await spec.announce(claim())
    },
    turnStarted: () => void (isInTurn = true),
    async turnEnded() {
      isInTurn = false
      if (state.phase === 'postponed') await accept(state.question).catch(report)
      else if (state.phase === 'leaving') moveTo({ phase: 'over' })
      else if (state.phase === 'asking' && floor.isFor(name)) {
        const turnsLeft = state.turnsLeft - 1
        moveTo(turnsLeft > 0 ? { ...state, turnsLeft } : { phase: 'leaving' })
      }
    },
  }
}

/** Adds the hooks that draw the offer and follow the turns. None of them holds a prompt. */
export function runOffer(on: On, offer: Offer): void {
  drawBand(on, offer.band)
  on('state.set', { plugin: /./, key: /\.offer$/ }, async (_, e, next) => {
    const { key, value } = e as { key: string; value: unknown }
    await offer.hear(key.replace(/\.offer$/, ''), typeof value === 'number' ? value : null)
    return next(e)
  })
  on('turn.start', {}, (_, e, next) => {
    if (e.agentId === undefined) offer.turnStarted()
    return next(e)
  })
  on('turn.complete', {}, async (_, e, next) => {
    if (e.agentId === undefined) await offer.turnEnded()
    return next(e)
  })
}
