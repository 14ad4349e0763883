import type { Host, Mod } from '@modyard/kit'
import { cacheOf, MINUTE } from '@modyard/usage'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { keepwarmCommands, taxCommands } from './commands.js'
import { createKeepwarm } from './keepwarm.js'
import { stopMessage, warning } from './messages.js'
import { offerKeepwarm } from './offer.js'
import { followRequests } from './requests.js'
import { coldSpell, type Guard, isTaxed, NO_TALLY, type Tally, tallied } from './tax.js'
import { bandParts } from './view.js'

export type CacheTax = Mod<typeof manifest>

export function start($: Host, on: On, mod: CacheTax): void {
  const { usage } = mod
  const guard = mod.stored<Guard>('guard', { version: 1, initial: 'stop' })
  const coldWrites = mod.keep<Tally>('paid', { version: 1, initial: NO_TALLY })
  const keepwarm = createKeepwarm($, mod)
  const offer = offerKeepwarm($, mod, keepwarm)
  let stoppedIn: string | undefined
  let paid = coldWrites.get()

  // The host puts a stopped message back into the prompt, with its images.
  on('prompt.submit', { origin: { kind: 'composer' } }, async (_, e, next) => {
    // A headless client may mark its prompts as a person's, but has no prompt to send again from.
    if (!mod.isInteractive || e.command || e.turnId !== undefined) return next(e)
    const reading = await usage.read()
    const cache = cacheOf(reading)
    if (!isTaxed(cache) || stoppedIn === coldSpell(reading, cache)) return next(e)
    const mode = (await mod.checkIsOn()) ? await guard.read() : 'off'
    if (mode === 'warn') $.ui.log(warning(reading, cache))
    if (mode !== 'stop') return next(e)
    stoppedIn = coldSpell(reading, cache)
    void mod.log('stopped', warning(reading, cache))
    return { drop: stopMessage(reading, cache, keepwarm.isOpen()) }
  }).catch((_, e, next) => {
    // A fault here must not keep a message from being sent.
    mod.fault(next.error.message ?? next.error.kind)
    return next(e)
  })
  mod.onConversationChange(change => {
    stoppedIn = undefined
    // A rewind takes back the transcript, but not what was paid.
    if (change === 'rewind' && paid.count > coldWrites.get().count) coldWrites.set(paid)
    paid = coldWrites.get()
  })

  followRequests($, on, mod, keepwarm, write => {
    paid = tallied(coldWrites.get(), write.tokens, write.usd)
    coldWrites.set(paid)
    offer.after(write)
  })
  on('ui.key', { component: 'Prompt', key: 'ctrl+x w' }, (_, e, next) =>
    offer.accept() ? {} : next(e),
  )

  usage.onReading(async reading => {
    const plan = await keepwarm.advance(reading)
    if (plan) offer.withdraw()
    mod.band.show(bandParts(keepwarm.state(), plan, reading.now))
    usage.take(plan?.act === 'ping' || plan?.act === 'pinging' ? { willPing: true } : {})
    // A timer stands still while the machine sleeps, so none is trusted for over a minute.
    return plan && (plan.act === 'ping' ? Math.min(plan.inMs, MINUTE) : MINUTE)
  })

  mod.status = isOn =>
    isOn ? 'On.' : 'Off: no message is stopped, no cold write is counted and no ping is sent.'
  mod.commands['cache-tax'] = taxCommands(mod, guard, coldWrites.get, keepwarm)
  mod.commands.keepwarm = keepwarmCommands(mod, keepwarm)
}
