import { commandOf, editedPathOf, type Host, hostPaths, refusal } from '@modyard/kit'
import { pathsNamed, readLine } from '@modyard/shell'
import type { ToolCallInput, ToolCallResult, ToolCheckResult } from 'claude-code'

import { readAnyText, statFile } from './disk.js'
import type { Keeper } from './keeper.js'
import { NAME, strayMask } from './messages.js'
import { restore } from './write-back.js'

/** The paths that a call names, resolved. */
export async function pathsOf($: Host, keeper: Keeper, e: ToolCallInput): Promise<string[]> {
  const { paths, home, root } = (await keeper.known()).places
  const call = commandOf(e)
  if (call) {
    return pathsNamed(
      readLine(call.command, { cwd: await $.session.cwd(), home, dialect: call.dialect }),
    )
  }
  const named = Object.entries(e).flatMap(([field, value]) =>
    /path|file/i.test(field) ? value : [],
  )
  return named
    .filter(path => typeof path === 'string')
    .map(path =>
      paths.resolve(
        root,
        path.replace(/^~(?=[/\\])/, () => home),
      ),
    )
}

/** The fields of an edit with its masks put back to values, or the refusal. */
export async function unmaskEdit(
  $: Host,
  keeper: Keeper,
  e: ToolCallInput,
): Promise<{ fields: object } | { deny: string }> {
  const [path = editedPathOf(e) ?? ''] = await pathsOf($, keeper, e)
  const { vault } = await keeper.current([path])
  const text = (await statFile($, path)) ? await readAnyText($, path) : ''
  const result = restore(vault, e as object, { path, text })
  if ('fields' in result) return result
  const reason = strayMask(result.stray, 'into a file that does not hold that value')
  await keeper.mod.log('stopped', reason)
  return refusal(NAME, reason)
}

/** Auto mode settles a plain edit beneath the session's folder by itself, and a rule's ask goes to a person. */
export async function mayReachClassifier(
  $: Host,
  { decision, rule, reason = '' }: ToolCheckResult,
  path: string,
): Promise<boolean> {
  if (decision !== 'ask' || rule !== undefined) return false
  const [paths, root] = await Promise.all([hostPaths($), $.session.root()])
  return paths.beneath(root, path) === undefined || !reason.includes("haven't granted it yet")
}

/** The host lets no hook change another's note behind a result, so the two go as one refusal, which is masked. */
export async function withoutSecretNotes(
  keeper: Keeper,
  result: ToolCallResult,
): Promise<ToolCallResult> {
  if (!result.context?.length) return result
  const { mask } = await keeper.current()
  const notes = result.context.join('\n\n')
  const masked = mask(notes)
  if (masked === notes) return result
  return refusal(
    NAME,
    `a note behind the result held a secret. Here are both, masked.\n${result.text ?? ''}\n\n${masked}`,
  )
}
