import type { Host, Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { readModel } from './model.js'

/** idea-agents' helpers name Haiku on purpose: their notes are meant to be quick and naive. */
const CHEAP_ON_PURPOSE = /^trogg-(?:skip|borrow|poke)$/
const EXCEPTION = "idea-agents' three troggs keep the cheaper model that their files name."

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const { model, problem } = readModel(mod.options.model)
  if (problem && mod.isOn()) mod.warn(problem)
  mod.peers.answer('modyard.doctor', () => ({ mod: mod.name, problems: problem ? [problem] : [] }))

  let hasExplained = false
  // A fork shares its parent's cache, and a resumed agent keeps the model that it began with.
  on('agent.spawn', { fork: false }, async (_, e, next) => {
    if (!model || e.resume || !(await mod.checkIsOn())) return next(e)
    if (!CHEAP_ON_PURPOSE.test(e.subagentType)) {
      return next({ ...e, model: model === 'inherit' ? e.parentModel : model })
    }
    if (!hasExplained) $.ui.log(`Not pinned: ${EXCEPTION}`)
    hasExplained = true
    return next({ ...e, model: undefined })
  })

  mod.status = isOn => {
    if (!isOn) return 'Off: subagents run on the model that Claude or their definition chooses.'
    return (
      problem ?? `On: subagents run on ${model}. Forks keep their parent's model, and ${EXCEPTION}`
    )
  }
}
