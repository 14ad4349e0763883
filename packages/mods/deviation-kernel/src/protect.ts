import type { FileChange } from '@modyard/changes'
import { commandOf, encodeExactly, type Host, keepStart, type Question } from '@modyard/kit'
import { readLine } from '@modyard/shell'
import type { ToolCallInput } from 'claude-code'

import type { Context } from './context.js'
import { listed, NAME } from './messages.js'
import type { Found } from './source.js'
import type { Change } from './trips.js'

const KERNEL_DENIAL =
  "the kernel file changes only with the user's yes, and none was given. Tell them what you would change and why: they can edit it, or use /kernel add."

const RUNS_CODE = /^(?:python[\d.]*|node|bun|deno|tsx|ruby|perl|php)$/

/** The lines that a change takes out and puts in. */
function differences({ before, after }: Change): string[] {
  const linesOf = (text: string): Set<string> => new Set(text.split(/\r?\n/).filter(Boolean))
  const only = (mark: string, text: string, other: string): string[] =>
    listed(
      [...linesOf(text).difference(linesOf(other))].map(
        line => `${mark} ${keepStart(line.replace(/^- /, ''), 150)}`,
      ),
      3,
    )
  return [...only('Removes', before, after), ...only('Adds', after, before)]
}

/** Whether the line gives an interpreter code that names the kernel, and may write it. */
export function scriptsKernel(call: ToolCallInput): boolean {
  const { command = '', dialect } = commandOf(call) ?? {}
  const names = (code = ''): boolean =>
    /["'/]kernel\.md["']/i.test(code) && /write|unlink|remove|rename|["'][wa>]\+?["']/i.test(code)
  return (
    names(command.replaceAll('\\', '')) &&
    readLine(command, { dialect }).invocations.some(
      each => RUNS_CODE.test(each.program) && [...each.args, each.stdin].some(names),
    )
  )
}

/** `change` is missing where the file's text may not be quoted. */
export function kernelQuestion(call: ToolCallInput, change: Change | undefined): Question {
  const command = commandOf(call)?.command.split('\n')
  const shown = command
    ? listed(
        command.map(line => keepStart(line, 150)),
        5,
      )
    : change
      ? differences(change)
      : []
  return {
    text: ['Claude wants to change the kernel.', ...shown, 'Allow it?'].join('\n'),
    fix: KERNEL_DENIAL,
    onAnswer: ({ kind }) => kind === 'yes' || KERNEL_DENIAL,
  }
}

/** It may be a script's work or the user's own save, so the file is left alone and no rule lapses yet. */
export async function noteKernelChange(
  $: Host,
  context: Context,
  found: Found,
  change: FileChange,
): Promise<string> {
  const { mod } = context
  const { before } = await change.read()
  const base64 =
    before.kind === 'binary'
      ? before.base64
      : before.kind === 'text' && encodeExactly(before.text).toBase64()
  if (!context.outgoing && base64 !== false)
    context.replaced = { path: change.from ?? change.path, base64 }
  context.outgoing ??= found
  const line = `${found.name} changed while Claude's command ran, and was left as it is.`
  $.ui.log(`${line} If that was not you, /kernel restore puts the old text back.`)
  await mod.log('flagged', line)
  return `${NAME}: ${line} The user may have saved it; if your command changed it, tell them. The earlier refusals also hold until their next message.`
}

export async function restoreKernel($: Host, context: Context): Promise<string> {
  if (!context.replaced) return 'The kernel has not changed during a command in this session.'
  const { path, base64 } = context.replaced
  const aside = (await $.fs.exists(path)) ? `${path}.replaced-${Date.now()}` : undefined
  if (aside) await $.fs.copy(path, aside)
  await $.fs.write(path, { base64 })
  await context.mod.changes.disown([path])
  context.replaced = undefined
  return `Put ${path} back.${aside ? ` The text that it had is in ${aside}.` : ''}`
}
