// Git adds a line to HEAD's reflog whenever it moves, so a look at that file saves most processes.
import { runGit } from '@modyard/git'
import { type Host, stampOf, tickOf } from '@modyard/kit'
import type { FsStat } from 'claude-code'

import { repoRootOf } from './ignored.js'

/** The commit that was checked out when the reflog last had this size and time. */
export type LastHead = { stamp?: string | undefined; id?: string | undefined }

/** A linked worktree, a submodule and a reftable repository keep theirs elsewhere. */
function reflogOf($: Host, root: string): Promise<FsStat | undefined> {
  return $.fs.stat(`${root}/.git/logs/HEAD`).catch(() => undefined)
}

export async function mayHaveMoved($: Host, root: string, since: number): Promise<boolean> {
  const reflog = await reflogOf($, root)
  return !reflog || reflog.mtimeMs >= since - tickOf(reflog.mtimeMs)
}

export async function headOf($: Host, folder: string, last: LastHead): Promise<string | undefined> {
  const root = await repoRootOf($, folder)
  if (!root) return undefined
  const reflog = await reflogOf($, root)
  const stamp = reflog && `${root} ${stampOf(reflog)}`
  if (stamp && stamp === last.stamp) return last.id
  const id = (await runGit($, root, ['rev-parse', '-q', '--verify', 'HEAD'])).stdout.trim()
  if (id) Object.assign(last, { stamp, id })
  return id || undefined
}
