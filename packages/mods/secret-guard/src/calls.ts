import { gitCallOf } from '@modyard/git'
import { commandOf, type Host, refusal, resolveShown } from '@modyard/kit'
import {
  expandGlob,
  isKnown,
  isReadOnly,
  type Line,
  pathsNamed,
  readLine,
  resolvePath,
} from '@modyard/shell'
import type { ToolCallInput, ToolCallResult } from 'claude-code'

import type { SecretTracker } from './tracker.js'
import { NAME, strayMask } from './messages.js'
import { firstMask, hasMask } from './write-back.js'

/** For one line: the patterns that are expanded, and the folders that are listed. */
const MAX_LOOKS = 20

/**
 * What a call may read or write, resolved. `folders` are where it may leave a new env file, and
 * `cwds` where it may leave a commit.
 */
export type Reach = { paths: string[]; folders: string[]; cwds: string[]; line?: Line }

/** Whether a call is a command that may change something. */
export function mayWrite(e: ToolCallInput): boolean {
  const call = commandOf(e)
  return call !== undefined && !isReadOnly(readLine(call.command, { dialect: call.dialect }))
}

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
  const cwds = line.invocations.map(each => (gitCallOf(each) ?? each).cwd).filter(isKnown)
  return {
    line,
    paths: [...paths, ...matches.flat()],
    folders: paths.slice(0, MAX_LOOKS),
    cwds: [...new Set(cwds)].slice(0, MAX_LOOKS),
  }
}

export async function reachOf($: Host, tracker: SecretTracker, e: ToolCallInput): Promise<Reach> {
  const call = commandOf(e)
  // The folder is asked for at once, as the call may be under way, and may leave it.
  const [cwd, { places }] = await Promise.all([call && $.session.cwd(), tracker.known()])
  const { home } = places
  if (call) return reachOfLine($, readLine(call.command, { cwd, home, dialect: call.dialect }))
  const named = Object.entries(e).flatMap(([field, value]) =>
    /path|file/i.test(field) ? value : [],
  )
  const resolved = named
    .filter(path => typeof path === 'string')
    .map(path => resolveShown(places, path))
  return { paths: resolved, folders: [], cwds: [] }
}

/** The refusal of a command or an MCP call that holds a mask. */
export async function strayMaskIn(
  tracker: SecretTracker | undefined,
  e: ToolCallInput,
): Promise<string | undefined> {
  const command = commandOf(e)?.command
  if (!(command || e.tool.startsWith('mcp__')) || !hasMask(e) || !tracker?.mindsMasks()) return
  // For `sed`, a mask's brackets are escaped.
  const text = (command ?? JSON.stringify(e)).replaceAll('\\', '')
  const mask = firstMask((await tracker.known()).vault, text)
  if (!mask) return
  const reason = strayMask(mask, command ? 'into a command' : "into a server's tool")
  await tracker.mod.log('stopped', reason)
  return reason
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
