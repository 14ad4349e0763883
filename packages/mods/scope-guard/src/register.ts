import type { Host } from '@modyard/kit'
import type { On } from 'claude-code'

import { scopeCommands, showStatus } from './commands.js'
import { followConversation } from './follow.js'
import { judgeCall, judgeChanges } from './gate.js'
import type { OwnMod } from './mod.js'
import { createScope } from './scope.js'
import { defaultSettings, projectSettings } from './settings.js'
import { reportUnchecked } from './unchecked.js'

export async function start($: Host, on: On, mod: OwnMod): Promise<void> {
  const defaults = await defaultSettings($, mod)
  const saved = projectSettings($, mod, defaults)
  const scope = createScope($, mod, defaults)

  mod.guardEdits(({ input }) => judgeCall($, scope, input))
  mod.guardCommands(({ input }) => judgeCall($, scope, input))
  mod.guardMcp(({ input }) => judgeCall($, scope, input))
  mod.onChanges('paths', report => judgeChanges($, scope, report))
  followConversation($, on, scope, saved)
  reportUnchecked($, scope)

  mod.status = () => showStatus($, scope, saved)
  mod.commands.scope = scopeCommands($, scope, saved)
  // After a reload in mid-turn, the next call must meet the user's own limit.
  await saved.read().then(settings => (scope.settings = settings), mod.fault)
}
