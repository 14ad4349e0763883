import type { Host, Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { noticeCommands } from './commands.js'
import { createScreen, type Screen } from './screen.js'
import { createSources, type Published } from './sources.js'

type Heard = [plugin: string, value: unknown][]

/** Often enough to notice a new day, or a sync in another session. */
const REFRESH_MS = 600_000

/** A plugin that loads first may publish before this one's session starts. */
export function listen(on: On, early: Published): void {
  hearPublishers(on, (plugin, value) => void early.set(plugin, value))
}

function hearPublishers(on: On, hear: (plugin: string, value: unknown) => void): void {
  on('state.set', { plugin: /./, key: 'notices.published' }, async (_, e, next) => {
    const result = await next(e)
    if (result.value?.isSet) hear(e.plugin, e.value)
    return result
  })
}

export function start($: Host, on: On, mod: Mod<typeof manifest>, early: Published): void {
  // This outlives a reload of the mod, after which no one publishes again.
  const heard = mod.keep<Heard>('heard', {
    version: 1,
    initial: [],
    migrate: bare => bare as Heard,
    maxBytes: 90_000,
  })
  const published: Published = new Map([...heard.get(), ...early])
  const screen = createScreen($, mod, createSources($, mod, published))
  function keep(): void {
    heard.set([...published])
    screen.refresh()
  }
  hearPublishers(on, (plugin, value) => {
    published.set(plugin, value)
    keep()
  })
  mod.onConversationChange(keep)
  mod.onSwitch(screen.refresh)
  keep()
  if (mod.isInteractive) {
    followSession(on, screen)
    $.clock.every(REFRESH_MS, screen.refresh)
  }

  mod.commands.notices = noticeCommands(screen)
  mod.status = isOn =>
    isOn
      ? 'On: the most urgent notice shows above the prompt.'
      : 'Off: no notice shows by itself. /notices still lists them.'
  mod.peers.answer('modyard.doctor', async () => ({
    mod: mod.name,
    problems: (await screen.list()).faults,
  }))
}

function followSession(on: On, screen: Screen): void {
  on('session.state', {}, (_, e, next) => {
    screen.setBusy(e.status !== 'idle')
    return next(e)
  })
  on('prompt.suggest', { origin: { kind: 'suggestion' } }, (_, e, next) =>
    next({ ...e, text: screen.suggestion() ?? e.text }),
  )
  on('state.set', { plugin: /./, key: 'desk.home' }, async (_, e, next) => {
    const result = await next(e)
    screen.refresh()
    return result
  })
}
