import { runGit } from '@modyard/git'
import { type Host, isFromPerson, keepStart, type Mod, oneLine } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { reviewCommands } from './commands.js'
import { OFF, ON } from './messages.js'
import {
  closePane,
  leaveConversation,
  perform,
  recover,
  refreshPane,
  refreshSoon,
  type Reviewer,
  takeChanges,
} from './reviewer.js'
import { drawSheet } from './view.js'

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const reviewer: Reviewer = {
    mod,
    prompt: '',
    isNewTurn: false,
    pane: 'closed',
    showsLastTurn: false,
    folds: new Map(),
  }

  let saving: Promise<void> | undefined

  mod.commands['diff-review'] = reviewCommands($, reviewer)
  mod.status = isOn => (isOn ? ON : OFF)
  mod.onChanges('contents', report => {
    saving = Promise.all([saving, takeChanges($, reviewer, report)]).then(
      () => undefined,
      mod.fault,
    )
    $.session.waitUntil(saving, { label: mod.name })
  })
  mod.onConversationChange(change => change === 'rewind' || leaveConversation($, reviewer))
  mod.onTurn({
    onStart: turn => (reviewer.isNewTurn ||= turn.isFromPerson),
    onEnd: () => refreshSoon($, reviewer),
  })
  mod.onSwitch(async isOn => {
    if (!isOn && reviewer.pane === 'open') await closePane($, reviewer)
    if (reviewer.pane === 'dismissed') reviewer.pane = 'closed'
  })
  mod.peers.answer('modyard.doctor', async () => {
    const { exitCode } = await runGit($, '.', ['--version'])
    const problems = exitCode === 0 ? [] : ['git was not found, and reverts need it. Install git.']
    return { mod: mod.name, problems }
  })
  if (mod.isOn()) $.clock.after(0, () => recover($, reviewer))

  on('prompt.submit', {}, (_, e, next) => {
    if (isFromPerson(e.origin)) reviewer.prompt = keepStart(oneLine(e.text.slice(0, 200)), 50)
    return next(e)
  })

  // Changes are saved while the model thinks, and are on disk before the turn's last words.
  on(
    'session.append',
    { door: 'response', message: { content: { type: 'text' } } },
    async (_, e, next) => {
      await saving
      return next(e)
    },
  )

  on('ui.render', { component: 'Pane', requestId: 'diff-review' }, (_, e) => {
    // After a reload the pane is still up.
    reviewer.pane = 'open'
    if (!reviewer.shown) refreshSoon($, reviewer)
    return drawSheet($.ui.resolve(e), {
      ...reviewer,
      columns: e.props.bodyColumns,
      onAction: action => perform($, reviewer, action),
      onFold(key, isOpen) {
        reviewer.folds.set(key, isOpen)
        $.ui.invalidate('ui.render')
      },
      onSwitchTurns() {
        reviewer.showsLastTurn = !reviewer.showsLastTurn
        return refreshPane($, reviewer)
      },
    })
  })

  // Only a drawing is told the layout, and the pane opens by itself only where it is a sidebar.
  on('ui.render', { component: 'AbovePrompt' }, (_, e, next) => {
    reviewer.isFullscreen = e.viewport?.isFullscreen === true
    return next(e)
  })

  on('ui.close', { id: 'diff-review' }, (_, e, next) => {
    reviewer.pane = 'dismissed'
    return next(e)
  })
}
