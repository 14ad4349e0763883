import type { Stored, Subcommand, Subcommands } from '@modyard/kit'
import { cacheOf } from '@modyard/usage'

import type { Keepwarm } from './keepwarm.js'
import { guardEffect } from './messages.js'
import { DEFAULT_WINDOW_MS, windowMs } from './pings.js'
import type { CacheTax } from './register.js'
import type { Guard, Tally } from './tax.js'
import { statement } from './view.js'

export function taxCommands(
  mod: CacheTax,
  guard: Stored<Guard>,
  coldWrites: () => Tally,
  keepwarm: Keepwarm,
): Subcommands {
  return {
    '': {
      does: "show the cache's state, its cold price and what was paid",
      async run() {
        if (!mod.isOn()) return mod.status(false)
        const [mode, reading] = await Promise.all([guard.read(), mod.usage.read()])
        return statement(mode, coldWrites(), keepwarm.state(), reading, cacheOf(reading))
      },
    },
    'guard stop|warn|off': {
      does: 'stop a cold message once, show its price, or neither',
      run: async mode =>
        `The guard is set to ${guardEffect(await guard.update(() => mode as Guard))}.`,
    },
  }
}

export function keepwarmCommands(mod: CacheTax, keepwarm: Keepwarm): Subcommands {
  const whileOn = (does: string, run: Subcommand['run']): Subcommand => ({
    does,
    run: (typed, e) =>
      mod.isOn()
        ? run(typed, e)
        : 'Keep-warm is off, as cache-tax is. /cache-tax on turns that on.',
  })
  const openFor = (ms: number | undefined): Promise<string> | undefined =>
    ms === undefined ? undefined : keepwarm.endAt(now => now + ms)
  return {
    '': whileOn('keep the cache warm for six hours', () => openFor(DEFAULT_WINDOW_MS)),
    on: whileOn('the same', () => openFor(DEFAULT_WINDOW_MS)),
    '<time>': whileOn('for that long, such as 90m or 2h', typed => openFor(windowMs(typed))),
    always: whileOn('with no end, in this session and later ones', () => keepwarm.setAlways(true)),
    off: { does: 'stop, in this session and later ones', run: () => keepwarm.setAlways(false) },
    status: whileOn('say whether it is on', () => keepwarm.endAt()),
  }
}
