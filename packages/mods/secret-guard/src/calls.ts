import { commandOf, editedPathOf, type Host, refusal } from '@modyard/kit'
import { pathsNamed, readLine } from '@modyard/shell'
import type { ToolCallInput } from 'claude-code'

import { readAnyText, statFile } from './disk.js'
import type { Keeper } from './keeper.js'
import { NAME, strayMask } from './messages.js'
import { restore } from './write-back.js'

/** The paths that a call names, resolved. */
export async function pathsOf($: Host, keeper: Keeper, e: ToolCallInput): Promise<string[]> {
  const { paths, home, root } = (await keeper.known()).places
  const call = commandOf(e)
  if (call) {
    return pathsNamed(readLine(call.command, { cwd: await $.session.cwd(), home, dialect: call.dialect }))
  }
  const named = Object.entries(e).flatMap(([field, value]) => (/path|file/i.test(field) ? value : []))
  return named
    .filter(path => typeof path === 'string')
    .map(path => paths.resolve(root, path.replace(/^~(?=[/\\])/, () => home)))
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
