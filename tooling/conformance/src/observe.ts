import { readdirSync } from 'node:fs'

import type { Project, RunningHost, Session, ToolResult } from '@modyard/testing/core'

import type { Subject } from './subject.ts'

export type Command = { name: string; argumentHint: string; plugin?: string; builtin?: boolean }

export type Reply = { line: string; text: string; requests: number }

/** The commands that hooks registered: neither the host's own nor skills. */
export function registeredCommands(session: Session): Command[] {
  const answer = session.events.find(event => event.type === 'control_response')?.response
  const { commands } = (answer as { response: { commands: Command[] } }).response
  return commands.filter(({ name, plugin, builtin }) => plugin && !builtin && !name.includes(':'))
}

export async function replyTo(session: Session, line: string): Promise<Reply> {
  const { text, requests } = await session.prompt(line)
  return { line, text, requests: requests.filter(({ kind }) => kind === 'main').length }
}

/** The results of calls that a hook denied. The host's log is whole only after `close()`. */
export function denialsOf(host: RunningHost): ToolResult[] {
  const { debugLog } = host
  return host.model.results
    .filter(({ id }) => debugLog.includes(`${id}: resolved by a hooks module (deny`))
    .map(result => ({ ...result, text: result.text.replace(/<\/?tool_use_error>/g, '') }))
}

/** Every key and value in the plugins' stores. Throws if one cannot be read. */
export function storedEntries(project: Project): [string, unknown][] {
  const folder = '~/.claude/plugins/store'
  if (!project.exists(folder)) return []
  return readdirSync(project.path(folder))
    .filter(file => file.endsWith('.json') && !file.includes('builtin'))
    .flatMap(file => Object.entries(JSON.parse(project.read(`${folder}/${file}`)) as object))
}

/** A mod's faults, and its suite's, among those of several. */
export function faultsOf({ name, suite }: Subject, faults: string[]): string[] {
  const own = new RegExp(`(^|[ (])(${name}|${suite?.name ?? name})[:@)]`)
  return faults.filter(fault => own.test(fault))
}
