import { type Host, hostPaths } from '@modyard/kit'
import { foldOf } from '@modyard/snapshots'

const disk: { mayFold?: boolean; listed: Set<string> } = { listed: new Set() }

export async function namesIn($: Host, folder: string): Promise<string[]> {
  return (await $.fs.list(folder).catch(() => [])).map(entry => entry.name)
}

/**
 * A real path in the letter case that the disk has. The host keeps the case that was typed, which
 * on macOS and Windows would make `readme.md` and `README.md` two files.
 */
export async function asOnDisk($: Host, path: string): Promise<string> {
  disk.mayFold ??= (await $.session.info()).platform !== 'linux'
  if (!disk.mayFold || disk.listed.has(path)) return path
  const { basename, beneath, dirname, resolve } = await hostPaths($)
  const parent = dirname(path)
  if (parent === path || beneath(path, await $.session.cwd()) !== undefined) return path
  const folder = await asOnDisk($, parent)
  const inFolder = (name: string): string => resolve(folder, `./${name}`)
  const typed = inFolder(basename(path))
  if (!(await $.fs.stat(typed).catch(() => undefined))) return typed
  const siblings = (await namesIn($, folder)).map(inFolder)
  for (const sibling of siblings) disk.listed.add(sibling)
  if (siblings.includes(typed)) return typed
  return siblings.find(sibling => foldOf(sibling) === foldOf(typed)) ?? typed
}
