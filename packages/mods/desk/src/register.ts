import { type Host, messageOf, type Mod, refusal, type Subcommand } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { hostSurroundings, hostWorkplace, optionProblems } from './in-host.js'
import { type Operation, OPERATIONS } from './operations.js'
import { drawReplies, drawSync } from './reply-view.js'
import { advanceSync } from './sync/advance.js'
import { replyIn, SYNC_TOOL } from './sync/tool.js'
import { emptyCaches, type Workplace } from './workplace.js'

type OwnMod = Mod<typeof manifest>

const OFF = 'desk is off, so nothing was done. /desk on turns it on.'

export async function start($: Host, on: On, mod: OwnMod): Promise<void> {
  const { home } = mod.options
  const caches = emptyCaches()
  const workplace = (): Promise<Workplace> => hostWorkplace($, home, caches)
  addCommands(mod, workplace)
  addSync($, on, mod, workplace)
  drawReplies(on)
  drawSync(on)
  mod.status = async isOn =>
    isOn
      ? [
          `On: your desk is ${(await workplace()).home}.`,
          ...(await optionProblems($, mod.options)),
        ].join('\n')
      : 'Off: its commands and its sync do nothing. Your files stay as they are.'
  mod.peers.answer('modyard.doctor', async () => ({
    mod: mod.name,
    problems: await optionProblems($, mod.options),
  }))
  if (mod.isOn() && (home || mod.options.checkouts))
    for (const problem of await optionProblems($, mod.options)) mod.warn(problem)
  if (!home) return

  // Other mods read the same desk, and the host empties its state with each new conversation.
  const publish = (): Promise<unknown> => $.state.set({ plugin: 'desk', key: 'desk.home' }, home)
  mod.onConversationChange(publish)
  await publish()
}

function addCommands(mod: OwnMod, workplace: () => Promise<Workplace>): void {
  const subcommandOf = ({ does, run }: Operation): Subcommand => ({
    does,
    run: async text => (mod.isOn() ? run(await workplace(), text, 'text') : OFF),
  })
  mod.commands.desk = { 'tasks [project]': subcommandOf(OPERATIONS.tasks) }
  for (const name of ['capture', 'lesson', 'task', 'done', 'today'] as const) {
    mod.commands[name] = { [OPERATIONS[name].usage]: subcommandOf(OPERATIONS[name]) }
  }
}

/**
 * The tool comes with the skill, so a session that never syncs pays no tokens for it. The host
 * lists a new tool only after the next tool call, which is why the skill starts with a read.
 */
function addSync($: Host, on: On, mod: OwnMod, workplace: () => Promise<Workplace>): void {
  on('command.run', { command: /:sync$/ }, async (_, e, next) => {
    if (e.command !== `${$.plugin.name}:sync`) return next(e)
    if (!(await mod.checkIsOn())) return { text: OFF, isTextDisplayOnly: true }
    await $.tool.register({ name: 'desk_sync', ...SYNC_TOOL })
    return next(e)
  })
  async function announce(step: number): Promise<void> {
    await $.state.set({ plugin: 'desk', key: 'progress.step' }, { skill: 'sync', step })
  }
  on('tool.run', { tool: /^mcp__.+__desk_sync$/ }, async (_, e) => {
    if (!mod.isOn()) return { deny: OFF }
    try {
      const [place, around] = await Promise.all([
        workplace(),
        hostSurroundings($, mod.options.checkouts),
      ])
      return { result: await advanceSync(place, around, replyIn(e), announce) }
    } catch (error) {
      return refusal(mod.name, messageOf(error))
    }
  })
}
