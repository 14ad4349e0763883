import { commandOf, editedPathOf, type Host, hostPaths, refusal } from '@modyard/kit'
import {
  expandGlob,
  isKnown,
  isReadOnly,
  type Line,
  pathsNamed,
  readLine,
  resolvePath,
} from '@modyard/shell'
import type { ToolCallInput, ToolCallResult, ToolCheckResult } from 'claude-code'

import { readAnyText, statFile } from './disk.js'
import type { SecretTracker } from './tracker.js'
import { NAME, strayMask } from './messages.js'
import { restore } from './write-back.js'

/** For one line: the patterns that are expanded, and the folders that are listed. */
const MAX_LOOKS = 20

/** What a call may read or write, resolved. `folders` are where it may leave a new env file. */
export type Reach = { paths: string[]; folders: string[] }

/** The paths that a line names, with the files that its patterns match. */
export async function reachOfLine($: Host, line: Line): Promise<Reach> {
  const patterns = line.invocations.flatMap(({ args, cwd }) =>
    args
      .filter(word => line.globs.has(word) && isKnown(cwd + word) && !word.includes('**'))
      .map(word => resolvePath(cwd, word)),
  )
  const list = async (folder: string): Promise<string[]> =>
    (await $.fs.list(folder).catch(() => [])).map(({ name }) => name)
  const matches = await Promise.all(
    [...new Set(patterns)].slice(0, MAX_LOOKS).map(pattern => expandGlob(pattern, list)),
  )
  const paths = pathsNamed(line)
  return {
    paths: [...paths, ...matches.flat()],
    folders: isReadOnly(line) ? [] : paths.slice(0, MAX_LOOKS),
  }
}

export async function reachOf($: Host, tracker: SecretTracker, e: ToolCallInput): Promise<Reach> {
  const { paths, home, root } = (await tracker.known()).places
  const call = commandOf(e)
  if (call) {
    const options = { cwd: await $.session.cwd(), home, dialect: call.dialect }
    return reachOfLine($, readLine(call.command, options))
  }
  const named = Object.entries(e).flatMap(([field, value]) =>
    /path|file/i.test(field) ? value : [],
  )
  const resolved = named
    .filter(path => typeof path === 'string')
    .map(path =>
      paths.resolve(
        root,
        path.replace(/^~(?=[/\\])/, () => home),
      ),
    )
  return { paths: resolved, folders: [] }
}

/** The fields of an edit with its masks put back to values, or the refusal. */
export async function unmaskEdit(
  $: Host,
  tracker: SecretTracker,
  e: ToolCallInput,
): Promise<{ fields: object } | { deny: string }> {
  const [path = editedPathOf(e) ?? ''] = (await reachOf($, tracker, e)).paths
  const { vault } = await tracker.current([path])
  const text = (await statFile($, path)) ? await readAnyText($, path) : ''
  const result = restore(vault, e as object, { path, text })
  if ('fields' in result) return result
  const reason = strayMask(result.stray, 'into a file that does not hold that value')
  await tracker.mod.log('stopped', reason)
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
  tracker: SecretTracker,
  result: ToolCallResult,
): Promise<ToolCallResult> {
  if (!result.context?.length) return result
  const { mask } = await tracker.current()
  const notes = result.context.join('\n\n')
  const masked = mask(notes)
  if (masked === notes) return result
  return refusal(
    NAME,
    `a note behind the result held a secret. Here are both, masked.\n${result.text ?? ''}\n\n${masked}`,
  )
}
