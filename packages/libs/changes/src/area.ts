import { type Host, hostPaths } from '@modyard/kit'
import { isKnown, type Line, onlyReads, pathsNamed, writesOf } from '@modyard/shell'

import { mapInBatches } from '@modyard/kit'
import { homeOf, realPathOf, repoRootOf, upFrom } from './places.js'
import type { Area } from './survey.js'
import { type Target, targetsOf } from './targets.js'

export type Areas = {
  /** What the line says that it writes. */
  named: Area
  /** That, and wherever else it may write. */
  whole: Area
  /** Whether a file may be gone afterwards. */
  mayDelete: boolean
}

const MAX_MENTIONED = 50

function unique(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths)].filter(path => path !== undefined)
}

function mayBeFolder({ write, kind }: Target): boolean {
  return kind === 'dir'
    ? Boolean(write.isTree)
    : kind === 'absent' && Boolean(write.isTree || write.inside)
}

async function reposOf($: Host, folders: readonly string[]): Promise<string[]> {
  return unique(await mapInBatches(folders, folder => repoRootOf($, folder)))
}

async function namedArea($: Host, targets: readonly Target[]): Promise<Area> {
  const trees = targets.filter(mayBeFolder)
  return {
    files: unique(
      targets.flatMap(({ path, realPath, kind }) => (kind === 'dir' ? [] : [path, realPath])),
    ),
    folders: unique(trees.map(tree => tree.realPath)),
    repos: await reposOf(
      $,
      trees.filter(tree => tree.kind === 'dir').map(tree => tree.realPath),
    ),
  }
}

/** The home folder, those above it and ones like /tmp are shared with every other program. */
async function workingFolders($: Host, invocations: Line['invocations']): Promise<string[]> {
  const [paths, home, root, cwd] = await Promise.all([
    hostPaths($),
    homeOf($),
    $.session.root(),
    $.session.cwd(),
  ])
  const running = invocations
    .filter(invocation => !onlyReads(invocation))
    .map(({ cwd: folder }) => folder)
  const spelt = unique([root, cwd, ...running.filter(isKnown)].map(paths.normalize))
  const shared = new Set([...upFrom(home ?? '/'), '/', '/tmp', '/var/tmp'].map(paths.key))
  const own = spelt.filter(folder => !shared.has(paths.key(folder)))
  return unique(await mapInBatches(own, folder => realPathOf($, paths, folder))).sort()
}

export async function areasOf($: Host, line: Line): Promise<Areas> {
  const { writes, isComplete } = writesOf(line)
  const named = await namedArea($, await targetsOf($, writes))
  if (isComplete)
    return { named, whole: named, mayDelete: writes.some(write => write.kind === 'remove') }

  const paths = await hostPaths($)
  const folders = await workingFolders($, line.invocations)
  // A script's arguments are often its targets, and may lie where no scan reaches.
  const mentioned = await mapInBatches(pathsNamed(line).slice(0, MAX_MENTIONED), path =>
    realPathOf($, paths, paths.normalize(path)),
  )
  const whole = {
    files: unique([...named.files, ...mentioned]),
    folders: unique([...folders, ...named.folders]),
    repos: unique([...(await reposOf($, folders)), ...named.repos]),
  }
  return { named, whole, mayDelete: true }
}

export async function projectAreas($: Host): Promise<Areas> {
  const folders = await workingFolders($, [])
  const whole = { files: [], folders, repos: await reposOf($, folders) }
  return { named: { files: [], folders: [], repos: [] }, whole, mayDelete: true }
}

/** A link made by the call would show old files under new names, as if the call had created them. */
export async function relinkedIn($: Host, { files, folders }: Area): Promise<Set<string>> {
  const paths = await hostPaths($)
  const relinked = await mapInBatches(
    unique([...folders, ...files.map(paths.dirname)]),
    async folder => {
      const realPath = await realPathOf($, paths, folder)
      return realPath.toLowerCase() === folder.toLowerCase() ? [] : [folder]
    },
  )
  return new Set(relinked.flat())
}
