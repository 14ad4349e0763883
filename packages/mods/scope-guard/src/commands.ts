import { type Host, isFromPerson, type Subcommands } from '@modyard/kit'
import type { CommandRunInput } from 'claude-code'

import { statusOf } from './messages.js'
import { figuresOf, recount, type Scope, tellLimit } from './scope.js'
import { limitOf, MAX_LIMIT, type ProjectSettings, type Settings } from './settings.js'

export async function showStatus($: Host, scope: Scope, saved: ProjectSettings): Promise<string> {
  scope.settings = await saved.read()
  if (!scope.mod.isOn()) return 'Off in this project. /scope on turns it on.'
  const soFar = await recount($, scope)
  return statusOf(figuresOf(scope), soFar, scope.settings.hasJudge)
}

export function scopeCommands($: Host, scope: Scope, saved: ProjectSettings): Subcommands {
  async function set(changed: Partial<Settings>, { origin }: CommandRunInput): Promise<string> {
    if (!isFromPerson(origin)) return 'Only the user can do that.'
    scope.settings = await saved.change(changed)
    if (changed.limit !== undefined) {
      Object.assign(scope.turn, { raisedTo: 0, isStopped: false })
      if (!scope.mod.isOn()) await scope.mod.setOn(true)
    }
    if (scope.told) await tellLimit($, scope)
    return showStatus($, scope, saved)
  }
  return {
    '<n>': {
      does: `allow n files a turn in this project (1 to ${MAX_LIMIT})`,
      run(typed, e) {
        const limit = limitOf(typed)
        return limit === undefined ? undefined : set({ limit }, e)
      },
    },
    'judge on|off': {
      does: 'let Haiku raise the limit for work that serves the request',
      run: (choice, e) => set({ hasJudge: choice === 'on' }, e),
    },
  }
}
