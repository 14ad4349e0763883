import type { On } from 'claude-code'

import { answer, hintOf } from '../commands.js'
import type { Host } from '../host.js'
import type { Plugin } from '../runtime/plugin.js'
import { SWITCH_TOPIC, type Switching } from '../runtime/roster.js'
import { frontDoorCommands, PANE, readRows } from './commands.js'
import type { Row } from './overview.js'
import { drawOverview } from './pane.js'

/** A suite's `/modyard`, which covers the mods of every loaded plugin. */
export async function openFrontDoor($: Host, on: On, plugin: Plugin): Promise<void> {
  const [first] = plugin.members
  if (!first) return
  const { peers, project } = first.mod

  // A drawing may not write, and a question to the other plugins does, so it draws what was last read.
  let shown: Row[] = []
  function show(rows: Row[]): void {
    shown = rows
    $.ui.invalidate('ui.render')
  }
  async function showPane(rows: Row[]): Promise<boolean> {
    if ((await $.session.surfaces()).length === 0) return false
    show(rows)
    // Above the prompt a small terminal spares six rows, and at the side it cuts what the mods did.
    const { isPlaced } = await $.ui.open({
      id: PANE,
      title: 'Modyard',
      placement: 'full',
      rows: rows.length + 1,
      focus: true,
      closeOnEscape: true,
      holdToasts: true,
    })
    return isPlaced
  }

  const commands = frontDoorCommands($, peers, async () => (await project()).id, showPane)
  const argumentHint = hintOf(commands)
  try {
    await $.command.register({
      name: 'modyard',
      description: 'Which mods are on, and what they did',
      argumentHint,
    })
  } catch {
    // Another suite has it, and lists this one's mods too.
    return
  }
  plugin.commands.set('modyard', e => answer($, e, commands))
  on('ui.render', { component: 'Pane', requestId: 'modyard' }, (_, e) =>
    drawOverview($.ui.resolve(e), shown, e.props.scroll.bodyRows, async ({ name, isOn }) => {
      await peers.ask(SWITCH_TOPIC, { mod: name, isOn: !isOn, scope: 'here' } satisfies Switching)
      show(await readRows($, peers))
    }),
  )
}
