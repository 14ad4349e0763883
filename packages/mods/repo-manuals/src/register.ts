import {
  answer,
  type Band,
  createBand,
  createQueue,
  drawBand,
  type Host,
  isEnabled,
  isRegistered,
  onConversationChange,
  withNote,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { manualsToAttach, type Memory } from './attach.js'
import { createLedger } from './ledger.js'
import { listing, noteFor, rowParts } from './messages.js'
import type { Manual } from './search.js'

const NAME = 'repo-manuals'

export function register(on: On): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on)
    return next(e)
  })
}

export async function start($: Host, on: On): Promise<void> {
  const ledger = createLedger($)
  const memory: Memory = {
    ledger,
    standing: [],
    loaded: new Map(),
    folders: new Map(),
    reals: new Map(),
    rules: new Map(),
    complaints: new Set(),
  }
  const band = createBand($)
  drawBand(on, band)
  attachOnTouch(on, memory, band)
  followHost(on, memory)

  const run = async (): Promise<string> =>
    listing(await ledger.held(undefined), ledger.ofAgents(), (await grantedFolders($)).length > 0)
  const command = $.command.register({
    name: 'manuals',
    description: 'List the instructions attached from other repositories',
    immediate: true,
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'manuals' }, (_, e) =>
      answer($, e, { '': { does: 'list what is attached', run } }),
    )
  }
}

/** From `permissions.additionalDirectories`, `--add-dir` and `/add-dir` alike. */
async function grantedFolders($: Host): Promise<string[]> {
  const { value } = await $.state.get({ plugin: 'engine', key: 'rules' })
  return value?.directories.map(({ path }) => path) ?? []
}

function attachOnTouch(on: On, memory: Memory, band: Band): void {
  const thisTurn: Manual[] = []
  // One search at a time, so that parallel calls do not both bring a manual.
  const queue = createQueue()
  on(
    'tool.call',
    { tool: /^(?:Read|Edit|Write|NotebookEdit|Grep|Glob|Bash|PowerShell|Monitor)$/ },
    async ($, e, next) => {
      const granted = await grantedFolders($)
      if (granted.length === 0) return next(e)
      const cwd = await $.session.cwd()
      const result = await next(e)
      if (result.deny !== undefined) return result
      const manuals = await queue(() =>
        manualsToAttach($, memory, { e, cwd, granted, isError: result.isError === true }),
      )
      thisTurn.push(...manuals)
      band.show(rowParts(thisTurn))
      return manuals.reduce((noted, manual) => withNote(noted, noteFor(manual)), result)
    },
  )
  function startAfresh(): void {
    thisTurn.length = 0
    memory.ledger.startTurn()
    memory.folders.clear()
    memory.reals.clear()
    band.show([])
  }
  on('turn.start', {}, (_, e, next) => {
    if (e.agentId === undefined) startAfresh()
    return next(e)
  })
  onConversationChange(on, async change => {
    startAfresh()
    memory.loaded.delete('')
    if (change === 'compact') await memory.ledger.set(undefined, [])
    else memory.ledger.forgetAgents()
  })
}

function followHost(on: On, memory: Memory): void {
  on('prompt.context', {}, async (_, e, next) => {
    const result = await next(e)
    memory.standing = (result.instructionFiles ?? e.instructionFiles ?? []).map(({ path }) => path)
    return result
  })
  on(
    'classic.InstructionsLoaded',
    { load_reason: ['nested_traversal', 'path_glob_match', 'include'] },
    (_, e, next) => {
      memory.loaded.set(e.agent_id ?? '', [
        ...(memory.loaded.get(e.agent_id ?? '') ?? []),
        e.file_path,
      ])
      return next(e)
    },
  )
  on('session.compact', { agentId: /./ }, async (_, e, next) => {
    const result = await next(e)
    memory.loaded.delete(e.agentId ?? '')
    await memory.ledger.set(e.agentId, [])
    return result
  })
}
