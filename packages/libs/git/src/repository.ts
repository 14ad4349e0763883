import {
  type Invocation,
  type Options,
  UNKNOWN,
  isKnown,
  precedes,
  resolvePath,
} from '@modyard/shell'

import type { GitCall, Setting } from './call.js'
import type { Run } from './types.js'

/** What a repository's worktrees share. It is read once, then changed as the line would change it. */
export interface Repository {
  settings: Setting[]
  readonly branches: Set<string>
  /** Such as `origin/main`. */
  readonly remoteBranches: Set<string>
  readonly defaults: string[]
  /** The branches that some worktree has checked out. */
  readonly busy: Set<string>
  /** It could be read, so a branch that is not listed does not exist. */
  readonly isRead: boolean
  /** The line has fetched, so there may be branches that are not listed. */
  hasFetched: boolean
  /** The line takes commits from a remote. */
  isShared?: boolean
  /** The line creates it. */
  isNew?: boolean
  gitFolder?: string
}

export interface Worktree {
  readonly repository: Repository
  /** The branch at the start, then each that the line checks out. */
  readonly heads: {
    readonly branch: string
    readonly by?: Invocation
    readonly mayFail?: boolean
  }[]
  /** What `FETCH_HEAD` stands for, once the line has fetched. */
  fetched?: string | undefined
  /** Asks git about the worktree as it is on disk. */
  readonly ask: (...args: string[]) => Promise<string | undefined>
}

/** One git call with its subcommand's options, and where it runs. */
export interface Context extends GitCall, Options {
  readonly invocation: Invocation
  readonly worktree: Worktree
  readonly repository: Repository
  /** No command so far has changed a repository, so what is on disk still holds. */
  readonly isUnchanged: boolean
  /** Something that cannot be followed came before, and may have changed the repository. */
  readonly isInDoubt: boolean
}

export const DETACHED = ''

function emptyRepository(isRead: boolean): Repository {
  return {
    settings: [],
    branches: new Set(),
    remoteBranches: new Set(),
    defaults: [],
    busy: new Set(),
    isRead,
    hasFetched: !isRead,
  }
}

/** By default one that is not on disk, of which nothing is known. */
export function newWorktree(
  branch = UNKNOWN,
  repository = emptyRepository(false),
  ask: Worktree['ask'] = async () => undefined,
): Worktree {
  return { repository, heads: [{ branch }], ask }
}

async function readRepository(gitFolder: string, ask: Worktree['ask']): Promise<Repository> {
  const [config = '', refs = ''] = await Promise.all([
    ask('config', '--list', '-z'),
    ask(
      'for-each-ref',
      '--format=%(refname) %(symref) %(worktreepath)',
      'refs/heads',
      'refs/remotes',
    ),
  ])
  const repository = { ...emptyRepository(true), gitFolder }
  for (const [, key, value = 'true'] of config.matchAll(/([^\n\0]+)(?:\n([^\0]*))?/g))
    repository.settings.push([key!, value])
  for (const [, kind, name = '', target, folder] of refs.matchAll(
    /^refs\/(\w+)\/(\S+) (\S*) (.*)$/gm,
  )) {
    if (kind === 'heads') repository.branches.add(name)
    else if (target) repository.defaults.push(shortName(target).slice(name.length - 'HEAD'.length))
    else repository.remoteBranches.add(name)
    if (folder) repository.busy.add(name)
  }
  return repository
}

export interface Worktrees {
  readonly at: (cwd: string, gitDir?: string) => Promise<Worktree>
  /** The worktrees that the line will make, by folder. */
  readonly made: Map<string, Worktree>
  /** The plain folders that the line will make. */
  readonly folders: string[]
}

function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(`${folder}/`)
}

/** Finds the worktree of a folder, and reads each repository once. */
export function worktreesBy(run: Run): Worktrees {
  const made = new Map<string, Worktree>()
  const folders: string[] = []
  const found = new Map<string, unknown>()

  function once<Value>(key: string, find: () => Value): Value {
    if (!found.has(key)) found.set(key, find())
    return found.get(key) as Value
  }

  async function read(cwd: string, gitDir?: string): Promise<Worktree> {
    if (!isKnown(cwd + gitDir)) return newWorktree()
    const git = gitDir === undefined ? ['git'] : ['git', `--git-dir=${gitDir}`]
    const ask: Worktree['ask'] = async (...args) =>
      args.every(isKnown) ? run([...git, ...args], cwd) : undefined
    const [gitDirs = '', head] = await Promise.all([
      ask('rev-parse', '--path-format=absolute', '--git-dir', '--git-common-dir'),
      ask('branch', '--show-current'),
    ])
    const [own, common] = gitDirs.split('\n')
    if (common) {
      const repository = await once(`repository ${common}`, () => readRepository(common, ask))
      return once(`worktree ${own}`, () => newWorktree(head?.trim(), repository, ask))
    }
    const parent = resolvePath(cwd, '..')
    const isYetToBeMade = parent !== cwd && folders.some(folder => isWithin(folder, cwd))
    return isYetToBeMade ? read(parent, gitDir) : newWorktree()
  }

  return {
    made,
    folders,
    async at(cwd, gitDir) {
      const inMade = [...made].findLast(([folder]) => isWithin(cwd, folder))
      if (inMade && gitDir === undefined) return inMade[1]
      return once(`place ${cwd}\n${gitDir}`, () => read(cwd, gitDir))
    },
  }
}

export function settingValues({ repository, settings }: Context, key: string): string[] {
  return [...repository.settings, ...settings].flatMap(([name, value]) =>
    name === key ? value : [],
  )
}

export function setting(context: Context, key: string): string | undefined {
  return settingValues(context, key).at(-1)
}

/** The branches that may be checked out when the call runs, the likeliest first. */
export function headsOf({
  worktree,
  invocation,
}: Pick<Context, 'worktree' | 'invocation'>): [string, ...string[]] {
  const heads = new Set<string>()
  for (const { branch, by, mayFail } of worktree.heads.toReversed()) {
    const order = by && precedes(by, invocation)
    if (order !== 'never') heads.add(branch)
    if (by && !mayFail && (order === 'always' || isExhaustive(by, worktree, invocation))) break
  }
  return [...heads] as [string, ...string[]]
}

/** Whether `by` is in the first arm of a two-way choice whose other arm checks out a branch too. */
function isExhaustive(by: Invocation, { heads }: Worktree, later: Invocation): boolean {
  const { fork, arm, arms } = by.branches.at(-1)!
  return (
    arms === 2 &&
    arm === 0 &&
    precedes({ ...by, branches: by.branches.slice(0, -1) }, later) === 'always' &&
    heads
      .map(head => head.by?.branches.at(-1))
      .some(other => other?.fork === fork && other.arm === 1)
  )
}

export function shortName(ref = ''): string {
  return ref.replace(/^(?:refs\/)?(?:heads|remotes)\//, '')
}

/** Such as `origin/main`, or a local branch's name. */
export function upstreamOf(context: Context, branch: string): string | undefined {
  const remote = setting(context, `branch.${branch}.remote`)
  const ref = setting(context, `branch.${branch}.merge`)
  return ref && (remote === '.' ? '' : `${remote}/`) + shortName(ref)
}
