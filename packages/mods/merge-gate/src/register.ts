import { type Host, isFromPerson, type Mod, type Verdict } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { wishIn } from './consent/wish.js'
import { NO_GRANT, afterLandings, afterMessage } from './grant.js'
import { landingsOf } from './inspect.js'
import { type Landing, trunksFrom } from './landing.js'
import { grantText, refusalFor, statusText } from './messages.js'
import { toolLanding } from './tools.js'

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const trunks = trunksFrom(mod.options.trunk)
  const grant = mod.keep('grant', { version: 1, initial: NO_GRANT })

  function judge(landings: readonly Landing[]): Verdict {
    if (landings.length === 0) return undefined
    if (!afterLandings(grant.get(), landings)) return refusalFor(landings, grant.get())
    return {
      async around(run) {
        const before = grant.get()
        const after = afterLandings(before, landings) ?? NO_GRANT
        grant.set(after)
        const result = await run()
        const hasFailed = result.deny !== undefined || result.isError === true
        const isUndone = hasFailed && landings.length === 1 && landings[0]?.isLast
        if (isUndone && grant.get() === after) grant.set(before)
        return result
      },
    }
  }

  mod.guardCommands(async call => judge(await landingsOf($, call, trunks)))
  mod.guardMcp(({ input }) => {
    const landing = toolLanding(input.tool, input, trunks)
    return judge(landing ? [landing] : [])
  })

  on('prompt.submit', {}, async (_, e, next) => {
    if (!isFromPerson(e.origin) || e.isMeta) return next(e)
    const wish = wishIn(e.text)
    const before = grant.get()
    grant.set(afterMessage(before, wish))
    const result = await next(e)
    if (wish.kind !== 'asks') return result
    if (result.drop !== undefined) grant.set(before)
    else if (wish.count !== undefined && mod.isOn()) $.ui.toast(grantText(wish.count))
    return result
  })

  mod.status = isOn => statusText(isOn, grant.get(), trunks)
}
