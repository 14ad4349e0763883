import { isKnown } from '@modyard/shell'

import type { GitCall } from './call.js'
import { optionsOf } from './options.js'
import { type Context, type Worktree, headsOf, shortName } from './repository.js'
import type { Change } from './types.js'

/** A commit that the line will make before a move. */
export interface NewCommit {
  readonly worktree: Worktree
  readonly branch: string
  readonly subject: string
}

/** Subcommands after which each branch holds the commits that it did. */
const KEEP_HISTORY = [
  'add',
  'rm',
  'mv',
  'restore',
  'stash',
  'switch',
  'checkout',
  'tag',
  'config',
  'remote',
  'push',
  'fetch',
]

export function keepsHistory(call: GitCall): boolean {
  return KEEP_HISTORY.includes(call.subcommand) && !optionsOf(call).has('-B -C --force-create')
}

/** What a `git commit` adds, or undefined if it may add more, or rewrites. */
export function newCommitOf(context: Context): NewCommit | undefined {
  const { has, values, worktree, invocation } = context
  const [branch, other] = headsOf(context)
  const isOpen = other !== undefined || invocation.isRepeated || invocation.branches.length > 0
  if (isOpen || has('--amend --dry-run')) return undefined
  const [message = invocation.stdin ?? 'a new commit'] = values('-m --message')
  return { worktree, branch, subject: message.trim().split('\n')[0]! }
}

/** A way to ask for the subjects of the commits that a change brings, newest first. */
export function previewOf(
  context: Context,
  { kind, branch = '', source, remote }: Change,
  made: readonly NewCommit[] | undefined,
): () => Promise<string[] | undefined> {
  const { worktree, subcommand } = context
  const [head, other] = headsOf(context)
  const name = ['HEAD', '@'].includes(source) ? head : shortName(source)
  const isWhole = kind === 'push' ? subcommand === 'push' : subcommand === 'merge'
  const isForeseen = made?.every(it => it.worktree === worktree && it.branch === name)
  const base = kind === 'push' ? `refs/remotes/${remote}/${branch}` : `refs/heads/${branch}`
  return async () => {
    if (!isWhole || !isForeseen || other !== undefined || !name || !isKnown(name)) return undefined
    const log = await worktree.ask(
      'log',
      '--no-show-signature',
      '--format=%s',
      `${base}..${name}`,
      '--',
    )
    if (log === undefined) return undefined
    return [...made!.map(({ subject }) => subject).reverse(), ...log.split('\n').slice(0, -1)]
  }
}
