import type { CommandRunInput, CommandRunResult } from 'claude-code'

import { type Host, messageOf } from './host.js'
import { asMarkdown, printable } from './text.js'

/** Text for the user alone, the host's own result, or `undefined` for "show the usage". */
export type Reply = string | CommandRunResult | undefined

export type Subcommand = {
  does: string
  /** `rest` is what follows the subcommand's word. */
  run: (rest: string, e: CommandRunInput) => Reply | Promise<Reply>
}

/** Keyed by usage: `''`, `'on'`, `'mode ask|warn'`, `'add <text>'`, `'list [filter]'`, `'<n>'`. */
export type Subcommands = Readonly<Record<string, Subcommand>>

function splitWord(text: string): [word: string, rest: string] {
  const end = text.search(/\s/)
  return end < 0 ? [text, ''] : [text.slice(0, end), text.slice(end).trimStart()]
}

function isPlaceholder(form: string): boolean {
  return form.startsWith('<') || form.startsWith('[')
}

/** What `run` gets when `typed` fits `form`, the part of a usage after its word. */
function restFor(form: string, typed: string): string | undefined {
  if (form.startsWith('[')) return typed
  if (form.startsWith('<')) return typed || undefined
  return form.split('|').find(choice => choice === typed.toLowerCase())
}

function choose(commands: Subcommands, args: string): [Subcommand, rest: string] | undefined {
  const [word, rest] = splitWord(args)
  const entries = Object.entries(commands)
  const named = entries.filter(([usage]) => splitWord(usage)[0] === word.toLowerCase())
  for (const [usage, command] of named) {
    const taken = restFor(splitWord(usage)[1], rest)
    if (taken !== undefined) return [command, taken]
  }
  if (named.length > 0) return undefined
  const open = entries.find(([usage]) => isPlaceholder(usage) && restFor(usage, args) !== undefined)
  return open && [open[1], args]
}

function usageOf(name: string, commands: Subcommands): string {
  const rows = Object.entries(commands).map(([usage, { does }]) => ({
    line: `/${name} ${usage}`.trimEnd(),
    does,
  }))
  const column = Math.max(...rows.map(row => row.line.length))
  return ['Usage:', ...rows.map(row => `  ${row.line.padEnd(column)}  ${row.does}`)].join('\n')
}

/** The `argumentHint` of `$.command.register`. */
export function hintOf(commands: Subcommands): string {
  const words = Object.keys(commands).map(usage =>
    isPlaceholder(usage) ? usage : splitWord(usage)[0],
  )
  return `[${[...new Set(words)].filter(Boolean).join('|')}]`
}

/** The reply to a command, as plain text where it is text. */
export async function replyTo(
  e: CommandRunInput,
  commands: Subcommands,
): Promise<string | CommandRunResult> {
  const chosen = choose(commands, e.args.trim())
  try {
    const reply = (await chosen?.[0].run(chosen[1], e)) ?? usageOf(e.command, commands)
    return typeof reply === 'string' ? printable(reply) : reply
  } catch (error) {
    return printable(`/${e.command} failed: ${messageOf(error)}`)
  }
}

/** Answers a `command.run` with no model turn. A text reply goes into no later request. */
export async function answer(
  $: Host,
  e: CommandRunInput,
  commands: Subcommands,
): Promise<CommandRunResult> {
  // Asked first: a timer that the command sets must not fire while its hook still waits.
  const surfaces = await $.session.surfaces().catch(() => [])
  const reply = await replyTo(e, commands)
  if (typeof reply !== 'string') return reply
  return { text: surfaces.length > 0 ? asMarkdown(reply) : reply, isTextDisplayOnly: true }
}

/**
 * Whether a `$.command.register` went through. A name that is taken is reported and costs only that
 * command, which must then not be hooked: the hook would answer for the name's owner.
 */
export async function isRegistered($: Host, registration: Promise<unknown>): Promise<boolean> {
  try {
    await registration
    return true
  } catch (error) {
    $.ui.log(`A command is missing: ${messageOf(error)}`)
    return false
  }
}
