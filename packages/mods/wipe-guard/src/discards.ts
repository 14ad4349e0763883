// git's discarding forms, read off their words.
import type { GitCall } from '@modyard/git'
import { type Options, parseOptions, rowOf } from '@modyard/shell'

/** What a git call lets go of. */
export type Discard = {
  /** Changes to the tracked files that these pathspecs match. */
  changes?: readonly string[]
  /** The files come back from the index, so what is staged stays. */
  keepsStaged?: boolean
  /** The first pathspec may be a revision instead, and with no others the call only switches to it. */
  mayBeRevision?: boolean
  branches?: readonly string[]
  /** Where those branches go, if they are not deleted. */
  to?: string
  /** One stash, or `null` for all. */
  stash?: string | null
  cleans?: boolean
  worktree?: string
  /** The revision that the files come from, which may have some that are untracked here. */
  source?: string | undefined
  /** The submodules at or beneath `paths` lose their changes, or with `isWhole` all their files. */
  submodules?: { paths: readonly string[]; isWhole: boolean }
}

export const ALL = [':/']
const VALUED = '-s --source -b -B -c -C -e --exclude -m --orphan --pathspec-from-file'

function moved(branch: string | undefined, to = 'HEAD'): Discard {
  return branch === undefined ? {} : { branches: [branch], to }
}

function pathspecsOf({ operands, has }: Options, from = 0): readonly string[] {
  return has('--pathspec-from-file') ? ALL : operands.slice(from)
}

const DISCARDS: Readonly<Record<string, (options: Options) => Discard>> = {
  reset: ({ has, operands: [to] }) =>
    has('--hard') ? { changes: ALL, source: to, ...(to && moved('HEAD', to)) } : {},
  checkout(options) {
    const { has, value, operands, dashes } = options
    const isForced = has('-f --force')
    if (
      has('-b -B --orphan --detach') ||
      (isForced && dashes === undefined && operands.length < 2)
    ) {
      return {
        ...(isForced && { changes: ALL, source: operands[0] }),
        ...moved(value('-B'), operands[0]),
      }
    }
    if (has('-p --patch')) return {}
    if (dashes === undefined) return { changes: pathspecsOf(options), mayBeRevision: true }
    return {
      changes: pathspecsOf(options, dashes),
      keepsStaged: dashes === 0,
      source: dashes > 0 ? operands[0] : undefined,
    }
  },
  switch: ({ has, value, operands }) => ({
    ...(has('-f --force --discard-changes') && { changes: ALL, source: operands[0] }),
    ...moved(value('-C'), operands[0]),
  }),
  restore(options) {
    const isStaged = options.has('-S --staged')
    if (options.has('-p --patch') || (isStaged && !options.has('-W --worktree'))) return {}
    return {
      changes: pathspecsOf(options),
      keepsStaged: !isStaged,
      source: options.value('-s --source'),
    }
  },
  rm: options =>
    options.has('-f --force') && !options.has('--cached -n --dry-run')
      ? { changes: pathspecsOf(options) }
      : {},
  'checkout-index': ({ has, operands }) =>
    has('-f --force') ? { changes: has('-a --all') ? ALL : operands, keepsStaged: true } : {},
  'read-tree': ({ has }) => (has('--reset') && has('-u') ? { changes: ALL } : {}),
  clean: ({ has }) => ({ cleans: !has('-n --dry-run -i --interactive') }),
  stash: ({ operands: [verb, which = '0'] }) =>
    verb === 'drop' ? { stash: which } : verb === 'clear' ? { stash: null } : {},
  branch({ has, operands, given }) {
    const isForced = has('-f --force')
    if (has('-r --remotes')) return {}
    if (has('-D') || (isForced && has('-d --delete'))) return { branches: operands }
    if (has('-M')) return moved(operands.at(-1), operands.at(-2))
    return isForced && given.length === 1 ? moved(operands[0], operands[1]) : {}
  },
  'update-ref': ({ has, operands: [ref = '', to] }) =>
    ref.startsWith('refs/heads/')
      ? { branches: [ref.slice('refs/heads/'.length)], ...(!has('-d') && { to }) }
      : {},
  // Without --force git refuses to lose changes, but not ignored files.
  worktree: ({ operands: [verb, worktree] }) => (verb === 'remove' && worktree ? { worktree } : {}),
  submodule: ({ has, operands: [verb, ...paths] }) =>
    (verb === 'deinit' || verb === 'update') && has('-f --force')
      ? { submodules: { paths, isWhole: verb === 'deinit' } }
      : {},
}

/** `undefined` where the call discards nothing, whatever the repository holds. */
export function discardOf({ subcommand, args }: GitCall): Discard | undefined {
  const options = parseOptions(args, subcommand === 'checkout' ? VALUED.replace(' -m', '') : VALUED)
  const discard = options.has('-h --help') ? {} : (rowOf(DISCARDS, subcommand)?.(options) ?? {})
  const { changes, branches, stash, cleans, worktree, submodules } = discard
  if (changes === ALL && options.has('--recurse-submodules'))
    return { ...discard, submodules: { paths: [], isWhole: false } }
  return changes?.length ||
    branches?.length ||
    stash !== undefined ||
    cleans ||
    worktree ||
    submodules
    ? discard
    : undefined
}
