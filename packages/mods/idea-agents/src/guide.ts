import { type Host, type Mod, noteNow } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { readAsset } from './assets.js'

export type Guide = {
  hasAgents: () => Promise<boolean>
  /** The agents were found missing, so prompts need not wait for another look. */
  isIdle: boolean
}

/** Gives a conversation the guide to a round, once, and again after compaction. */
export function carryGuide($: Host, on: On, mod: Mod<typeof manifest>, guide: Guide): void {
  const isGiven = mod.keep('guided', { version: 1, initial: false })

  on('prompt.submit', {}, async (_, e, next) => {
    if (guide.isIdle || isGiven.get() || !(await mod.checkIsOn())) return next(e)
    guide.isIdle = !(await guide.hasAgents())
    if (guide.isIdle) return next(e)
    const context = [...(e.context ?? []), await readAsset($, 'guide.md')]
    const result = await next({ ...e, context })
    isGiven.set(result.drop === undefined)
    return result
  })
  mod.onCompaction(async () => isGiven.get() && noteNow($, await readAsset($, 'guide.md')))
  mod.onConversationChange(() => (guide.isIdle = false))
}
