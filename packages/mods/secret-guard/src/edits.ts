import { runGit } from '@modyard/git'
import { editedPathOf, type Host, hostPaths, type Places, realPathOf, refusal } from '@modyard/kit'
import type { ToolCallInput } from 'claude-code'

import { reachOf } from './calls.js'
import { readAnyText, statFile } from './disk.js'
import { kindOf } from './file-kinds.js'
import { NAME, NOT_AS_SECRET, NOT_IGNORED, strayMask } from './messages.js'
import type { SecretTracker } from './tracker.js'
import { secretsIn } from './values.js'
import { PASTED } from './vault.js'
import { restore, type Written } from './write-back.js'

/** Such a variable is not masked, and builds put it into what browsers load. */
const PUBLIC_LINE = /^[ \t]*(?:export +)?(?:NEXT_|EXPO_|NUXT_)?PUBLIC_.*/gim

/** Whether a file is in the project, and no commit would take it. git calls no tracked file ignored. */
async function staysHere($: Host, { paths, root }: Places, file: string): Promise<boolean> {
  let folder = paths.dirname(file)
  if (paths.beneath(root, file) === undefined) return false
  // git is asked from the nearest folder that exists, which may be in a submodule.
  while (!(await $.fs.exists(folder))) folder = paths.dirname(folder)
  const { exitCode, stderr } = await runGit($, folder, ['check-ignore', '-q', '--', file])
  return exitCode === 0 || stderr.includes('not a git repository')
}

/** Whether an env file's readers would get the value whole, and the next session would mask it. */
function holdsAsSecret(text: string, value: string): boolean {
  const isWhole = !/[\s#$"'`\\]/.test(value) || text.includes(`'${value}'`)
  return (
    isWhole &&
    secretsIn(text.replace(PUBLIC_LINE, ''), '', true).some(named => named.value === value)
  )
}

/** The fields of an edit with its masks put back to values, or the refusal. */
export async function unmaskEdit(
  $: Host,
  tracker: SecretTracker,
  e: ToolCallInput,
): Promise<{ fields: object } | { deny: string }> {
  async function refuse(reason: string): Promise<{ deny: string }> {
    await tracker.mod.log('stopped', reason)
    return refusal(NAME, reason)
  }
  const [path = ''] = (await reachOf($, tracker, e)).paths
  const { vault, sources, places } = await tracker.current([path])
  const file = await realPathOf($, places.paths, path)
  const text = (await statFile($, path)) ? await readAnyText($, path) : ''

  /** The values that are new to the file, each with whether the user pasted it. */
  const moved = new Map<string, boolean>()
  function admits(value: string): boolean {
    const [span] = vault.spansIn(value)
    // A value that the file has lost was replaced, and an old mask must not undo that.
    if (kindOf(file) !== 'env' || !span?.isWhole) return false
    if (sources.hasHeld(path, value) || sources.hasHeld(file, value)) return false
    moved.set(value, span.secret.source === PASTED)
    return true
  }
  const result = restore(vault, e as object, { text, admits })
  if ('stray' in result)
    return refuse(strayMask(result.stray, 'into a file that does not hold that value'))

  const fromFiles = [...moved].flatMap(([value, isPasted]) => (isPasted ? [] : value))
  if (fromFiles.length === 0) return result
  if (!(await staysHere($, places, file))) return refuse(NOT_IGNORED)
  const edit = { ...e, ...result.fields } as Record<keyof Written, string>
  const after =
    e.tool === 'Edit' ? text.replace(edit.old_string, () => edit.new_string) : edit.content
  return fromFiles.every(value => holdsAsSecret(after, value)) ? result : refuse(NOT_AS_SECRET)
}

/** Auto mode settles a plain edit beneath the session's folder by itself, and a rule's ask goes to a person. */
export async function mayReachClassifier($: Host, e: ToolCallInput): Promise<boolean> {
  const { tool, tool_use_id: _, agentId: __, ...input } = e
  const { decision, rule, reason = '' } = await $.tool.check({ tool, input })
  if (decision !== 'ask' || rule !== undefined) return false
  const [paths, root] = await Promise.all([hostPaths($), $.session.root()])
  const isOutside = paths.beneath(root, editedPathOf(e) ?? '') === undefined
  return isOutside || !reason.includes("haven't granted it yet")
}
