import type { Host } from '@modyard/kit'

import { MAX_FILE_BYTES, readContent } from './content.js'
import { mapInBatches } from '@modyard/kit'
import { modesOf } from './modes.js'
import type { Seen, Survey } from './survey.js'

/** The most that one call holds of the files before it, and again of the files after it. */
export const MAX_CALL_BYTES = 64 * 1024 * 1024
const MAX_FILES = 5000
/** A larger file is read only when the call names it. */
const MAX_UNNAMED_BYTES = 1024 * 1024

export function isSameStamp(a: Seen, b: Seen): boolean {
  return a.size === b.size && a.mtimeMs === b.mtimeMs && a.isLink === b.isLink
}

/** The files worth reading within the limits: the named ones, then the rest in the survey's order. */
export function affordable(
  files: Iterable<readonly [string, Seen | undefined]>,
  isNamed: (path: string) => boolean,
): [string, Seen][] {
  const { named = [], other = [] } = Object.groupBy(files, ([path]) =>
    isNamed(path) ? 'named' : 'other',
  )
  const small = other.filter(([, seen]) => seen && seen.size <= MAX_UNNAMED_BYTES)
  const chosen: [string, Seen][] = []
  let bytes = 0
  for (const [path, seen] of [...named, ...small]) {
    if (!seen || seen.isLink || seen.size > MAX_FILE_BYTES || bytes + seen.size > MAX_CALL_BYTES)
      continue
    bytes += seen.size
    if (chosen.push([path, seen]) === MAX_FILES) break
  }
  return chosen
}

/** Reads each file into its entry, but for those that `earlier` holds with the same size and time. */
export async function addContents(
  $: Host,
  files: Survey['files'],
  earlier: Survey | undefined,
  isNamed: (path: string) => boolean,
): Promise<void> {
  await mapInBatches(affordable(files, isNamed), async ([path, seen]) => {
    const held = isNamed(path) ? undefined : earlier?.files.get(path)
    if (held?.content && isSameStamp(held, seen)) Object.assign(seen, held)
    else seen.content = await readContent($, path)
  })
}

/** Once a file is deleted it is too late to ask for its mode. */
export async function addModes($: Host, { files }: Survey): Promise<void> {
  const unasked = [...files].filter(([, seen]) => seen?.content && seen.mode === undefined)
  for (const [path, mode] of await modesOf(
    $,
    unasked.map(([file]) => file),
  )) {
    const seen = files.get(path)
    if (seen) seen.mode = mode
  }
}
