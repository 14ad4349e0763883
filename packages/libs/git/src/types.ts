import type { Invocation } from '@modyard/shell'

/** Runs a program to read something, and gives its output, or undefined if it fails. */
export type Run = (argv: readonly string[], cwd: string) => Promise<string | undefined>

/** A branch that a command brings commits to, or deletes. Its strings may hold `UNKNOWN`. */
export interface Move {
  readonly invocation: Invocation
  /** `push` moves a remote's branch, `local` one here, and `forge` one on GitHub or the like. */
  readonly kind: 'push' | 'local' | 'forge'
  /** The command, such as `git merge` or `gh pr merge`. */
  readonly via: string
  /** Without `refs/heads/`. Undefined where the forge chooses: a request's base, or the default. */
  readonly branch: string | undefined
  /** The revision or request that goes there; empty for a deletion. */
  readonly source: string
  /** A push's remote, by name or URL. */
  readonly remote?: string | undefined
  /** The default branches of the repository's remotes, as far as the clone knows them. */
  readonly defaults: readonly string[]
  /** It may throw commits away, or goes past the forge's own checks. */
  readonly hazard?: 'force' | 'deletion' | 'admin' | undefined
  /** A push that can only succeed if the remote is empty. */
  readonly isFirst?: boolean | undefined
  /** The `.git` folder that the repository's worktrees share, if it is on disk. */
  readonly gitFolder?: string | undefined
  /** The `owner/name` of a forge's repository, if the command names one. */
  readonly slug?: string | undefined
  /** The subjects of the commits that it brings, newest first, where they can be foreseen. */
  readonly commits?: (() => Promise<string[] | undefined>) | undefined
}

export type Change = Pick<Move, 'kind' | 'branch' | 'source' | 'remote' | 'hazard'>
