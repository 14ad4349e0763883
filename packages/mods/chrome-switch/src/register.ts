import {
  answer,
  configFolder,
  failure,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  messageOf,
  onConversationChange,
  readText,
  refusal,
  updateFile,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { commandsFor, type ProfileFile } from './commands.js'
import { extensionOf } from './extension.js'
import { labelsForModel } from './messages.js'
import { parseProfiles } from './profiles.js'
import { createSwitchboard, type Keeper, type Switchboard } from './switchboard.js'

const NAME = 'chrome-switch'

export function register(on: On): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on)
    return next(e)
  })
}

export async function start($: Host, on: On): Promise<void> {
  const file = profileFile($)
  const extension = extensionOf($)
  const board = createSwitchboard(extension, file.read, choiceKeeper($))
  guardBrowserCalls(on, board)
  tellLabels(on, file, board)

  const commands = commandsFor(file, extension, board)
  const command = $.command.register({
    name: 'chromep',
    description: 'Switch the Chrome profile that Claude drives',
    argumentHint: hintOf(commands),
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'chromep' }, (_, e) => answer($, e, commands))
  }
}

function profileFile($: Host): ProfileFile {
  const locate = async (): Promise<string> => `${await configFolder($)}/chrome-browsers.json`
  return {
    async read() {
      const path = await locate()
      return parseProfiles(await readText($, path), path)
    },
    async update(change) {
      const path = await locate()
      await updateFile($, path, text => change(text, parseProfiles(text, path)))
    },
  }
}

function choiceKeeper($: Host): Keeper {
  return {
    get: async () =>
      (await $.state.get({ plugin: 'chrome-switch', key: 'chrome-switch.choice' })).value ?? {},
    set: choice => $.state.set({ plugin: 'chrome-switch', key: 'chrome-switch.choice' }, choice),
  }
}

function guardBrowserCalls(on: On, board: Switchboard): void {
  on('tool.call', { tool: /^mcp__claude[-_]in[-_]chrome__/i }, async (_, e, next) => {
    const tool = e.tool.split('__')[2]
    if (tool === 'list_connected_browsers') return next(e)
    if (tool === 'select_browser' || tool === 'switch_browser') {
      const result = await next(e)
      const { deviceId } = e as { deviceId?: string }
      if (result.deny === undefined && !result.isError) await board.follow(deviceId ?? null)
      return result
    }
    const fault = await board
      .wanted()
      .then(profile => profile && board.select(profile))
      .catch(messageOf)
    return fault === undefined
      ? next(e)
      : refusal(NAME, `${fault} Tell the user; the call was not run.`)
  }).catch((_, e, next) => (next.called ? next(e) : failure(NAME, next.error)))
}

/** Before any browser call, so that "use my personal profile" is understood at once. */
function tellLabels(on: On, file: ProfileFile, board: Switchboard): void {
  let told: string | undefined
  onConversationChange(on, () => {
    told = undefined
    return board.keepAgain()
  })
  on('prompt.submit', {}, async (_, e, next) => {
    // A file that cannot be read is reported where it matters: at a browser call, or by the command.
    const profiles = await file.read().catch(() => undefined)
    const note = profiles?.all.length ? labelsForModel(profiles, await board.wanted()) : told
    if (note === undefined || note === told) return next(e)
    const result = await next({ ...e, context: [...(e.context ?? []), note] })
    if (result.drop === undefined) told = note
    return result
  })
}
