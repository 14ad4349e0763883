import type { Host, Mod } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { createBrowser } from './browser.js'
import { commandsFor } from './commands.js'
import { createPlayer } from './duel/player.js'
import { createMarks } from './marks.js'
import { backgroundProblem, createPane, PANE } from './pane.js'
import { drawPane } from './view/draw.js'

export type FileTree = Mod<typeof manifest>

export function start($: Host, on: On, mod: FileTree): void {
  const marks = createMarks($, mod)
  const browser = createBrowser($, marks.all, () => $.ui.invalidate('ui.render'))
  const pane = createPane($, mod)
  const player = mod.options.duel ? createPlayer($, PANE) : undefined

  const problem = backgroundProblem(mod.options.background)
  if (problem) mod.warn(problem)
  mod.peers.answer('modyard.doctor', () => ({ mod: mod.name, problems: problem ? [problem] : [] }))

  marks.load()
  mod.onChanges('paths', report => {
    marks.note(report)
    browser.refresh()
  })
  mod.onConversationChange(async change => {
    await (change === 'rewind' ? marks.rewind() : marks.load())
    browser.refresh()
  })
  if (player) {
    on('session.state', {}, (_, e, next) => {
      player.setMood(e.status === 'busy' ? 'working' : 'waiting')
      return next(e)
    })
  }

  drawPane($, on, { browser, pane, player, coversFrame: mod.options.coverFrame })
  mod.status = isOn =>
    isOn ? 'On.' : 'Off: no pane, and no file is marked. /files on turns it on.'
  mod.commands.files = commandsFor($, mod, browser, pane)
}
