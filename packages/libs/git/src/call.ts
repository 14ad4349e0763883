import {
  GIT_VALUED,
  type Invocation,
  type Options,
  type Outcome,
  UNKNOWN,
  isKnown,
  parseOptions,
  resolvePath,
  splitPair,
} from '@modyard/shell'

export type Setting = readonly [key: string, value: string]

/** A git invocation, past git's own options. */
export interface GitCall {
  readonly subcommand: string
  readonly args: readonly string[]
  /** After every `-C`. */
  readonly cwd: string
  readonly gitDir: string | undefined
  readonly stdin?: string | undefined
  /** From `-c`, `--config-env` and `GIT_CONFIG_KEY_n`. */
  readonly settings: readonly Setting[]
}

/** git ignores an alias with one of these names. */
const BUILTIN = [
  'add',
  'am',
  'annotate',
  'apply',
  'archive',
  'bisect',
  'blame',
  'branch',
  'bundle',
  'cat-file',
  'check-attr',
  'check-ignore',
  'check-ref-format',
  'checkout',
  'cherry',
  'cherry-pick',
  'clean',
  'clone',
  'commit',
  'commit-tree',
  'config',
  'count-objects',
  'describe',
  'diff',
  'diff-files',
  'diff-index',
  'diff-tree',
  'difftool',
  'fetch',
  'for-each-ref',
  'format-patch',
  'fsck',
  'gc',
  'grep',
  'hash-object',
  'help',
  'init',
  'lfs',
  'log',
  'ls-files',
  'ls-remote',
  'ls-tree',
  'maintenance',
  'merge',
  'merge-base',
  'merge-file',
  'merge-tree',
  'mergetool',
  'mv',
  'name-rev',
  'notes',
  'prune',
  'pull',
  'push',
  'range-diff',
  'read-tree',
  'rebase',
  'reflog',
  'refs',
  'remote',
  'repack',
  'replay',
  'reset',
  'restore',
  'rev-list',
  'rev-parse',
  'revert',
  'rm',
  'send-pack',
  'shortlog',
  'show',
  'show-branch',
  'show-ref',
  'sparse-checkout',
  'stash',
  'status',
  'submodule',
  'subtree',
  'switch',
  'symbolic-ref',
  'tag',
  'update-index',
  'update-ref',
  'var',
  'version',
  'whatchanged',
  'worktree',
  'write-tree',
]

export function mayBeAlias({ subcommand }: GitCall): boolean {
  return !BUILTIN.includes(subcommand)
}

/** What git runs in place of an alias, as an outcome for `followLine`. `ask` gives git's output in a folder. */
export async function aliasOutcome(
  call: GitCall,
  ask: (folder: string, args: string[]) => Promise<string | undefined>,
): Promise<Outcome | undefined> {
  const { subcommand, args, cwd, settings } = call
  if (!mayBeAlias(call) || !isKnown(subcommand + cwd)) return undefined
  const key = `alias.${subcommand.toLowerCase()}`
  const alias = new Map(settings).get(key) ?? (await ask(cwd, ['config', '--get', key]))?.trim()
  if (!alias?.startsWith('!'))
    return alias ? { runs: { text: `git ${alias} "$@"`, args, cwd } } : undefined
  const top = (await ask(cwd, ['rev-parse', '--show-toplevel']))?.trim()
  return { runs: { text: `${alias.slice(1)} "$@"`, args, cwd: top ?? cwd } }
}

/** Section and name have no case; what lies between them has. */
export function settingKey(key: string): string {
  return key.replace(/^[^.]*|[^.]*$/g, part => part.toLowerCase())
}

function settingsOf({ values }: Options, env: Invocation['env']): Setting[] {
  const length = Math.min(Number(env.GIT_CONFIG_COUNT), 100)
  return [
    ...Array.from({ length }, (_, at) => [
      env[`GIT_CONFIG_KEY_${at}`],
      env[`GIT_CONFIG_VALUE_${at}`] ?? UNKNOWN,
    ]),
    ...values('-c').map(splitPair),
    ...values('--config-env')
      .map(splitPair)
      .map(([key, name]) => [key, env[name!] ?? UNKNOWN]),
  ].map(([key = '', value = 'true']) => [settingKey(key), value])
}

/** Reads the words after `git`, on top of what earlier words (those before an alias) have set. */
export function callFrom(
  words: readonly string[],
  outer: Pick<GitCall, 'cwd' | 'gitDir' | 'settings' | 'stdin'>,
  env: Invocation['env'] = {},
): GitCall {
  const options = parseOptions(words, GIT_VALUED, true)
  const operands = options.has('-h --help -v --version') ? [] : options.operands
  // In `git $OPTIONS log`, the unknown word is not the subcommand.
  const isSkipped = operands[0] === UNKNOWN && BUILTIN.includes(operands[1] ?? '')
  const [subcommand = 'help', ...args] = operands.slice(isSkipped ? 1 : 0)
  return {
    subcommand,
    args,
    stdin: outer.stdin,
    cwd: options.values('-C').reduce(resolvePath, outer.cwd),
    gitDir: options.value('--git-dir') ?? outer.gitDir,
    settings: [...outer.settings, ...settingsOf(options, env)],
  }
}

/** The git call in an invocation. `$GIT push` counts: a program without a name may be git. */
export function gitCallOf({ program, args, cwd, env, stdin }: Invocation): GitCall | undefined {
  const outer = { cwd, stdin, gitDir: env.GIT_DIR, settings: [] }
  if (['git', 'hub'].includes(program)) return callFrom(args, outer, env)
  if (program.startsWith('git-')) return callFrom([program.slice(4), ...args], outer, env)
  if (isKnown(program)) return undefined
  const call = callFrom(args, outer, env)
  return ['push', 'merge'].includes(call.subcommand) ? call : undefined
}
