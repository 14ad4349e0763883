import { editedFileOf, realPathOf } from '@modyard/changes'
import {
  failure,
  findProject,
  guardCommands,
  guardEdits,
  type Host,
  hostPaths,
  refusal,
  type OldVerdict as Verdict,
} from '@modyard/kit'
import { isReadOnly, readLine } from '@modyard/shell'
import type { On, ToolCallInput } from 'claude-code'

import { AGENTS } from './agents.js'
import { runFor, runsIn, runsNamedIn } from './runs.js'

export const NAME = 'idea-agents'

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
export function fenceAgents($: Host, on: On, ownRun: () => string | undefined): void {
  const namedRuns = new Map<string, string[]>()
  const readingTools = new Set<string>()
  let sessionAgent: string | undefined

  /** The idea agent that a call is made for; the main loop is one under `claude --agent`. */
  async function ideaAgentOf({ agentId }: { agentId?: string }): Promise<string | undefined> {
    const agents = agentId ? await lineageOf($, agentId) : []
    const id = agents.findLast(({ type }) => AGENTS.includes(type))?.id
    sessionAgent ??= (await $.session.info()).agentType ?? ''
    return id ?? (AGENTS.includes(sessionAgent) ? '' : undefined)
  }

  async function judgeEdit(path: string, call: ToolCallInput): Promise<Verdict> {
    const agent = await ideaAgentOf(call)
    if (agent === undefined) return undefined
    const [{ root }, paths] = await Promise.all([findProject($), hostPaths($)])
    const run = runFor(await runsIn($, root), namedRuns.get(agent) ?? [], ownRun())
    if (!run) return NO_RUN
    const folder = await realPathOf($, paths, `${root}/${run.folder}`)
    const file = await editedFileOf($, call, path)
    // What is still a link here leads nowhere yet, and a write would create its target.
    const isLink = (await $.fs.stat(file).catch(() => undefined))?.isLink
    if (paths.beneath(folder, file) && !isLink) return undefined
    return `an idea agent writes only inside ${root}/${run.folder}/. Describe the change in your notes there, and the user will decide.`
  }

  guardEdits(on, NAME, judgeEdit)
  guardCommands(on, NAME, async ({ command, dialect }, call) =>
    (await ideaAgentOf(call)) === undefined || isReadOnly(readLine(command, { dialect }))
      ? undefined
      : READ_ONLY,
  )
  on('tool.check', { tool: /^mcp__/, isReadOnly: true }, (_, e, next) => {
    readingTools.add(e.tool)
    return next(e)
  })
  on('tool.run', { tool: /^mcp__/ }, async (_, e, next) =>
    readingTools.has(e.tool) || (await ideaAgentOf(e)) === undefined
      ? next(e)
      : refusal(NAME, READ_ONLY),
  ).catch((_, e, next) => (next.called ? next(e) : failure(NAME, next.error)))

  on('turn.start', {}, (_, e, next) => {
    const named = runsNamedIn(e.text)
    if (named.length > 0) namedRuns.set(e.agentId ?? '', named)
    return next(e)
  })
}
