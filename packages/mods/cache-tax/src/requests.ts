import type { Host } from '@modyard/kit'
import { isColdWrite } from '@modyard/prices'
import type { On } from 'claude-code'

import type { Keepwarm } from './keepwarm.js'
import type { CacheTax } from './register.js'
import { type ColdWrite, coldWriteOf } from './tax.js'

/** Judges each request of the main conversation against the prompt before it. */
export function followRequests(
  $: Host,
  on: On,
  mod: CacheTax,
  keepwarm: Keepwarm,
  onColdWrite: (write: ColdWrite) => void,
): void {
  on('turn.step', {}, async function* (_, e, next) {
    if (e.agentId !== undefined || !mod.isOn()) return yield* next(e)
    // The host has no size after a compaction, so the request that follows one is no cold write.
    const before = await $.session.usage()
    const endRequest = keepwarm.beginRequest()
    let isAnswered = false
    try {
      const result = yield* next(e)
      const { usage } = result
      isAnswered = usage !== null
      if (usage && isColdWrite(usage, before.context.tokens ?? 0)) {
        await mod.usage
          .read()
          .then(reading => onColdWrite(coldWriteOf(usage, reading, before.cost?.usd)))
          .catch(mod.fault)
      }
      return result
    } finally {
      endRequest(isAnswered)
    }
  })
}
