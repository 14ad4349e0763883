import { askGit, mayMoveBranches } from '@modyard/git'
import {
  type CommandCall,
  commandOf,
  endingOf,
  endingsIn,
  type Host,
  noteNow,
  readText,
  withNote,
} from '@modyard/kit'
import { followScripts, isKnown, isReadOnly, type Line, readLine } from '@modyard/shell'
import type { On } from 'claude-code'

import type { OwnMod } from './mod.js'
import { NO_BASELINE, takeBaseline } from './baseline.js'
import { checkDeploy, type Found } from './checks.js'
import { deployIn } from './deploys.js'
import { isInside, openProject, type Project, rootAround } from './project.js'
import { pushIn } from './pushes.js'
import { pullRequestOf } from './targets.js'
import { noteForModel } from './verdict.js'
import type { Verdicts } from './verdicts.js'

type Planned = Omit<Found, 'baseline'>

async function deployCommandIn(
  $: Host,
  project: Project,
  line: Line,
  cwd: string,
): Promise<Planned | undefined> {
  const invocation = deployIn(line, project.config)
  if (!invocation) return undefined
  const folder = isKnown(invocation.cwd) ? invocation.cwd : cwd
  // Cloudflare Pages makes a preview of any branch but its own.
  const checkedOut = (await askGit($, folder, ['branch', '--show-current']).catch(() => ''))?.trim()
  if (checkedOut && !deployIn(line, { ...project.config, checkedOut })) return undefined
  const root = (await rootAround($, project.root, folder)) ?? project.root
  if (!(await isInside($, root, folder))) return undefined
  return { project: { ...project, root }, deploy: { kind: 'command', invocation } }
}

/** False where no request is due: the settings are faulty, or a merge will not reach the site. */
async function mayChangeSite(
  $: Host,
  { project: { root, config }, deploy }: Planned,
): Promise<boolean> {
  if (config.fault) return false
  if (deploy.kind === 'local') return !(await askGit($, root, ['remote']))
  if (deploy.kind !== 'merge') return true
  const base = (await pullRequestOf($, root, deploy.request))?.baseRefName
  return base === undefined || deploy.branches.includes(base)
}

/** A plain request may call a deploy hook that the settings list. */
function surelyDeploysNothing({ command, dialect }: CommandCall): boolean {
  return isReadOnly(readLine(command, { dialect })) && !command.includes('://')
}

/** The deploy that a line is about to make. It starts no program for any other line. */
async function deployAhead($: Host, mod: OwnMod, call: CommandCall): Promise<Found | undefined> {
  const project = await openProject($, mod)
  if (!project) return undefined
  const cwd = await $.session.cwd()
  const options = { cwd, dialect: call.dialect }
  // A script that cannot be read is judged by its name.
  const line = await followScripts(call.command, options, path =>
    readText($, path).catch(() => undefined),
  )
  let planned = await deployCommandIn($, project, line, cwd)
  if (!planned && mayMoveBranches(readLine(call.command, options))) {
    const deploy = await pushIn($, project, call, cwd)
    planned = deploy && { project, deploy }
  }
  if (!planned) return undefined
  const isDue = await mayChangeSite($, planned)
  return { ...planned, baseline: isDue ? await takeBaseline($, project.config.url) : NO_BASELINE }
}

/** Checks each deploy when it ends, and puts the first verdict behind its result or its notification. */
export function watchDeploys($: Host, on: On, mod: OwnMod, verdicts: Verdicts): void {
  const inBackground = new Map<string, Found>()

  on('tool.run', { tool: ['Bash', 'Monitor', 'PowerShell' as 'Bash'] }, async (_, e, next) => {
    const call = commandOf(e)
    if (!call || !mod.isOn() || surelyDeploysNothing(call)) return next(e)
    const found = await deployAhead($, mod, call)
    const result = await next(e)
    const ending = found && endingOf(result)
    if (!found || !ending) return result
    if (ending === 'background') inBackground.set(e.tool_use_id, found)
    const line = await checkDeploy($, verdicts, found, ending)
    const note = line && noteForModel(line)
    if (note && e.agentId !== undefined) await noteNow($, note)
    return withNote(result, note)
  })

  on('prompt.submit', { origin: { kind: 'task-notification' } }, async (_, e, next) => {
    let line: string | undefined
    for (const [callId, ending] of endingsIn(e.text)) {
      const found = inBackground.get(callId)
      inBackground.delete(callId)
      if (found && mod.isOn()) line = await checkDeploy($, verdicts, found, ending)
    }
    return next(line ? { ...e, context: [...(e.context ?? []), noteForModel(line)] } : e)
  })
}
