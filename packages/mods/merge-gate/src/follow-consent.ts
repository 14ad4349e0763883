import { type Host, type Kept, isFromPerson, isRecord } from '@modyard/kit'
import type { On } from 'claude-code'

import { wishIn } from './consent/wish.js'
import { type Grant, afterMessage } from './grant.js'
import { grantText } from './messages.js'

/** "Merge it" answers a question about two functions as well as one about a branch. */
const ABOUT_BRANCHES =
  /\b(?:PRs?|MRs?|(?:pull|merge) requests?|(?:in)?to `?(?:main|master|trunk))\b/i

/** "Rebase or merge?" is about bringing the trunk into a branch, which is the other way. */
const ABOUT_UPDATING =
  /\b(?:rebase(?! (?:and|&) merge)|conflict|updat|behind|sync|(?:main|master|trunk)`? in(?:to)?\b)/i

/** Keeps the grant up to date with the person's messages, and their answers to Claude's questions. */
export function followConsent(
  $: Host,
  on: On,
  grant: Kept<Grant>,
  isOn: () => Promise<boolean>,
): void {
  on('prompt.submit', {}, async (_, e, next) => {
    if (!isFromPerson(e.origin) || e.isMeta) return next(e)
    const wish = wishIn(e.text)
    const before = grant.get()
    if (wish.kind === 'asks' && !(await isOn())) return next(e)
    grant.set(afterMessage(before, wish))
    const result = await next(e)
    if (wish.kind !== 'asks') return result
    if (result.drop !== undefined) grant.set(before)
    else if (wish.count !== undefined) $.ui.toast(`merge-gate: ${grantText(wish.count)}`)
    return result
  })

  on('tool.call', { tool: 'AskUserQuestion' }, async (_, e, next) => {
    const result = await next(e)
    const answers: unknown = (result.result as { answers?: unknown } | undefined)?.answers
    // The model can write answers into its own call, and a plugin can ask whatever it likes.
    if (next.origin.plugin !== 'engine' || 'answers' in e || !isRecord(answers)) return result
    for (const [question, answer] of Object.entries(answers)) {
      const wish = wishIn(String(answer).replace(/ \(Recommended\)$/i, ''))
      if (wish.kind === 'silent' || !ABOUT_BRANCHES.test(`${question} ${String(answer)}`)) continue
      const asked = e.questions.find(each => each.question === question)
      const labels = asked?.options.map(({ label }) => label) ?? []
      if (ABOUT_UPDATING.test([question, ...labels].join('\n'))) continue
      const requests = wish.requests ?? question.match(/(?<=#|\b[PM]R )\d+/g) ?? undefined
      if (await isOn()) grant.set(afterMessage(grant.get(), { ...wish, requests }))
    }
    return result
  })
}
