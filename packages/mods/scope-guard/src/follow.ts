import { type Host, isFromPerson, noteNow } from '@modyard/kit'
import type { On } from 'claude-code'

import { limitNote } from './messages.js'
import { planInPrompt, planOf } from './plan.js'
import { shortened } from './requests.js'
import { beginTurn, limitNow, publish, restore, type Scope, setPlan, tellLimit } from './scope.js'
import type { ProjectSettings } from './settings.js'

/** These report on earlier work, so their turn goes on with its request and its count. */
const REPORTS = ['task-notification', 'auto-continuation']

/** Follows requests and approved plans, and keeps Claude and its subagents told of the limit. */
export function followConversation($: Host, on: On, scope: Scope, saved: ProjectSettings): void {
  const { mod } = scope
  let request: string | undefined

  on('prompt.submit', {}, (_, e, next) => {
    if (e.turnId === undefined) request = REPORTS.includes(e.origin.kind) ? undefined : e.text
    else if (isFromPerson(e.origin))
      scope.turn.request = shortened(`${scope.turn.request}\n${e.text}`)
    return next(e)
  })

  mod.onTurn({
    async onStart(turn) {
      if (turn.isFromPerson || request !== undefined) beginTurn(scope, shortened(request ?? ''))
      request = undefined
      scope.settings = await saved.read()
      await tellLimit($, scope)
    },
  })

  on('turn.start', {}, async (_, e, next) => {
    if (!mod.isOn()) return next(e)
    const plan = e.agentId === undefined && planInPrompt(e.text)
    if (plan) setPlan(scope, plan)
    if (e.agentId) await noteNow($, limitNote(limitNow(scope), scope.settings.hasJudge), e.agentId)
    return next(e)
  })

  on('tool.call', { tool: 'ExitPlanMode' }, async (_, e, next) => {
    const answer = await next(e)
    const plan = !answer.isError && e.agentId === undefined && answer.result?.plan
    if (plan) setPlan(scope, planOf(plan))
    return answer
  })

  on('turn.complete', {}, async (_, e, next) => {
    if (e.agentId && scope.told) await tellLimit($, scope)
    return next(e)
  })

  mod.onSwitch(isOn => (isOn ? beginTurn(scope, scope.turn.request) : tellLimit($, scope)))
  mod.onCompaction(() => tellLimit($, Object.assign(scope, { told: undefined })))
  mod.onConversationChange(change => {
    restore(scope)
    if (change === 'rewind') setPlan(scope, null)
    publish(scope)
  })
}
