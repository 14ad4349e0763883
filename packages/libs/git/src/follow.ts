import {
  type Invocation,
  type Line,
  type Outcome,
  type ReadOptions,
  UNKNOWN,
  followLine,
  isIn,
  isKnown,
  onlyReads,
  precedes,
  readLine,
  resolvePath,
  rowOf,
} from '@modyard/shell'

import { type GitCall, callFrom, gitCallOf, mayBeAlias } from './call.js'
import { EFFECTS, moveHead } from './checkout.js'
import { forgeMoveOf, ghAliasIn, ghAliasScript, ghAliasSetBy, mayBeGhAlias } from './forge.js'
import { arrivalsOf, localChanges } from './local.js'
import { optionsOf } from './options.js'
import { pushChanges } from './push.js'
import { answer } from './queries.js'
import { type Context, type Worktrees, setting, worktreesBy } from './repository.js'
import type { Change, Move, Run } from './types.js'

const LONGEST_ALIAS_CHAIN = 10

interface Following extends Worktrees {
  readonly run: Run
  readonly moves: Move[]
  readonly ghAliases: Map<string, string>
  isUnchanged: boolean
  isInDoubt: boolean
}

function pushes({ subcommand, args }: GitCall): boolean {
  return isIn('push send-pack', subcommand) || (subcommand === 'subtree' && args.includes('push'))
}

function mayMoveByGit(call: GitCall): boolean {
  return pushes(call) || mayBeAlias(call) || arrivalsOf(call).length > 0
}

function mayMove(invocation: Invocation): unknown {
  const call = gitCallOf(invocation)
  return (call && mayMoveByGit(call)) || mayBeGhAlias(invocation) || forgeMoveOf(invocation)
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
  if (!effect && !invocation.isCaptured && !mayMoveByGit(call)) return undefined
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

  for (const change of await changesOf(context))
    moves.push({ ...change, invocation, via: `git ${subcommand}`, defaults: repository.defaults })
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
    const defaults = move.branch === undefined ? [] : (await at(cwd)).repository.defaults
    moves.push({ ...move, kind: 'forge', invocation, defaults })
  }
  if (isIn('gh glab', program) && /^(?:[pm]r checkout|co) /.test(args.join(' '))) {
    moveHead({ invocation, worktree: await at(cwd) }, `request/${args.at(-1)}`)
    return undefined
  }
  const defined = ghAliasSetBy(invocation)
  if (defined) ghAliases.set(...defined)
  if (!mayBeGhAlias(invocation)) return undefined
  const [name, ...rest] = args as [string, ...string[]]
  const expansion =
    ghAliases.get(name) ??
    ghAliasIn((await run(['gh', 'alias', 'list'], isKnown(cwd) ? cwd : '.')) ?? '', name)
  return expansion === undefined
    ? undefined
    : { runs: { text: ghAliasScript(expansion), args: rest } }
}

/**
 * The branches that a line will move, in order. Call it before the line runs: it starts from the
 * repository as it is, and follows the line's own checkouts and settings.
 */
export async function movesOf(
  command: string,
  options: ReadOptions,
  run: Run,
): Promise<{ moves: Move[]; line: Line }> {
  const unfollowed = readLine(command, options)
  if (!mayMoveBranches(unfollowed)) return { moves: [], line: unfollowed }
  const following: Following = {
    run,
    ...worktreesBy(run),
    moves: [],
    ghAliases: new Map(),
    isUnchanged: true,
    isInDoubt: false,
  }
  const line = await followLine(command, options, async (invocation, soFar) => {
    const call = isTrialMerge(invocation, soFar) ? undefined : gitCallOf(invocation)
    const outcome =
      (await visitForge(following, invocation)) ??
      (call && (await visitGit(following, invocation, call)))
    const { program, args, cwd } = invocation
    if (program === 'mkdir') for (const word of args) following.folders.push(resolvePath(cwd, word))
    if (!onlyReads(invocation)) {
      following.isUnchanged = false
      following.isInDoubt ||= !call || !args.every(isKnown)
    }
    return outcome
  })
  return { moves: following.moves, line }
}
