import type { Change } from '@modyard/changes'
import {
  ask,
  commandOf,
  confirm,
  type Host,
  keepStart,
  type OldVerdict as Verdict,
} from '@modyard/kit'
import type { ToolCallInput } from 'claude-code'

import type { Draft } from './drafts.js'
import { listed, NAME } from './messages.js'

/** The lines that a change takes out and puts in. */
function differences(before: string, after: string): string {
  const linesOf = (text: string): Set<string> => new Set(text.split(/\r?\n/).filter(Boolean))
  const only = (mark: string, text: string, other: string): string[] =>
    listed(
      [...linesOf(text).difference(linesOf(other))].map(
        line => `${mark} ${keepStart(line.replace(/^- /, ''), 200)}`,
      ),
      6,
    )
  return [...only('Removes', before, after), ...only('Adds', after, before)].join('\n')
}

/** Refusing comes first, so that a stray Enter allows nothing. */
export async function isAllowed($: Host, question: string): Promise<boolean> {
  return (
    (await ask($, { question, header: 'Kernel', choices: ['Refuse it', 'Allow it'] })) ===
    'Allow it'
  )
}

export async function askBeforeKernelChange(
  $: Host,
  draft: Draft,
  call: ToolCallInput,
): Promise<Verdict> {
  const command = commandOf(call)?.command
  const { before, after } = await draft.read()
  const shown = command
    ? listed(command.split('\n').map(line => keepStart(line, 200))).join('\n')
    : differences(before, after)
  const question = `Claude wants to change the kernel.\n${shown}\nAllow it?`
  return (await isAllowed($, question))
    ? undefined
    : "the kernel file changes only with the user's yes, and none was given. Tell them what you would change and why: they can edit it, or use /kernel add."
}

/** For a script that changed the kernel unannounced. The text may be the user's own, so it is kept. */
export async function askAfterKernelChange(
  $: Host,
  { path, before, after }: Change,
): Promise<string | undefined> {
  const [old, now] = [before, after].map(content =>
    content.kind === 'text' ? content.text : undefined,
  )
  if (old === undefined && before.kind !== 'absent') {
    return `${NAME}: ${path} changed while this command ran. Tell the user: only they may change it.`
  }
  const question = `The kernel changed while Claude's command ran.\n${differences(old ?? '', now ?? '')}\nKeep the change?`
  if (await confirm($, { question, header: 'Kernel', yes: 'Keep it', no: 'Put it back' }))
    return undefined
  const aside = `${path}.refused-${await $.clock.now()}`
  if (after.kind !== 'absent') await $.fs.copy(path, aside)
  await (old === undefined ? $.fs.remove(path) : $.fs.write(path, old))
  const kept = after.kind === 'absent' ? '' : ` The changed text is in ${aside}.`
  return `${NAME}: ${path} changed while this command ran, without the user's yes, and was put back.${kept} Tell the user.`
}
