import { gitCallOf } from '@modyard/git'
import { type Invocation, isKnown, type Line, parseOptions } from '@modyard/shell'

/** What one git command of a line does to what will be committed or pushed. */
export type Step = { cwd: string } & (
  | { kind: 'init' }
  | { kind: 'add'; pathspecs: string[]; takes: 'tracked' | 'unignored' | 'all' }
  | { kind: 'unstage'; pathspecs: string[] }
  /** With `only`, the rest of the index stays behind. */
  | { kind: 'commit'; only: string[] | undefined; message: string }
  /** A revision that a later push may carry, though no branch has it yet. */
  | { kind: 'bring'; revisions: string[] }
  | { kind: 'push'; remote: string | undefined; revisions: string[] }
)

const EVERYTHING = [':/']

/** Paths that only running would tell may be any. */
function pathspecsOf(operands: readonly string[]): string[] {
  return operands.length > 0 && operands.every(isKnown) ? [...operands] : EVERYTHING
}

function addSteps(args: readonly string[], cwd: string): Step[] {
  const { has, operands } = parseOptions(args, '--pathspec-from-file --chmod')
  if (has('-n --dry-run')) return []
  const untracked = has('-f --force') ? 'all' : 'unignored'
  const takes = has('-u --update -p --patch') ? 'tracked' : untracked
  return [{ kind: 'add', cwd, pathspecs: pathspecsOf(operands), takes }]
}

function commitSteps(args: readonly string[], cwd: string, stdin = ''): Step[] {
  const { has, operands, values } = parseOptions(
    args,
    '-m --message -F --file -C --reuse-message -c --reedit-message -t --template --author --date --cleanup --fixup --squash --trailer --pathspec-from-file -S? -u?',
  )
  if (has('--dry-run')) return []
  const pathspecs = pathspecsOf(operands)
  const adds = operands.length > 0 || has('-a --all --pathspec-from-file')
  const only = operands.length > 0 && !has('-i --include') ? pathspecs : undefined
  return [
    ...(adds ? [{ kind: 'add', cwd, pathspecs, takes: 'tracked' } as const] : []),
    { kind: 'commit', cwd, only, message: [...values('-m --message'), stdin].join('\n') },
  ]
}

function pushSteps(args: readonly string[], cwd: string): Step[] {
  const { has, operands } = parseOptions(args, '-o --push-option --repo --receive-pack --exec')
  if (has('-n --dry-run -d --delete')) return []
  const [remote, ...refspecs] = operands
  const sources = refspecs.map(refspec => refspec.replace(/^\+|:[^]*/g, ''))
  const revisions = [
    ...sources.filter(Boolean).map(source => {
      if (!isKnown(source)) return 'HEAD'
      return source.includes('*') ? `--glob=${source}` : source
    }),
    ...(has('--all --branches --mirror') ? ['--branches'] : []),
    ...(has('--tags --mirror') ? ['--tags'] : []),
  ]
  if (refspecs.length === 0 && revisions.length === 0) revisions.push('HEAD')
  if (revisions.length === 0) return []
  return [{ kind: 'push', cwd, remote: remote && isKnown(remote) ? remote : undefined, revisions }]
}

export function stepsOf(invocation: Invocation): Step[] {
  if (invocation.program === 'gh') {
    const pushes =
      invocation.args.slice(0, 2).join(' ') === 'repo create' && invocation.args.includes('--push')
    // No ref is of a remote with this name, so the whole history counts.
    return pushes
      ? [{ kind: 'push', cwd: invocation.cwd, remote: ':new', revisions: ['HEAD'] }]
      : []
  }
  const call = gitCallOf(invocation)
  if (!call) return []
  const { subcommand, args, cwd } = call
  const { has, operands } = parseOptions(args, '-m -b -B -c -C -s --source')
  const known = operands.filter(isKnown)
  const unstage: Step[] =
    known.length === operands.length
      ? [{ kind: 'unstage', cwd, pathspecs: pathspecsOf(known) }]
      : []
  switch (subcommand) {
    case 'init':
      return [{ kind: 'init', cwd }]
    case 'add':
    case 'stage':
      return addSteps(args, cwd)
    case 'commit':
      return commitSteps(args, cwd, invocation.stdin)
    case 'push':
      return pushSteps(args, cwd)
    case 'subtree': {
      const [action, remote] = parseOptions(args, '-P --prefix').operands
      return action === 'push' && remote ? pushSteps([remote], cwd) : []
    }
    case 'rm':
      return has('-n --dry-run') ? [] : unstage
    case 'reset':
      return has('--soft') ? [] : unstage
    case 'restore':
      return has('-S --staged') ? unstage : []
    case 'checkout':
    case 'switch':
    case 'merge':
    case 'rebase':
    case 'cherry-pick':
      return [{ kind: 'bring', cwd, revisions: known }]
    default:
      return []
  }
}

/** A script that makes a repository in a folder of its own, as a test does, is not at work on this one. */
export function stepsIn({ invocations }: Line): Step[] {
  const scratching = new Set(
    invocations
      .filter(each => stepsOf(each).some(({ kind, cwd }) => kind === 'init' && !isKnown(cwd)))
      .flatMap(({ file }) => file ?? []),
  )
  return invocations.flatMap(each =>
    stepsOf(each).filter(({ cwd }) => isKnown(cwd) || !scratching.has(each.file ?? '')),
  )
}
