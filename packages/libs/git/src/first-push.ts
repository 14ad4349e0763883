import { isKnown } from '@modyard/shell'

import { type Context, type Worktree, setting } from './repository.js'

const FOLDER = /^(?:\.|\/(?!\/)|file:\/\/\/|[a-z]:[\\/])/i

/** Whether the repository shows no trace of a clone, a fetch or a push. */
export async function isNeverShared({ repository, ask }: Worktree): Promise<boolean> {
  if (repository.isShared || repository.remoteBranches.size > 0) return false
  if (!repository.isRead) return repository.isNew === true
  const traces = await Promise.all([
    ask('rev-parse', '--verify', '-q', 'FETCH_HEAD'),
    ask('log', '-g', '-1', '--grep-reflog=^clone:', '--format=%h'),
  ])
  return !traces.some(Boolean)
}

/**
 * Whether a push can only be a remote's first. A folder is looked into. Over the network nothing is
 * asked: a remote refuses a history that was never shared unless it is empty, or is forced.
 */
export async function isFirstPush(
  context: Context,
  remote: string,
  isForced: boolean,
): Promise<boolean> {
  const { worktree, repository } = context
  const isTracked = [...repository.remoteBranches].some(name => name.startsWith(`${remote}/`))
  if (isTracked || !isKnown(remote)) return false
  const of = (key: string): string | undefined => setting(context, `remote.${remote}.${key}`)
  const url = of('pushurl') ?? of('url') ?? remote
  const offline = ['-c', 'protocol.allow=never', '-c', 'protocol.file.allow=always']
  const heads = FOLDER.test(url)
    ? await worktree.ask(...offline, 'ls-remote', '--heads', url)
    : undefined
  if (heads !== undefined) return heads === ''
  // Only a remote with tracking branches would have left a trace of an earlier push.
  const leavesTraces = of('fetch')?.includes(':refs/remotes/') ?? false
  return leavesTraces && !isForced && isNeverShared(worktree)
}
