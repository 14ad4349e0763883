import type { SessionMessage } from 'claude-code'

/** What the judge is told of the conversation. */
export type Background = {
  /** The user's first request and the last few, ahead of this turn's. */
  earlier: string[]
  /** What Claude last said before this turn, to which the request may be a bare yes. */
  proposal: string | undefined
  plan: string | undefined
}

const MAX_LENGTH = 2000
const LATER_KEPT = 2

/** A long text by its two ends, since a request often follows what was pasted. */
export function shortened(text: string, most = MAX_LENGTH): string {
  const whole = text.trim()
  return (
    whole.length > most ? `${whole.slice(0, most / 2)}\n…\n${whole.slice(-most / 2)}` : whole
  ).toWellFormed()
}

export function backgroundIn(messages: readonly SessionMessage[], request: string): Background {
  const isPrompt = ({ role, text }: SessionMessage): boolean =>
    role === 'user' && /^\s*[^\s<[]/.test(text)
  const at = messages.findLastIndex(
    each => isPrompt(each) && request.startsWith(each.text.trim().slice(0, 200)),
  )
  const before = at < 0 ? messages : messages.slice(0, at)
  const [first, ...later] = before.filter(isPrompt).map(({ text }) => shortened(text))
  const proposal = before.findLast(({ role, text }) => role === 'assistant' && text)?.text
  const approval = messages
    .flatMap(({ toolUses }) => toolUses)
    .findLast(use => use.tool === 'ExitPlanMode' && !use.isError)
  return {
    earlier: first ? [first, ...later.slice(-LATER_KEPT)] : [],
    proposal: proposal && shortened(proposal),
    plan: (approval?.result as { plan?: string } | undefined)?.plan,
  }
}
