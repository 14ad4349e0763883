import { type Host, hostPaths, mapInBatches, type Paths, realPathOf } from '@modyard/kit'

import type { OwnMod } from './context.js'
import { exemption } from './exempt.js'

export const NAMES = ['KERNEL.md', '.claude/KERNEL.md']

/** What a real path is to a project's kernel. */
export type Layout = {
  isKernel: (path: string) => boolean
  holdsKernel: (folder: string) => boolean
  /** Its name in the project, unless it is outside, exempt, git's own or a kernel. */
  checkedName: (path: string) => string | undefined
}

/** An isolated subagent works in a copy of the project, where each file has the same part. */
function outsideWorktree(path: string): string {
  return path.replace(/(?<=^|\/)\.claude\/worktrees\/[^/]+\//, '')
}

/** `root` and `file`, the kernel, are real paths, and `name` is the kernel's beneath the root. */
export function layoutOf(
  { beneath, key }: Paths,
  { root, name, file }: { root: string; name: string; file: string },
  exempt: string[],
): Layout {
  const isExempt = exemption(exempt)
  const isKernel = (path: string): boolean =>
    outsideWorktree(key(path)) === outsideWorktree(key(file))
  return {
    isKernel,
    holdsKernel: folder => beneath(folder, `${root}/${name}`) !== undefined,
    checkedName(path) {
      const inner = beneath(root, path)
      const isSkipped =
        !inner ||
        /^\.git\/|(?:^|\/)KERNEL\.md$/.test(inner) ||
        isKernel(path) ||
        isExempt(outsideWorktree(inner))
      return isSkipped ? undefined : inner
    },
  }
}

/** Whether a file at this real path would be read as the kernel. A disk may fold letter case, and so outrank one that there is. */
export async function wouldBeKernel(
  $: Host,
  mod: OwnMod,
  path: string,
  hasKernel: boolean,
): Promise<boolean> {
  if (!(hasKernel ? /kernel\.md$/i : /KERNEL\.md$/).test(path)) return false
  const paths = await hostPaths($)
  const real = await mapInBatches((await mod.project()).folders, folder =>
    realPathOf($, paths, folder),
  )
  return real.some(folder =>
    /^(?:\.claude\/)?kernel\.md$/i.test(outsideWorktree(paths.beneath(folder, path) ?? '')),
  )
}
