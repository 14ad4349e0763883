import { commandOf, type Host, hostPaths } from '@modyard/kit'
import { dialectOf, expandGlob, isReadOnly, type Line, readLine, type Write } from '@modyard/shell'
import type { FsStat, ToolCallInput } from 'claude-code'

import { mapInBatches } from '@modyard/kit'
import { homeOf, join, realPathOf } from './places.js'

/** One write of a line, as the disk stands before the line runs. */
export type Target = {
  write: Write
  /** The name itself, which may be a link. */
  path: string
  /** Where the name leads. */
  realPath: string
  kind: FsStat['kind'] | 'absent'
}

/** The line of a command that may write, or `undefined` for any other call. */
export async function writingLineOf($: Host, call: ToolCallInput): Promise<Line | undefined> {
  const command = commandOf(call)?.command
  const dialect = dialectOf(call.tool)
  // Whether a line only reads does not depend on where it runs, so this asks the host nothing.
  if (command === undefined || isReadOnly(readLine(command, { dialect }))) return undefined
  const [paths, cwd, home] = await Promise.all([hostPaths($), $.session.cwd(), homeOf($)])
  return readLine(command, { dialect, cwd: paths.normalize(cwd), home })
}

async function namesIn($: Host, folder: string): Promise<string[]> {
  return (await $.fs.list(folder).catch(() => [])).map(entry => entry.name)
}

async function locateWrite($: Host, write: Write, spelt: string): Promise<Target> {
  const paths = await hostPaths($)
  const path = paths.normalize(spelt)
  const stat = await $.fs.stat(path, { resolve: true }).catch(() => undefined)
  if (stat?.kind === 'dir' && write.inside) {
    return locateWrite($, { ...write, inside: undefined }, join(path, write.inside))
  }
  const realPath = stat?.realPath
    ? paths.normalize(stat.realPath)
    : await realPathOf($, paths, path)
  if (!stat?.isLink) return { write, path: realPath, realPath, kind: stat?.kind ?? 'absent' }
  const link = join(await realPathOf($, paths, paths.dirname(path)), paths.basename(path))
  return write.kind === 'remove'
    ? { write, path: link, realPath: link, kind: 'file' }
    : { write, path: link, realPath, kind: stat.kind }
}

export async function targetsOf($: Host, writes: readonly Write[]): Promise<Target[]> {
  const spelt = await mapInBatches(writes, async write => {
    const matches = write.glob ? await expandGlob(write.glob, folder => namesIn($, folder)) : []
    return (matches.length > 0 ? matches : [write.path]).map(path => ({ write, path }))
  })
  return mapInBatches(spelt.flat(), ({ write, path }) => locateWrite($, write, path))
}
