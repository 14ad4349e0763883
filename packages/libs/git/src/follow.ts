import {
  type Invocation,
  type Line,
  type Outcome,
  type ReadFile,
  type ReadOptions,
  UNKNOWN,
  followLine,
  followScripts,
  isKnown,
  leavesFiles,
  onlyReads,
  parseOptions,
  precedes,
  readLine,
  resolvePath,
  rowOf,
  scriptFollower,
} from '@modyard/shell'

import { ghAliasIn, ghAliasNameOf, ghAliasScript, ghAliasSetBy } from './aliases.js'
import { type GitCall, callFrom, gitCallOf, mayBeAlias } from './call.js'
import { EFFECTS, moveHead } from './checkout.js'
import { isFirstPush, isNeverShared } from './first-push.js'
import { forgeMoveOf } from './forge.js'
import { arrivalsOf, localChanges } from './local.js'
import { optionsOf } from './options.js'
import { type NewCommit, keepsHistory, newCommitOf, previewOf } from './preview.js'
import { pushChanges } from './push.js'
import { answer } from './queries.js'
import { type Context, type Worktrees, headsOf, setting, worktreesBy } from './repository.js'
import type { Change, Move, Run } from './types.js'

const LONGEST_ALIAS_CHAIN = 10

interface Following extends Worktrees {
  readonly run: Run
  readonly moves: Move[]
  readonly ghAliases: Map<string, string>
  isUnchanged: boolean
  isInDoubt: boolean
  /** The commits that the line has made; undefined once it may have changed a history otherwise. */
  newCommits: readonly NewCommit[] | undefined
}

function pushes({ subcommand, args }: GitCall): boolean {
  return (
    ['push', 'send-pack'].includes(subcommand) ||
    (subcommand === 'subtree' && args.includes('push'))
  )
}

function mayMoveByGit(call: GitCall): boolean {
  return pushes(call) || mayBeAlias(call) || arrivalsOf(call).length > 0
}

/** The repository that `gh repo create --push` sends to a new remote. */
function publishedFolder({ program, args, cwd }: Invocation): string | undefined {
  if (program !== 'gh' || !/^repo (?:create|new)$/.test(args.slice(0, 2).join(' ')))
    return undefined
  const { has, value } = parseOptions(args, '-s --source')
  return has('--push') ? resolvePath(cwd, value('-s --source') ?? '.') : undefined
}

function mayMove(invocation: Invocation): unknown {
  const call = gitCallOf(invocation)
  return (
    (call && mayMoveByGit(call)) ||
    ghAliasNameOf(invocation) ||
    forgeMoveOf(invocation) ||
    publishedFolder(invocation)
  )
}

/** False if `movesOf` would find nothing. It runs nothing and needs no folder. */
export function mayMoveBranches(line: Line): boolean {
  return line.invocations.some(mayMove)
}

/** `git merge --no-commit --no-ff x; git merge --abort` is how a merge is tried out. */
function isTrialMerge(invocation: Invocation, { invocations }: Line): boolean {
  if (!['merge', '--no-commit', '--no-ff'].every(word => invocation.args.includes(word)))
    return false
  const next = invocations.slice(invocations.indexOf(invocation) + 1).find(it => !onlyReads(it))
  const undoing = next && gitCallOf(next)
  return (
    undoing?.subcommand === 'merge' &&
    undoing.args[0] === '--abort' &&
    undoing.cwd === gitCallOf(invocation)?.cwd &&
    precedes(next!, invocation) === 'always'
  )
}

function changesOf(context: Context): Change[] | Promise<Change[]> {
  const {
    subcommand,
    operands: [, remote = '', ref = ''],
  } = context
  if (!isKnown(subcommand)) return [{ kind: 'push', branch: UNKNOWN, source: UNKNOWN }]
  if (!pushes(context)) return localChanges(context)
  if (subcommand !== 'subtree') return pushChanges(context)
  return pushChanges({ ...context, operands: [remote, ref.includes(':') ? ref : `HEAD:${ref}`] })
}

async function visitGit(
  following: Following,
  invocation: Invocation,
  call: GitCall,
  depth = 0,
): Promise<Outcome | undefined> {
  const { at, moves, isUnchanged, isInDoubt } = following
  const { subcommand, args, cwd } = call
  const effect = rowOf(EFFECTS, subcommand)
  const isCommit = subcommand === 'commit'
  if (!effect && !isCommit && !invocation.isCaptured && !mayMoveByGit(call)) return undefined
  const worktree = await at(cwd, call.gitDir)
  const { repository } = worktree
  const context = {
    ...call,
    ...optionsOf(call),
    invocation,
    worktree,
    repository,
    isUnchanged,
    isInDoubt,
  }

  const alias = mayBeAlias(call) ? setting(context, `alias.${subcommand.toLowerCase()}`) : undefined
  if (alias?.startsWith('!')) return { runs: { text: `${alias.slice(1)} "$@"`, args, cwd } }
  if (alias !== undefined && depth < LONGEST_ALIAS_CHAIN) {
    const words = readLine(`git ${alias}`).invocations.at(-1)?.args ?? []
    return visitGit(following, invocation, callFrom([...words, ...args], call), depth + 1)
  }

  const { defaults, gitFolder } = repository
  for (const change of await changesOf(context)) {
    const { remote, hazard } = change
    // In a title such as "git push to main fails", the word after `push` is no remote.
    const isProse = invocation.isGuessed && repository.isRead && /^\w+$/.test(remote ?? '')
    if (isProse && !setting(context, `remote.${remote}.url`)) continue
    const isFirst = remote !== undefined && (await isFirstPush(context, remote, Boolean(hazard)))
    const commits = previewOf(context, change, following.newCommits)
    moves.push({
      ...change,
      invocation,
      via: `git ${subcommand}`,
      defaults,
      gitFolder,
      isFirst,
      commits,
    })
  }
  if (isCommit) {
    const commit = newCommitOf(context)
    following.newCommits = commit && following.newCommits?.concat(commit)
  }
  const outcome = invocation.isCaptured && (await answer(context))
  return outcome || ((await effect?.(context, following)) as Outcome | undefined)
}

async function visitForge(
  { run, at, moves, ghAliases }: Following,
  invocation: Invocation,
): Promise<Outcome | undefined> {
  const { program, args, cwd } = invocation
  const move = forgeMoveOf(invocation)
  if (move) {
    const { defaults, gitFolder } = (await at(cwd)).repository
    moves.push({ ...move, kind: 'forge', invocation, defaults, gitFolder })
  }
  const published = publishedFolder(invocation)
  if (published) {
    const worktree = await at(published)
    const { defaults, gitFolder } = worktree.repository
    const isFirst = await isNeverShared(worktree)
    for (const branch of headsOf({ worktree, invocation }))
      moves.push({
        kind: 'push',
        via: 'gh repo create',
        branch,
        source: branch,
        invocation,
        defaults,
        gitFolder,
        isFirst,
      })
  }
  if (['gh', 'glab'].includes(program) && /^(?:[pm]r checkout|co) /.test(args.join(' '))) {
    moveHead({ invocation, worktree: await at(cwd) }, `request/${args.at(-1)}`)
    return undefined
  }
  const defined = ghAliasSetBy(invocation)
  if (defined) ghAliases.set(...defined)
  const name = ghAliasNameOf(invocation)
  if (name === undefined) return undefined
  const rest = args.slice(name.split(' ').length)
  const expansion =
    ghAliases.get(name) ??
    ghAliasIn((await run(['gh', 'alias', 'list'], isKnown(cwd) ? cwd : '.')) ?? '', name)
  return expansion === undefined
    ? undefined
    : { runs: { text: ghAliasScript(expansion), args: rest } }
}

/**
 * The branches that a line will move, in order. Call it before the line runs: it starts from the
 * repository as it is, and follows the line's own checkouts and settings. With `read`, it also
 * follows the project's scripts.
 */
export async function movesOf(
  command: string,
  options: ReadOptions,
  run: Run,
  read?: ReadFile,
): Promise<{ moves: Move[]; line: Line }> {
  const unfollowed = read ? await followScripts(command, options, read) : readLine(command, options)
  if (!mayMoveBranches(unfollowed)) return { moves: [], line: unfollowed }
  const following: Following = {
    run,
    ...worktreesBy(run),
    moves: [],
    ghAliases: new Map(),
    isUnchanged: true,
    isInDoubt: false,
    newCommits: [],
  }
  const openScript = read && scriptFollower(read)
  const line = await followLine(command, options, async (invocation, soFar) => {
    const call = isTrialMerge(invocation, soFar) ? undefined : gitCallOf(invocation)
    const outcome =
      (await visitForge(following, invocation)) ??
      (call ? await visitGit(following, invocation, call) : await openScript?.(invocation))
    const { program, args, cwd } = invocation
    if (program === 'mkdir') for (const word of args) following.folders.push(resolvePath(cwd, word))
    if (!onlyReads(invocation)) {
      following.isUnchanged = false
      following.isInDoubt ||= !call || !args.every(isKnown)
      const isForeseen = call
        ? call.subcommand === 'commit' || keepsHistory(call)
        : leavesFiles(invocation)
      if (!isForeseen) following.newCommits = undefined
    }
    return outcome
  })
  return { moves: following.moves, line }
}
