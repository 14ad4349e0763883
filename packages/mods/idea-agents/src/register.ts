import type { Host, Mod } from '@modyard/kit'
import { makeOffer } from '@modyard/offers'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { installedAgents } from './agents.js'
import { install, newRun, status, tailor, tailoring } from './commands.js'
import { fenceAgents } from './fence.js'
import { carryGuide } from './guide.js'
import { NO_ROUND } from './runs.js'

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const round = mod.keep('round', { version: 1, initial: NO_ROUND })
  const root = async (): Promise<string> => (await mod.project()).root
  const hasAgents = async (): Promise<boolean> => (await installedAgents($, await root())).size > 0

  const guide = { hasAgents, isIdle: false }
  const lookAgain = (): void => void (guide.isIdle = false)
  const addAgents = async (): Promise<string> => install($, await root()).finally(lookAgain)

  fenceAgents($, on, mod, round)
  carryGuide($, on, mod, guide)
  const offer = makeOffer($, mod, {
    rank: 2,
    does: 'install the agents and tailor them',
    isWanted: () => mod.options.offerAgents,
    async question() {
      if (await hasAgents()) return undefined
      return {
        text: 'Add six agents that propose ideas?',
        async accept() {
          $.ui.log(await addAgents())
          return {
            text: 'Fit the agents to this project?',
            accept: async () => tailoring($, await root()),
          }
        },
      }
    },
  })

  mod.status = async isOn =>
    isOn
      ? status($, await root())
      : 'Off: Claude gets no guide, and only their prompts keep the agents from the code.'
  mod.commands.ideas = {
    'new <topic>': {
      does: 'make a run folder',
      // A pull may have brought the agents since they were last looked for.
      run: async topic => newRun($, await root(), round, topic).finally(lookAgain),
    },
    install: {
      does: 'add the agents that are missing',
      run: () => addAgents().finally(offer.withdraw),
    },
    tailor: {
      does: 'have Claude fit the agents to this project',
      run: async () => tailor($, await root(), mod.fault),
    },
    ...offer.commands,
  }
}
