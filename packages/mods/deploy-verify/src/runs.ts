import { counted, oneLine } from '@modyard/kit'

import { namesOtherEnvironment } from './environments.js'

export const RUN_FIELDS = 'headSha,status,conclusion,event,workflowName'
export const PULL_REQUEST_FIELDS = 'state,baseRefName,mergeCommit'

export type WorkflowRun = {
  headSha: string
  status: string
  conclusion: string
  event: string
  workflowName: string
}

export type RunsState = {
  /** `failed` is for a run that deploys. Any other failure leaves the verdict to the site. */
  state: 'none' | 'ended' | 'running' | 'failed'
  /** What still runs, or what failed. */
  reason: string
}

/** These runs carry the default branch's newest commit without being about it. */
const UNRELATED_EVENT = /^(?:schedule|dynamic|issue|discussion|watch|fork|pull_request_target)/
const HARMLESS = /^(?:success|skipped|neutral)$/
const DEPLOYING = /deploy|\b(?:pages|cd|ship)\b/i

function isDeploying({ workflowName }: WorkflowRun): boolean {
  return DEPLOYING.test(workflowName) && !namesOtherEnvironment(workflowName.split(/\s+/))
}

/**
 * Where the runs of one commit stand. `runs` is gh's list, newest first. A deploy by hand may have
 * started a deploying run, but has nothing to do with the others, or with one that failed before.
 */
export function runsStateOf(
  runs: readonly WorkflowRun[],
  commit: string,
  isByHand: boolean,
): RunsState {
  const own = runs.filter(run => run.headSha === commit && !UNRELATED_EVENT.test(run.event))
  const latest = own
    .filter(run => run === own.find(other => other.workflowName === run.workflowName))
    .filter(run => !isByHand || isDeploying(run))
  if (latest.length === 0) return { state: 'none', reason: '' }
  const of = `of ${commit.slice(0, 7)}`
  const failures = latest.filter(
    run => run.status === 'completed' && !HARMLESS.test(run.conclusion),
  )
  const fatal = isByHand ? undefined : failures.find(isDeploying)
  const open = latest.filter(run => run.status !== 'completed').length
  if (open > 0 && !fatal) {
    return {
      state: 'running',
      reason: `${counted(open, 'GitHub Actions run')} ${of} did not end yet`,
    }
  }
  const failure = fatal ?? failures[0]
  const name = oneLine(String(failure?.workflowName)).slice(0, 60)
  const reason = failure ? `the run "${name}" ${of} ended with ${failure.conclusion}` : ''
  return { state: fatal ? 'failed' : 'ended', reason }
}
