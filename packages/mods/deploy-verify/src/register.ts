import { type Host, noteNow } from '@modyard/kit'
import type { On } from 'claude-code'

import type { OwnMod } from './mod.js'
import { commandsOf, OFF, showVerdict } from './commands.js'
import { expectedOf } from './expected.js'
import { openProject } from './project.js'
import { noteForModel } from './verdict.js'
import { keepVerdicts } from './verdicts.js'
import { watchDeploys } from './watch.js'

export function start($: Host, on: On, mod: OwnMod): void {
  const verdicts = keepVerdicts(mod)
  watchDeploys($, on, mod, verdicts)

  // A summary may garble the verdict, and a rewind may leave an older one as the model's last.
  async function remind(): Promise<void> {
    if (verdicts.latest && mod.isOn()) await noteNow($, noteForModel(verdicts.latest.line))
  }
  mod.onCompaction(remind)
  mod.onConversationChange(change => change === 'rewind' && remind())

  mod.status = isOn => (isOn ? showVerdict($, mod, verdicts) : OFF)
  mod.commands['deploy-verify'] = commandsOf($, mod, verdicts)
  mod.peers.answer('modyard.doctor', async () => {
    const project = await openProject($, mod)
    const faults = project
      ? await expectedOf($, project).then(
          () => [],
          (error: Error) => [error.message],
        )
      : []
    return { mod: mod.name, problems: [...new Set([...faults, ...(project?.config.strays ?? [])])] }
  })
}
