import { type Host, pathsFor, realPathOf } from '@modyard/kit'

import { type Found, NAMES, type Source } from './source.js'

/** What a real path is to the kernel. */
export type Layout = {
  /** It is the kernel, or a file that would be read as the kernel. */
  isKernel: (path: string) => boolean
  holdsKernel: (folder: string) => boolean
  /** Its name in the project, unless it is outside, exempt, git's own or the kernel. */
  checkedName: (path: string) => string | undefined
}

/** An isolated subagent works in a copy of the project, where each file has the same part. */
function outsideWorktree(name: string): string {
  return name.replace(/^\.claude\/worktrees\/[^/]+\//, '')
}

async function layoutOf($: Host, folders: string[], found: Found | undefined): Promise<Layout> {
  const { platform } = await $.session.info()
  const paths = pathsFor(platform)
  const { beneath, key } = paths
  const fold = (path: string): string =>
    platform === 'macos' ? key(path).toLowerCase() : key(path)
  const real = await Promise.all(folders.map(folder => realPathOf($, paths, folder)))
  const root = found && real[folders.indexOf(found.root)]
  const places = real.flatMap(folder => NAMES.map(name => `${folder}/${name}`))
  const kernels = new Set([...places, found?.realPath ?? []].flat().map(fold))
  function isKernel(path: string): boolean {
    const name = root && beneath(root, path)
    return kernels.has(fold(name ? `${root}/${outsideWorktree(name)}` : path))
  }
  return {
    isKernel,
    holdsKernel: folder =>
      root !== undefined && beneath(folder, `${root}/${found?.name}`) !== undefined,
    checkedName(path) {
      const name = root && beneath(root, path)
      const isSkipped =
        !name ||
        name.startsWith('.git/') ||
        isKernel(path) ||
        found?.isExempt(outsideWorktree(name))
      return isSkipped ? undefined : name
    },
  }
}

/** Works a layout out once for each kernel that is read. */
export function layoutsIn($: Host, source: Source): (found: Found | undefined) => Promise<Layout> {
  let known: { folders: string[]; found: Found | undefined; layout: Promise<Layout> } | undefined
  return async found => {
    const folders = source.folders()
    if (known?.folders !== folders || known.found !== found) {
      known = { folders, found, layout: layoutOf($, folders, found) }
    }
    return known.layout
  }
}
