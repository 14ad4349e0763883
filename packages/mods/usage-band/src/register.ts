import {
  answer,
  createBand,
  drawBand,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  storedToggle,
  type Subcommands,
  toggleCommands,
} from '@modyard/kit'
import { followUsage, usageWatch } from '@modyard/usage'
import type { On, PluginOptions } from 'claude-code'

import { adviceFor, type Told } from './advice.js'
import { type Window, windowsAfter } from './pace.js'
import { settingsOf } from './settings.js'
import { bandParts, bandStatus, details, nextChangeMs } from './view.js'

const NAME = 'usage-band'

export function register(on: On, options: PluginOptions): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on, options)
    return next(e)
  })
}

export async function start($: Host, on: On, options: PluginOptions): Promise<void> {
  const settings = settingsOf(options)
  if (settings.problem) $.ui.log(settings.problem)
  const state: { windows: Window[]; told: Told } = { windows: [], told: { warnedUntil: {} } }
  const toggle = storedToggle($, NAME)
  const usage = usageWatch($)
  const band = createBand($)
  drawBand(on, band)

  followUsage(on, usage, {
    async onReading(reading) {
      const { now, context, rateLimits } = reading
      state.windows = windowsAfter(state.windows, rateLimits, now)
      const isOn = await toggle.isOn()
      usage.notice('usage-band.isShown', isOn)
      await $.state.set({ plugin: 'usage-band', key: 'usage-band.isShown' }, isOn)
      band.show(isOn ? bandParts(reading, state.windows, settings) : [])
      if (!isOn) return undefined

      const { told, advice } = adviceFor(state.told, state.windows, context.percent, now)
      state.told = told
      for (const text of advice) $.ui.toast(text, { timeoutMs: 10_000 })
      return nextChangeMs(state.windows, now)
    },
    onNewConversation() {
      state.told = { warnedUntil: state.told.warnedUntil }
    },
  })

  const commands: Subcommands = {
    '': {
      does: 'show the details',
      async run() {
        const [isOn, reading] = await Promise.all([toggle.isOn(), usage.read()])
        const windows = windowsAfter(state.windows, reading.rateLimits, reading.now)
        return details(isOn, reading, windows, settings)
      },
    },
    ...toggleCommands(toggle, isOn => usage.refresh().then(() => bandStatus(isOn))),
  }
  const command = $.command.register({
    name: 'usage-band',
    description: 'Show limits, context and cost',
    argumentHint: hintOf(commands),
  })
  const [launchedPlan, hasCommand] = await Promise.all([
    $.env.get('CLAUDE_CODE_SUBSCRIPTION_TYPE'),
    isRegistered($, command),
  ])
  settings.plan = settingsOf(options, launchedPlan).plan
  if (hasCommand) on('command.run', { command: 'usage-band' }, (_, e) => answer($, e, commands))
}
