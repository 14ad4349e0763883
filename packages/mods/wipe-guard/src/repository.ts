// Questions to git, none of which writes.
import { mapInBatches } from '@modyard/kit'
import { idOf, unquoteName, upFrom } from '@modyard/snapshots'

import type { Ports } from './ports.js'

/** Past this many paths, one question about the whole tree is cheaper, and fits a command line. */
const MOST_PATHSPECS = 50

export function linesOf(output: string | undefined, separator = '\n'): string[] {
  return (output ?? '').split(separator).filter(Boolean)
}

/** The names that git lists, one on a line. Unlike those after `-z`, they keep bytes that are not UTF-8. */
export function namesOf(output: string | undefined): string[] {
  return linesOf(output).map(unquoteName)
}

/** The same, where a tab comes before each name: the name, and the fields before it. */
export function rowsOf(output: string | undefined): [name: string, fields: string[]][] {
  const rows = (output ?? '').matchAll(/^(.*)\t(.*)/gm)
  return [...rows].map(([, fields = '', name = '']) => [unquoteName(name), fields.split(' ')])
}

/** The top of the working tree that holds the folder. */
export async function topOf({ stat }: Ports, folder: string): Promise<string | undefined> {
  for (const step of upFrom(folder)) if (await stat(`${step}/.git`)) return step
  return undefined
}

/** Whether the folder is a linked worktree, whose `.git` is a file. */
export async function isWorktree({ stat }: Ports, folder: string): Promise<boolean> {
  return (await stat(folder))?.kind === 'dir' && (await stat(`${folder}/.git`))?.kind === 'file'
}

/** The working trees of the submodules that are checked out, nested ones too. */
export async function submodulesIn({ git }: Ports, folder: string): Promise<string[]> {
  const each = 'printf "%s/%s\\n" "$toplevel" "$sm_path"'
  return linesOf(await git(folder, ['submodule', '--quiet', 'foreach', '--recursive', each]))
}

/** The paths by the working tree that holds them. */
export async function byTop<T>(
  ports: Ports,
  items: readonly T[],
  pathOf: (item: T) => string,
): Promise<Map<string | undefined, T[]>> {
  const folderOf = (item: T): string => ports.places.paths.dirname(pathOf(item))
  const tops = new Map(
    await mapInBatches(
      [...new Set(items.map(folderOf))],
      async folder => [folder, await topOf(ports, folder)] as const,
    ),
  )
  return Map.groupBy(items, item => tops.get(folderOf(item)))
}

export function literally(names: readonly string[]): string[] {
  const isAll = names.length > MOST_PATHSPECS || !names.every(name => name.isWellFormed())
  return isAll ? ['.'] : names.map(name => `:(literal)${name || '.'}`)
}

export type Dirty = {
  name: string
  isConflict: boolean
  isOnlyStaged: boolean
  /** It is in the index, but in no commit. */
  isAdded: boolean
  stagedId: string | undefined
}

/** The tracked files that differ from the last commit, by their names from the top. */
export async function dirtyIn(
  { git }: Ports,
  folder: string,
  pathspecs: readonly string[],
): Promise<Dirty[]> {
  const status = await git(folder, [
    '-c',
    'status.relativePaths=false',
    'status',
    '--porcelain=v2',
    '-uno',
    '--no-renames',
    '--ignore-submodules',
    '--',
    ...pathspecs,
  ])
  return linesOf(status).map(row => {
    const fields = row.split(' ')
    const [kind, [inIndex, inTree] = ''] = fields
    const isConflict = kind === 'u'
    return {
      name: unquoteName(fields.slice(isConflict ? 10 : 8).join(' ')),
      isConflict,
      isOnlyStaged: inTree === '.',
      isAdded: inIndex === 'A' || inTree === 'A',
      stagedId: !isConflict && /[AM]/.test(inIndex ?? '') && inTree !== '.' ? fields[7] : undefined,
    }
  })
}

/** The tracked files, each with whether git would notice a change to it. */
export async function trackedIn(
  { git }: Ports,
  top: string,
  pathspecs: readonly string[],
): Promise<Map<string, boolean>> {
  const rows = linesOf(await git(top, ['ls-files', '-v', '--', ...pathspecs]))
  return new Map(rows.map(row => [unquoteName(row.slice(2)), row.startsWith('H')]))
}

export async function commitOf(
  { git }: Ports,
  folder: string,
  revision: string,
): Promise<string | undefined> {
  return (
    await git(folder, ['rev-parse', '-q', '--verify', '--end-of-options', `${revision}^{commit}`])
  )?.trim()
}

/** When each commit in the range was first made. */
export async function timesOf(
  { git }: Ports,
  folder: string,
  range: readonly string[],
): Promise<number[]> {
  return linesOf(
    await git(folder, ['log', '--no-show-signature', '--format=%at', ...range, '--']),
  ).map(seconds => Number(seconds) * 1000)
}

const MOST_CONVERTED = 200

/** A file on disk differs from its blob where git converts it. The host leaves Git LFS files as pointers. */
async function isCheckoutOf(
  { git }: Ports,
  top: string,
  object: string,
  ids: readonly string[],
): Promise<boolean> {
  const text = (await git(top, ['cat-file', '--filters', object])) ?? ''
  // With `autocrlf=input` or `text=auto`, a clean file may have either line end.
  const forms = [text, text.replace(/\r?\n/g, '\r\n'), text.replaceAll('\r\n', '\n')]
  const known = await Promise.all(forms.map(form => idOf(new TextEncoder().encode(form))))
  return (
    text.startsWith('version https://git-lfs') ||
    ids.some(each => each !== '' && known.some(id => id.startsWith(each)))
  )
}

/** What the commit has under each name. `cat-file` is quick, but takes no quoted name. */
async function blobsOf(
  { git }: Ports,
  top: string,
  commit: string,
  names: readonly string[],
): Promise<(string | undefined)[]> {
  if (names.some(name => /[\n\p{Cs}]/u.test(name))) {
    const tree = new Map(rowsOf(await git(top, ['ls-tree', '-r', commit])))
    return names.map(name => tree.get(name)?.[2])
  }
  const stdin = names.map(name => `${commit}:${name}\n`).join('')
  return linesOf(await git(top, ['cat-file', '--batch-check=%(objectname)'], { stdin }))
}

/** The files of which the commit holds one of the given versions. An id may be cut short. */
export async function committedAmong(
  ports: Ports,
  versions: ReadonlyMap<string, readonly string[]>,
  commit: string,
): Promise<string[]> {
  const { beneath } = ports.places.paths
  const held: string[] = []
  for (const [top, files] of await byTop(ports, [...versions], ([path]) => path)) {
    if (top === undefined) continue
    const names = files.map(([path]) => beneath(top, path) ?? '')
    const blobs = await blobsOf(ports, top, commit, names)
    let converted = 0
    await mapInBatches([...files.entries()], async ([at, [path, ids]]) => {
      const blob = blobs[at] ?? ''
      if (!/^[\da-f]+$/.test(blob)) return
      const isSame = ids.some(id => id !== '' && blob.startsWith(id))
      if (
        isSame ||
        (converted++ < MOST_CONVERTED &&
          (await isCheckoutOf(ports, top, `${commit}:${names[at]}`, ids)))
      )
        held.push(path)
    })
  }
  return held
}
