import type { BaseMod, Host, Services, Subcommands } from '@modyard/kit'

import { joinFloor } from './floor.js'

export type Question = {
  /** Says what is offered, and what that is. At most 56 columns, so that the row fits 80. */
  text: string
  /** Gives the prompt that starts the work, the question that follows, or nothing more. */
  accept: () => Promise<string | Question | undefined>
}

export type OfferSpec = {
  /** The lowest goes first. */
  rank: number
  /** What `offer now` does, for the command's usage. */
  does: string
  /** Whether to make the offer unasked, where that is rarer than having a question. */
  isWanted?: () => boolean | Promise<boolean>
  /** What the project still needs, if anything. */
  question: () => Promise<Question | undefined>
}

export type Offer = {
  /** `offer now|later|skip|never`, which also work where the offer does not show. */
  commands: Subcommands
  /** Ends the offer, as when the project has got what it needed by another way. */
  withdraw: () => void
}

type Choice = 'now' | 'later' | 'skip' | 'never'

type State =
  | { phase: 'asking'; question: Question; turnsLeft: number }
  | { phase: 'postponed'; question: Question }
  | { phase: 'unmade' | 'over' }

const TURNS_ON_SHOW = 3
const MAX_PROJECTS = 300
/** Lets the other plugins start, and keeps the look at the project out of the start-up. */
const DELAY_MS = 200

const BUTTONS: [Choice, label: string, priority: number][] = [
  ['now', 'Now', 95],
  ['later', 'After this', 50],
  ['never', 'No', 90],
]

const REPLIES: Record<Choice, string> = {
  now: 'Starting now.',
  later: 'It will start after your next message has been answered.',
  skip: 'No offer in this session.',
  never: 'No offer in this project again.',
}

/** Makes a mod's offer, once for a project, to someone at a prompt who installed the mod by itself. */
export function makeOffer(
  $: Host,
  mod: Omit<BaseMod, 'keep' | 'keepMap'> & Services['band'] & Services['turns'],
  spec: OfferSpec,
): Offer {
  const band = mod.addBand()
  const settled = mod.stored<string[]>('never', { version: 1, initial: [], maxBytes: 200_000 })
  let state: State = { phase: 'unmade' }
  let isInTurn = false

  function moveTo(next: State): void {
    state = next
    if (next.phase !== 'asking') return band.show([])
    band.show([
      { text: next.question.text, color: 'suggestion', priority: 100 },
      ...BUTTONS.map(([choice, text, priority]) => ({
        text,
        priority,
        onPress: () => choose(choice).catch(mod.fault),
      })),
    ])
  }

  function ask(question: Question | undefined): void {
    moveTo(question ? { phase: 'asking', question, turnsLeft: TURNS_ON_SHOW } : { phase: 'over' })
  }

  async function settle(): Promise<void> {
    const { id } = await mod.project()
    await settled.update(ids => [...ids.filter(each => each !== id), id].slice(-MAX_PROJECTS))
  }

  async function accept(question: Question): Promise<void> {
    moveTo({ phase: 'over' })
    const outcome = await question.accept()
    if (typeof outcome !== 'string') return ask(outcome)
    // The call resolves as the turn starts, which a command or a running turn would wait for.
    $.clock.after(0, () => $.prompt.submit({ text: outcome, wait: !isInTurn }).catch(mod.fault))
  }

  async function choose(choice: Choice): Promise<string> {
    if (choice === 'never') await settle()
    if (choice === 'never' || choice === 'skip') {
      moveTo({ phase: 'over' })
      return REPLIES[choice]
    }
    if (!mod.isOn()) return `${mod.name} is off. Turn it on first.`
    const question = 'question' in state ? state.question : await spec.question()
    if (!question) return 'There is nothing to offer here.'
    if (choice === 'later') moveTo({ phase: 'postponed', question })
    else await accept(question)
    return REPLIES[choice]
  }

  async function dueQuestion(): Promise<Question | undefined> {
    const [{ id, root, isHome }, ids] = await Promise.all([mod.project(), settled.read()])
    // Earlier releases stored the root.
    if (!mod.isOn() || isHome || ids.includes(id) || ids.includes(root)) return undefined
    return (await spec.isWanted?.()) === false ? undefined : spec.question()
  }

  if (mod.isInteractive && !mod.isInSuite) {
    let due: Promise<Question | undefined> | undefined
    const takeFloor = joinFloor(mod, spec.rank, async () => Boolean(await (due ??= dueQuestion())))
    const open = async (): Promise<void> => {
      if (!(await takeFloor()) || state.phase !== 'unmade') return
      await settle()
      if (state.phase === 'unmade') ask(await due)
    }
    $.clock.after(DELAY_MS, () => open().catch(mod.fault))
  }

  mod.onTurn({
    onStart: () => (isInTurn = true),
    async onEnd() {
      isInTurn = false
      if (state.phase === 'postponed') await accept(state.question)
      else if (state.phase === 'asking' && --state.turnsLeft === 0) moveTo({ phase: 'over' })
    },
  })

  return {
    commands: {
      'offer now|later|skip|never': { does: spec.does, run: choice => choose(choice as Choice) },
    },
    withdraw: () => moveTo({ phase: 'over' }),
  }
}
