import type { Host } from '@modyard/kit'

import type { Keepwarm } from './keepwarm.js'
import { DEFAULT_WINDOW_MS } from './pings.js'
import type { CacheTax } from './register.js'
import { type ColdWrite, GUARDED_TOKENS } from './tax.js'
import { offerParts } from './view.js'

export type KeepwarmOffer = {
  after: (write: ColdWrite) => void
  withdraw: () => void
  /** False when no offer is up. */
  accept: () => boolean
}

/** Offers keep-warm after a large cold write, until the user's next message. */
export function offerKeepwarm($: Host, mod: CacheTax, keepwarm: Keepwarm): KeepwarmOffer {
  const band = mod.addBand()
  const withdraw = (): void => band.show([])

  function accept(): boolean {
    if (band.parts().length === 0) return false
    withdraw()
    keepwarm
      .endAt(now => now + DEFAULT_WINDOW_MS)
      .then(status => $.ui.log(`${status} /keepwarm off stops it.`))
      .catch(mod.fault)
    return true
  }

  mod.onTurn({ onStart: turn => turn.isFromPerson && withdraw() })
  mod.onConversationChange(withdraw)

  return {
    withdraw,
    accept,
    after(write) {
      if (write.tokens > GUARDED_TOKENS && !keepwarm.isOpen()) band.show(offerParts(write, accept))
    },
  }
}
