import { askGit } from '@modyard/git'
import type { Host } from '@modyard/kit'
import { isKnown } from '@modyard/shell'

import { expectedOf } from './expected.js'
import { commitOf, jsonOf, type Project, askGh } from './project.js'
import type { Deploy } from './pushes.js'
import {
  PULL_REQUEST_FIELDS,
  RUN_FIELDS,
  type RunsState,
  runsStateOf,
  type WorkflowRun,
} from './runs.js'
import { GITHUB_LIMIT_MS, poll, type Ports, type Target } from './verify.js'

type PullRequest = { state: string; baseRefName: string; mergeCommit: { oid: string } | null }

/** The commit that a push or merge put on the deploying branch. */
export type Shipped = { commit: string; branch: string }

export function pullRequestOf(
  $: Host,
  root: string,
  request: string,
): Promise<PullRequest | undefined> {
  return jsonOf(askGh($, root, ['pr', 'view', '--json', PULL_REQUEST_FIELDS, '--', request]))
}

/** With `--auto` or a merge queue, the merge comes some time after the command. */
async function mergedCommit(
  $: Host,
  ports: Ports,
  root: string,
  request: string,
): Promise<Shipped> {
  let shipped: Shipped | undefined
  const unmerged = await poll(ports, GITHUB_LIMIT_MS, async () => {
    const found = await pullRequestOf($, root, request)
    const commit = found?.state === 'MERGED' ? found.mergeCommit?.oid : undefined
    if (found && commit) shipped = { commit, branch: found.baseRefName }
    const state = found?.state === 'CLOSED' ? 'failed' : 'checking'
    return shipped ? undefined : { state, reason: 'the pull request is not merged' }
  })
  if (!shipped) throw new Error(unmerged?.reason)
  return shipped
}

export async function shippedBy(
  $: Host,
  ports: Ports,
  root: string,
  deploy: Deploy,
): Promise<Shipped | undefined> {
  if (deploy.kind === 'command') return undefined
  if (deploy.kind === 'merge') return mergedCommit($, ports, root, deploy.request)
  const { branch } = deploy
  if (deploy.kind === 'local' && (await askGit($, root, ['remote']))) {
    throw new Error(`the merge into ${branch} is not pushed yet.`)
  }
  const revisions =
    deploy.kind === 'push' ? [deploy.tracking, deploy.source] : [`refs/heads/${branch}`]
  const [tracked, pushed] = await Promise.all(
    revisions.map(async name => (isKnown(name) ? commitOf($, name, root) : undefined)),
  )
  if (deploy.invocation.isStatusHidden && tracked && pushed && tracked !== pushed) {
    throw new Error(`the push did not bring ${pushed.slice(0, 7)} to ${branch}.`)
  }
  const commit = tracked ?? pushed
  if (!commit) throw new Error('the commit that was pushed is not known. Run /deploy-verify check.')
  return { commit, branch }
}

/** Older releases of gh, such as 2.23, have no `--commit`, so the list is filtered here. */
async function runsOf(
  $: Host,
  root: string,
  commit: string,
  branch?: string,
): Promise<RunsState | undefined> {
  const only = branch ? ['--branch', branch] : []
  const listed = askGh($, root, ['run', 'list', '--limit', '100', '--json', RUN_FIELDS, ...only])
  const runs = await jsonOf<WorkflowRun[]>(listed)
  return Array.isArray(runs) ? runsStateOf(runs, commit, !branch) : undefined
}

export async function targetOf(
  $: Host,
  project: Project,
  shipped: Shipped | undefined,
): Promise<Omit<Target, 'before'>> {
  const { root } = project
  const expected = await expectedOf($, project, shipped?.commit)
  const commit = shipped?.commit ?? (await commitOf($, 'HEAD', root))
  return {
    expected,
    runs: commit ? () => runsOf($, root, commit, shipped?.branch) : undefined,
    expectsRuns: shipped !== undefined && (await $.fs.exists(`${root}/.github/workflows`)),
  }
}
