import { editedFileOf } from '@modyard/changes'
import {
  failure,
  type Host,
  hostPaths,
  type Kept,
  type Mod,
  realPathOf,
  refusal,
} from '@modyard/kit'
import { isReadOnly, readLine } from '@modyard/shell'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { AGENTS } from './agents.js'
import { type Round, runFor, runsIn, runsNamedIn } from './runs.js'

const MAX_TASKS = 20
const MAX_NAMED = 5

const NO_RUN =
  'there is no run folder to write in. Put your notes in your reply, and say that the user starts a run with /ideas new <topic>.'
const READ_ONLY =
  'an idea agent runs only what surely changes nothing, such as grep, find, cat, jq and git log. Write your notes with the Write tool, and name any experiment in them for the main session to run.'

/** The loop itself, then each that started it. */
async function lineageOf($: Host, agentId: string): Promise<{ id: string; type: string }[]> {
  const agents = new Map((await $.agent.list()).map(agent => [agent.id, agent]))
  const lineage = []
  for (let agent = agents.get(agentId); agent; agent = agents.get(agent.parentId ?? ''))
    lineage.push(agent)
  return lineage
}

/** Holds the six agents, and any that they start, to their run's folder. */
export function fenceAgents($: Host, on: On, mod: Mod<typeof manifest>, round: Kept<Round>): void {
  const readingTools = new Set<string>()
  let sessionAgent: string | undefined

  /** The idea agent that a call is made for; the main loop is one under `claude --agent`. */
  async function ideaAgentOf({ agentId }: { agentId?: string }): Promise<string | undefined> {
    const agents = agentId ? await lineageOf($, agentId) : []
    const id = agents.findLast(({ type }) => AGENTS.includes(type))?.id
    sessionAgent ??= (await $.session.info()).agentType ?? ''
    return id ?? (AGENTS.includes(sessionAgent) ? '' : undefined)
  }

  mod.guardEdits(async ({ path, input }) => {
    const agent = await ideaAgentOf(input)
    if (agent === undefined) return undefined
    const [{ root }, paths] = await Promise.all([mod.project(), hostPaths($)])
    const { named, ownRun } = round.get()
    const run = runFor(await runsIn($, root), new Map(named).get(agent) ?? [], ownRun)
    if (!run) return NO_RUN
    const folder = await realPathOf($, paths, `${root}/${run.folder}`)
    const file = await editedFileOf($, input, path)
    // What is still a link here leads nowhere yet, and a write would create its target.
    const isLink = (await $.fs.stat(file).catch(() => undefined))?.isLink
    if (paths.beneath(folder, file) && !isLink) return undefined
    return `an idea agent writes only inside ${root}/${run.folder}/. Describe the change in your notes there, and the user will decide.`
  })
  mod.guardCommands(async ({ command, dialect, input }) =>
    (await ideaAgentOf(input)) === undefined || isReadOnly(readLine(command, { dialect }))
      ? undefined
      : READ_ONLY,
  )

  // Only the permission check tells whether a server marks its tool read-only.
  on('tool.check', { tool: /^mcp__/, isReadOnly: true }, (_, e, next) => {
    readingTools.add(e.tool)
    return next(e)
  })
  on('tool.run', { tool: /^mcp__/ }, async (_, e, next) =>
    readingTools.has(e.tool) || !mod.isOn() || (await ideaAgentOf(e)) === undefined
      ? next(e)
      : refusal(mod.name, READ_ONLY),
  ).catch((_, e, next) => (next.called ? next(e) : failure(mod.name, next.error)))

  on('turn.start', {}, (_, e, next) => {
    const runs = runsNamedIn(e.text).map(name => name.slice(0, 100))
    if (runs.length > 0 && mod.isOn()) {
      const task: Round['named'][number] = [
        e.agentId ?? '',
        [...new Set(runs)].sort().slice(-MAX_NAMED),
      ]
      round.set({ ...round.get(), named: [...round.get().named, task].slice(-MAX_TASKS) })
    }
    return next(e)
  })
}
