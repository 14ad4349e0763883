// Saves what is at stake as a point of the shared store.
import { gitOutput } from '@modyard/git'
import { type Host, mapInBatches } from '@modyard/kit'
import {
  copyObjects,
  type Point,
  removeFolder,
  type Saved,
  saveFiles,
  savePaths,
  type Store,
  type Version,
} from '@modyard/snapshots'

import type { FileStake, RefStake, Stakes } from './stakes.js'

/** A branch or stash that a point can bring back. Its commits are in the point's `packs`. */
export type SavedRef = Pick<RefStake, 'repository' | 'kind' | 'name' | 'id'>

/** The store writes nothing inside a `.git`, so `packs` says for some of the files where they go from there. */
export type Copy = Saved & {
  refs?: SavedRef[]
  packs?: Record<string, string>
  /** The user was neither asked nor told. */
  isQuiet?: boolean
}

type Packed = [path: string, version: Version, target: string]

export type WipePoint = Point & Copy

/** What one save takes, which is the store's own limit. */
export const MOST_BYTES = 256 * 2 ** 20
export const MOST_SPARE_BYTES = 32 * 2 ** 20

/** Leftovers are kept too, the smallest first, while that is cheap. The store cannot tell the size of a file whose name is not UTF-8. */
function worthKeeping(files: readonly FileStake[]): FileStake[] {
  let [bytes, oddBytes] = [0, 0]
  return files
    .toSorted((a, b) => a.size - b.size)
    .filter(({ path, size }) => path.isWellFormed() || (oddBytes += size) <= MOST_BYTES)
    .filter(
      ({ isSpare, mustBeCopied, size }) =>
        !isSpare || mustBeCopied || (bytes += size) <= MOST_SPARE_BYTES,
    )
}

async function objectFolderOf($: Host, repository: string): Promise<string> {
  return (
    await gitOutput($, repository, ['rev-parse', '--path-format=absolute', '--git-path', 'objects'])
  ).trim()
}

/** Packs the ref's own commits outside the repository, and saves the pack. */
async function packOf(
  $: Host,
  store: Store,
  { repository, kind, name, id }: RefStake,
  leaving: string[],
): Promise<Packed[]> {
  const objects = await objectFolderOf($, repository)
  const scratch = `${store.folder}/tmp_${crypto.randomUUID()}`
  await $.fs.write(`${scratch}/pack/.keep`, '')
  try {
    const others = [
      ...leaving.map(each => `--exclude=${each}`),
      '--branches',
      '--tags',
      '--remotes',
    ]
    const stdin = await gitOutput($, repository, ['rev-list', '--objects', id, '--not', ...others])
    const env = {
      GIT_OBJECT_DIRECTORY: scratch,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
    }
    const hash = (
      await gitOutput($, repository, ['pack-objects', '-q', `${scratch}/pack/pack`], { stdin, env })
    ).trim()
    const versions = await saveFiles(
      $,
      store,
      ['pack', 'idx'].map(end => `${scratch}/pack/pack-${hash}.${end}`),
    )
    return [...versions].map(([path, version]): Packed => {
      if (!version?.id) throw new Error(`the ${kind} ${name} is too large to copy`)
      return [
        `${store.folder}/tmp_${store.paths.basename(path)}`,
        version,
        objects + path.slice(scratch.length),
      ]
    })
  } finally {
    await removeFolder($, scratch)
  }
}

/** A staged version that is neither the commit's nor the file's comes back beside the file. */
async function stagedOf(
  $: Host,
  store: Store,
  files: readonly FileStake[],
): Promise<Saved['files']> {
  const staged = files.flatMap(({ path, staged }) => (staged ? { ...staged, path } : []))
  for (const [repository, group] of Map.groupBy(staged, each => each.repository)) {
    await copyObjects(
      $,
      store,
      group.map(({ id }) => id),
      [await objectFolderOf($, repository)],
    )
  }
  return Object.fromEntries(staged.map(({ path, id }) => [`${path}.staged`, { id, mode: 0o600 }]))
}

/** `missed` lists only the files that are someone's work. */
export async function copyOf(
  $: Host,
  store: Store,
  { files, folders, refs }: Stakes,
): Promise<Copy> {
  const leaving = refs.filter(({ kind }) => kind === 'branch').map(({ name }) => name)
  const [versions, staged, packed, empty] = await Promise.all([
    saveFiles(
      $,
      store,
      worthKeeping(files).map(({ path }) => path),
      { maxBytes: MOST_BYTES + 2 * MOST_SPARE_BYTES },
    ),
    stagedOf($, store, files),
    mapInBatches(refs, ref => packOf($, store, ref, leaving)),
    savePaths($, store, folders),
  ])
  const packs = packed.flat()
  const held = [...versions].flatMap(([path, version]) =>
    version?.id ? [[path, version] as const] : [],
  )
  return {
    files: {
      ...staged,
      ...Object.fromEntries([...held, ...packs.map(([path, version]) => [path, version] as const)]),
    },
    folders: empty.folders,
    missed: files
      .filter(({ path, isSpare }) => !isSpare && versions.get(path) && !versions.get(path)?.id)
      .map(({ path }) => path),
    refs: refs.map(({ repository, kind, name, id }) => ({ repository, kind, name, id })),
    packs: Object.fromEntries(packs.map(([path, , target]) => [path, target])),
  }
}
