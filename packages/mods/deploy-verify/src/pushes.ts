import { askGit, gitCallOf, type Move, movesOf } from '@modyard/git'
import type { CommandCall, Host } from '@modyard/kit'
import { type Invocation, isKnown, parseOptions } from '@modyard/shell'

import type { Config } from './config.js'
import { askGh, type Project, rootAround } from './project.js'

export type Deploy = { invocation: Invocation } & (
  | { kind: 'command' }
  /** `source` is what was pushed, and `tracking` the ref that a push which went through has moved. */
  | { kind: 'push'; branch: string; source: string; tracking: string }
  /** A merge made here, which deploys only where there is no remote to push it to. */
  | { kind: 'local'; branch: string }
  | { kind: 'merge'; request: string; branches: readonly string[] }
)

function deployingBranches({ branch }: Config, { defaults }: Move): readonly string[] {
  if (branch) return [branch]
  return defaults.length > 0 ? defaults : ['main', 'master']
}

async function mergeOf(
  $: Host,
  { root, config }: Project,
  move: Move,
): Promise<Deploy | undefined> {
  const { invocation, source } = move
  const named = parseOptions(invocation.args, '-R --repo').value('-R --repo')
  const repository = named ?? /^https?:\/\/[^/]+\/([^/]+\/[^/]+)\//.exec(source)?.[1]
  if (repository) {
    const remotes = (await askGit($, root, ['remote', '-v']))?.replaceAll('.git ', ' ')
    const slug = repository.split('/').slice(-2).join('/')
    if (!remotes?.toLowerCase().includes(`${slug.toLowerCase()} `)) return undefined
  }
  // The merge may delete this branch, so its name is taken beforehand.
  const request = source || (await askGit($, invocation.cwd, ['branch', '--show-current']))?.trim()
  if (!request || !isKnown(request)) return undefined
  return { kind: 'merge', invocation, request, branches: deployingBranches(config, move) }
}

function pushOf({ config }: Project, move: Move): Deploy | undefined {
  const { invocation, branch = '', source, remote } = move
  if (source === '' || !deployingBranches(config, move).includes(branch)) return undefined
  if (move.kind === 'local')
    return move.via === 'git merge' ? { kind: 'local', invocation, branch } : undefined
  return { kind: 'push', invocation, branch, source, tracking: `refs/remotes/${remote}/${branch}` }
}

/** The line's last push or merge that may deploy this project. Ask before it runs. */
export async function pushIn(
  $: Host,
  project: Project,
  call: CommandCall,
  cwd: string,
): Promise<Deploy | undefined> {
  const options = { cwd, dialect: call.dialect }
  const { moves } = await movesOf(call.command, options, ([program, ...args], folder) =>
    program === 'git' ? askGit($, folder, args) : askGh($, folder, args),
  )
  for (const move of moves.toReversed()) {
    const deploy =
      move.kind !== 'forge'
        ? pushOf(project, move)
        : move.via.startsWith('gh ') && (await mergeOf($, project, move))
    const folder = gitCallOf(move.invocation)?.cwd ?? move.invocation.cwd
    if (deploy && (!isKnown(folder) || (await rootAround($, project.root, folder)))) return deploy
  }
  return undefined
}
