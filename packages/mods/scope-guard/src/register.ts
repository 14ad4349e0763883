import { type Watcher, watchChanges, watchMcpChanges } from '@modyard/changes'
import {
  answer,
  createBand,
  drawBand,
  failure,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  noteNow,
  onConversationChange,
} from '@modyard/kit'
import type { On, PluginOptions, SessionStartInput } from 'claude-code'

import { scopeCommands } from './commands.js'
import { guardCall } from './gate.js'
import { limitNote, NAME } from './messages.js'
import {
  beginTurn,
  countChanges,
  forgetConversation,
  limitNow,
  type Scope,
  takeNews,
  takePrompt,
  tellLimit,
} from './scope.js'
import { defaultSettings, projectSettings } from './settings.js'
import { newTurn } from './turn.js'

export function register(on: On, options: PluginOptions): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on, options, e)
    return next(e)
  })
}

export async function start(
  $: Host,
  on: On,
  options: PluginOptions,
  session: SessionStartInput,
): Promise<void> {
  const defaults = defaultSettings(options.limit)
  const saved = projectSettings($, defaults)
  const scope: Scope = {
    settings: defaults,
    turn: newTurn(),
    verdicts: new Map(),
    requests: [],
    told: undefined,
    band: createBand($),
    canAsk: session.isInteractive,
    isContinuing: false,
    isWorking: false,
  }

  on(
    'tool.call',
    { tool: ['Edit', 'Write', 'NotebookEdit', 'Bash', 'Monitor', 'PowerShell' as 'Bash'] },
    (_, e, next) => guardCall($, scope, e, () => next(e)),
  ).catch((_, e, next) => (next.called ? next(e) : failure(NAME, next.error)))

  on('tool.call', { tool: /^mcp__/ }, (_, e, next) => guardCall($, scope, e, () => next(e))).catch(
    (_, e, next) => (next.called ? next(e) : failure(NAME, next.error)),
  )

  const watcher: Watcher = {
    wants: () => (scope.settings.isOn ? 'paths' : 'nothing'),
    onChanges: report => countChanges($, scope, report),
  }
  watchChanges(on, watcher)
  watchMcpChanges(on, watcher)
  drawBand(on, scope.band)

  on('prompt.submit', {}, async (_, e, next) => {
    const [settings] = await Promise.all([saved.read(), takePrompt($, scope, e)])
    scope.settings = settings
    const { told } = scope
    const news = takeNews(scope)
    const result = await next(news ? { ...e, context: [...(e.context ?? []), news] } : e)
    if (result.drop !== undefined) scope.told = told
    return result
  })

  on('turn.start', {}, async (_, e, next) => {
    if (e.agentId === undefined) await beginTurn($, scope)
    else if (scope.settings.isOn) await noteNow($, limitNote(limitNow(scope)), e.agentId)
    return next(e)
  })

  on('turn.complete', {}, async (_, e, next) => {
    if (e.agentId === undefined) scope.isWorking = false
    else await tellLimit($, scope)
    return next(e)
  })

  onConversationChange(on, async change => {
    scope.told = undefined
    if (change === 'compact') await tellLimit($, scope)
    else forgetConversation(scope)
  })

  const commands = scopeCommands($, scope, saved)
  const command = $.command.register({
    name: 'scope',
    description: 'Show or set how many files one turn may change',
    argumentHint: hintOf(commands),
    immediate: true,
  })
  if (await isRegistered($, command))
    on('command.run', { command: 'scope' }, (_, e) => answer($, e, commands))
}
