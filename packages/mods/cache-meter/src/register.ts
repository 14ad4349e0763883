import {
  answer,
  createBand,
  drawBand,
  type Host,
  isEnabled,
  isRegistered,
  type Subcommands,
} from '@modyard/kit'
import { cacheOf, followUsage, usageWatch } from '@modyard/usage'
import type { On, PluginOptions } from 'claude-code'

import { breakdown } from './breakdown.js'
import { countdown } from './countdown.js'
import { bandParts, coolingNotice } from './view.js'

const NAME = 'cache-meter'

export function register(on: On, options: PluginOptions): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on, options)
    return next(e)
  })
}

export async function start($: Host, on: On, options: PluginOptions): Promise<void> {
  const ttl = options.cacheTtl === '5m' || options.cacheTtl === '1h' ? options.cacheTtl : 'auto'
  const state: { warnedOfExpiry?: number } = {}
  const usage = usageWatch($)
  usage.notices['cache-meter.ttl'] = ttl
  // Other plugins must know it before their first price.
  if (ttl !== 'auto') usage.settle()
  const band = createBand($)
  drawBand(on, band)

  followUsage(on, usage, {
    async onReading(reading) {
      await $.state.set({ plugin: 'cache-meter', key: 'cache-meter.ttl' }, ttl)
      const cache = cacheOf(reading)
      band.show(bandParts(reading, cache, usage.notices['usage-band.isShown'] === true))
      if (cache.state !== 'warm') return undefined

      const { isEnding, holdsMs } = countdown(cache.expiresAt - reading.now)
      const isNews =
        state.warnedOfExpiry !== cache.expiresAt && !usage.notices['cache-tax.willPing']
      if (isEnding && isNews && !usage.isBusy) {
        state.warnedOfExpiry = cache.expiresAt
        $.ui.toast(coolingNotice(reading, cache), { timeoutMs: 10_000 })
      }
      return holdsMs
    },
  })

  const commands: Subcommands = {
    '': {
      does: "show the cache's state, the next request's price and the last miss",
      async run() {
        const reading = await usage.read()
        return breakdown(reading, cacheOf(reading))
      },
    },
  }
  const command = $.command.register({
    name: 'cache',
    description: 'Show the prompt cache, and what a miss would cost',
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'cache' }, (_, e) => answer($, e, commands))
  }
}
