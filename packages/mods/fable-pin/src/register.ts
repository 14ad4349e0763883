import type { Host, Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'

export function start(_: Host, on: On, mod: Mod<typeof manifest>): void {
  const model = mod.options.model.trim() || 'fable'

  // A fork shares its parent's cache, and a resumed agent keeps the model that it began with.
  on('agent.spawn', { fork: false }, async (_, e, next) =>
    next(!e.resume && (await mod.checkIsOn()) ? { ...e, model } : e),
  )

  mod.status = isOn =>
    isOn
      ? `On: subagents run on ${model}. Forks keep their parent's model.`
      : 'Off: subagents run on the model that Claude or their definition chooses.'
}
