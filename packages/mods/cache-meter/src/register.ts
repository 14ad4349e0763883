import type { Host, Mod } from '@modyard/kit'
import { cacheOf, priceNotes } from '@modyard/usage'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { breakdown } from './breakdown.js'
import { countdown, LAST_MINUTE, LAST_MINUTES } from './countdown.js'
import { bandParts, coolingNotice } from './view.js'

export function start($: Host, _: On, mod: Mod<typeof manifest>): void {
  const { usage } = mod
  const { cacheTtl } = mod.options
  // Each second is a redraw, which someone who installed a suite did not ask for.
  const secondsFromMs = mod.isInSuite ? LAST_MINUTE : LAST_MINUTES
  let warnedOfExpiry: number | undefined

  if (cacheTtl === '5m' || cacheTtl === '1h') usage.take({ ttl: cacheTtl })
  usage.onReading(reading => {
    const { showsTotals, willPing } = usage.roles()
    const cache = cacheOf(reading)
    const left = cache.state === 'warm' && countdown(cache.expiresAt - reading.now, secondsFromMs)
    mod.band.show(bandParts(reading, cache, left || undefined, !showsTotals))
    if (!left || cache.state !== 'warm') return undefined

    if (left.isEnding && warnedOfExpiry !== cache.expiresAt && !willPing && !usage.isBusy()) {
      warnedOfExpiry = cache.expiresAt
      $.ui.toast(coolingNotice(reading, cache), { timeoutMs: 10_000 })
    }
    return left.holdsMs
  })

  mod.status = isOn => (isOn ? 'The meter is on.' : 'The meter is off. /cache on shows it.')
  mod.commands.cache = {
    '': {
      does: "show the cache's state, the next request's price and the last miss",
      async run() {
        const reading = await usage.read()
        return breakdown(reading, cacheOf(reading))
      },
    },
  }
  mod.peers.answer('modyard.doctor', async () => ({
    mod: mod.name,
    problems: priceNotes({ ...(await usage.read()), speed: 'standard' }),
  }))
}
