import { resolvePath } from '../paths.js'
import type { ReadFile } from './follow.js'

export interface Found {
  readonly file: string
  readonly text: string
  /** The folder that holds it. */
  readonly cwd: string
}

/** The first of these files in a folder or, for so many levels, in those above it. */
export async function nearest(
  read: ReadFile,
  cwd: string,
  names: readonly string[],
  levels = 8,
): Promise<Found | undefined> {
  for (const name of names) {
    const file = resolvePath(cwd, name)
    const text = await read(file)
    if (text !== undefined) return { file, text, cwd }
  }
  const parent = resolvePath(cwd, '..')
  return levels > 0 && parent !== cwd ? nearest(read, parent, names, levels - 1) : undefined
}
