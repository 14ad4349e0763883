import { commandOf, homeFolder, type Host, hostPaths, mapInBatches, realPathOf } from '@modyard/kit'
import { expandGlob, type Line, readLine, type Write, writesNoFile } from '@modyard/shell'
import { foldOf } from '@modyard/snapshots'
import type { FsStat, ToolCallInput } from 'claude-code'

import { asOnDisk, namesIn } from './spelling.js'

/** One write of a line, as the disk stands before the line runs. */
export type Target = {
  write: Write
  /** The name itself, which may be a link. */
  path: string
  /** Where the name leads. */
  realPath: string
  kind: FsStat['kind'] | 'absent'
}

/** The line of a command that may write a file, or `undefined` for any other call. */
export async function writingLineOf($: Host, call: ToolCallInput): Promise<Line | undefined> {
  const { command, dialect } = commandOf(call) ?? {}
  // Whether a line writes does not depend on where it runs, so this asks the host nothing.
  if (command === undefined || writesNoFile(readLine(command, { dialect }))) return undefined
  const [paths, cwd, home] = await Promise.all([
    hostPaths($),
    $.session.cwd(),
    homeFolder($).catch(() => undefined),
  ])
  return readLine(command, { dialect, cwd: paths.normalize(cwd), home })
}

/** The path of an edit, with its links resolved. */
export async function editedFileOf($: Host, _: ToolCallInput, spelt: string): Promise<string> {
  const paths = await hostPaths($)
  const base = paths.isAbsolute(spelt) ? spelt : await $.session.cwd()
  return asOnDisk($, await realPathOf($, paths, paths.resolve(base, spelt)))
}

/** A path with the links that lead to it resolved, but not its own. */
export async function ownPathOf($: Host, spelt: string): Promise<string> {
  const paths = await hostPaths($)
  const folder = await asOnDisk($, await realPathOf($, paths, paths.dirname(spelt)))
  return `${folder.replace(/\/$/, '')}/${paths.basename(spelt)}`
}

async function locateWrite($: Host, write: Write, spelt: string): Promise<Target> {
  const paths = await hostPaths($)
  const [path, stat] = await Promise.all([
    ownPathOf($, spelt),
    $.fs.stat(paths.normalize(spelt), { resolve: true }).catch(() => undefined),
  ])
  // On a disk that folds case, `mv Src src` finds the source itself at its target.
  const isRecased = write.from !== undefined && foldOf(write.from) === foldOf(spelt)
  if (!stat || isRecased) return { write, path, realPath: path, kind: 'absent' }
  if (stat.kind === 'dir' && write.inside)
    return locateWrite($, { ...write, inside: undefined }, `${spelt}/${write.inside}`)
  if (stat.isLink && write.kind === 'remove') return { write, path, realPath: path, kind: 'file' }
  const realPath = stat.realPath ? await asOnDisk($, paths.normalize(stat.realPath)) : path
  return { write, path: stat.isLink ? path : realPath, realPath, kind: stat.kind }
}

export async function targetsOf($: Host, writes: readonly Write[]): Promise<Target[]> {
  const spelt = await mapInBatches(writes, async write => {
    const matches = write.glob ? await expandGlob(write.glob, folder => namesIn($, folder)) : []
    return (matches.length > 0 ? matches : [write.path]).map(path => ({ write, path }))
  })
  return mapInBatches(spelt.flat(), ({ write, path }) => locateWrite($, write, path))
}
