import {
  configFolder,
  failure,
  type Host,
  messageOf,
  type Mod,
  readText,
  refusal,
  updateFile,
} from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { commandsFor, type ProfileFile } from './commands.js'
import { extensionOf } from './extension.js'
import { labelsForModel, statusText } from './messages.js'
import { parseProfiles } from './profiles.js'
import { type Choice, createSelection, type Selection } from './selection.js'

type OwnMod = Mod<typeof manifest>

export function start($: Host, on: On, mod: OwnMod): void {
  const file = profileFile($)
  const extension = extensionOf($)
  const choice = mod.keep<Choice>('choice', {
    version: 1,
    initial: {},
    migrate: bare => bare as Choice,
  })
  const selection = createSelection(extension, file.read, choice)
  mod.onConversationChange(selection.keepAgain)
  guardBrowserCalls(on, mod, selection)
  tellLabels(on, mod, file, selection)

  mod.commands.chromep = commandsFor(file, extension, selection)
  mod.status = async isOn => statusText(isOn, isOn ? await selection.wanted() : undefined)
  mod.peers.answer('modyard.doctor', async () => ({
    mod: mod.name,
    problems: await file.read().then(
      () => [],
      (error: unknown) => [messageOf(error)],
    ),
  }))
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

function guardBrowserCalls(on: On, mod: OwnMod, selection: Selection): void {
  on('tool.call', { tool: /^mcp__claude[-_](?:in|for)[-_]chrome__/i }, async (_, e, next) => {
    const tool = e.tool.split('__')[2]
    if (tool === 'select_browser' || tool === 'switch_browser') {
      const result = await next(e)
      const { deviceId } = e as { deviceId?: string }
      if (result.deny === undefined && !result.isError) selection.follow(deviceId ?? null)
      return result
    }
    if (tool === 'list_connected_browsers' || !mod.isOn()) return next(e)
    const fault = await selection
      .wanted()
      .then(profile => profile && selection.select(profile))
      .catch(messageOf)
    if (fault === undefined) return next(e)
    await mod.log('stopped', `${tool}: ${fault}`)
    return refusal(mod.name, `${fault} Tell the user; the call was not run.`)
  }).catch((_, e, next) => (next.called ? next(e) : failure('chrome-switch', next.error)))
}

/** Before any browser call, so that "use my personal profile" is understood at once. */
function tellLabels(on: On, mod: OwnMod, file: ProfileFile, selection: Selection): void {
  let told: string | undefined
  mod.onConversationChange(() => (told = undefined))
  mod.onCompaction(() => (told = undefined))
  on('prompt.submit', {}, async (_, e, next) => {
    if (!(await mod.checkIsOn())) return next(e)
    // A file that cannot be read is reported where it matters: at a browser call, or by the command.
    const profiles = await file.read().catch(() => undefined)
    const note = profiles?.all.length ? labelsForModel(profiles, await selection.wanted()) : told
    if (note === undefined || note === told) return next(e)
    const result = await next({ ...e, context: [...(e.context ?? []), note] })
    if (result.drop === undefined) told = note
    return result
  })
}
