import { unlessMissing } from './files.js'
import type { Host } from './host.js'
import { homeFolder, hostPaths } from './paths.js'

export type Project = {
  /** The same from every subfolder and worktree of a repository, so settings are stored under it. */
  id: string
  /** The top of the git working tree, or where the session started if it is in none. */
  root: string
  /**
   * Where a project's own files may be, nearest first: from the session's folder up to the top of
   * its outermost working tree, so through a submodule, and never up into the home folder.
   */
  folders: string[]
  /** The session is in the home folder or above it, which is no project. */
  isHome: boolean
}

/** Finds the project around the session, without a process. */
export async function findProject($: Host): Promise<Project> {
  const [paths, spelt] = await Promise.all([hostPaths($), $.session.root()])
  const home = await homeFolder($).catch(() => undefined)
  const start = paths.normalize(spelt)
  const realHome = home && (await unlessMissing($.fs.stat(home, { resolve: true })))?.realPath
  const holdsHome = (folder: string): boolean =>
    folder === paths.dirname(folder) ||
    [home, realHome].some(each => each && paths.beneath(folder, each) !== undefined)

  const folders = [start]
  let root: string | undefined
  let isLinked = false
  for (let folder = start; !holdsHome(folder); folder = paths.dirname(folder)) {
    if (folder !== start) folders.push(folder)
    const git = await $.fs.stat(`${folder}/.git`).catch(() => undefined)
    if (git && root === undefined) [root, isLinked] = [folder, git.kind !== 'dir']
    if (git?.kind === 'dir') break
  }
  const main = isLinked ? (await $.session.repo())?.root : undefined
  root ??= start
  return { id: paths.key(main ?? root), root, folders, isHome: holdsHome(start) }
}

/** `findProject`, which looks again only when the session has moved, as into a worktree. */
export function projectFinder($: Host): () => Promise<Project> {
  let found: { from: string; project: Promise<Project> } | undefined
  return async () => {
    const from = await $.session.root()
    if (found?.from !== from) {
      found = { from, project: findProject($) }
      found.project.catch(() => (found = undefined))
    }
    return found.project
  }
}
