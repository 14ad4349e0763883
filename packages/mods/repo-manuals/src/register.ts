import { createQueue, type Host, maskSecrets, type Mod, withNote } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { manualsToAttach, type Memory } from './attach.js'
import { createAttached } from './attached.js'
import { listing, noteFor, rowParts } from './messages.js'
import type { Manual } from './search.js'

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const attached = createAttached(
    mod.keep<string[]>('attached', {
      version: 1,
      initial: [],
      migrate: bare => (Array.isArray(bare) ? (bare as string[]) : []),
      maxBytes: 90_000,
    }),
  )
  const memory: Memory = {
    attached,
    folders: new Map(),
    reals: new Map(),
    rules: new Map(),
    complain: mod.warn,
  }
  attachOnTouch(on, mod, memory)
  mod.onConversationChange(attached.forgetAgents)
  mod.onCompaction(() => attached.set(undefined, []))
  on('session.compact', { agentId: /./ }, async (_, e, next) => {
    const result = await next(e)
    attached.set(e.agentId, [])
    return result
  })
  mod.status = async isOn =>
    isOn
      ? listing(attached.held(undefined), attached.ofAgents(), (await grantedFolders($)).length > 0)
      : 'Off: no manual is attached.'
}

/** From `permissions.additionalDirectories`, `--add-dir` and `/add-dir` alike. */
async function grantedFolders($: Host): Promise<string[]> {
  const { value } = await $.state.get({ plugin: 'engine', key: 'rules' })
  return value?.directories.map(({ path }) => path) ?? []
}

function attachOnTouch(on: On, mod: Mod<typeof manifest>, memory: Memory): void {
  const { band } = mod
  const thisTurn: Manual[] = []
  // One search at a time, so that parallel calls do not both bring a manual.
  const queue = createQueue()
  on(
    'tool.call',
    { tool: /^(?:Read|Edit|Write|NotebookEdit|Grep|Glob|Bash|PowerShell|Monitor)$/ },
    async ($, e, next) => {
      const granted = mod.isOn() ? await grantedFolders($) : []
      if (granted.length === 0) return next(e)
      const cwd = await $.session.cwd()
      const result = await next(e)
      if (result.deny !== undefined) return result
      const manuals = await queue(() =>
        manualsToAttach($, memory, { e, cwd, granted, isError: result.isError === true }),
      )
      thisTurn.push(...manuals)
      band.show(rowParts(thisTurn))
      const notes = await Promise.all(manuals.map(manual => maskSecrets(mod, noteFor(manual))))
      return notes.reduce((noted, note) => withNote(noted, note), result)
    },
  )
  function startAfresh(): void {
    thisTurn.length = 0
    memory.folders.clear()
    memory.reals.clear()
    band.show([])
  }
  mod.onTurn({ onStart: startAfresh })
  mod.onConversationChange(startAfresh)
}
