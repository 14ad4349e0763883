import { askGit } from '@modyard/git'
import { type CommandEnding, type Host, messageOf, noteNow } from '@modyard/kit'

import { type Baseline, beforeIn, digestOf } from './baseline.js'
import type { Latest, Verdicts } from './verdicts.js'
import { expectedOf } from './expected.js'
import { fetchFresh } from './fetch.js'
import { type Project } from './project.js'
import type { Deploy } from './pushes.js'
import { pullRequestOf, shippedBy, targetOf } from './targets.js'
import { checking, failed, noteForModel, type Verdict, verdictLine } from './verdict.js'
import { type Before, type Expected, type Ports, verify } from './verify.js'

/** Leaves room within 2 s for the host's own work. */
const HOLD_MS = 1500
const TOAST_MS = 10_000

type Check = Ports & {
  /** Makes this the check that speaks, and this its verdict until it has another. */
  claim: (reason: string) => void
  /** What a later `/deploy-verify check` must know of the deploy. */
  deploy?: Omit<Latest, 'line'> | undefined
}

/**
 * Runs `work` in the background, and gives its first verdict if that comes within the hold. The
 * model is sent a later one itself: the first, whatever it says, and the last.
 */
function hold(
  $: Host,
  verdicts: Verdicts,
  url: string,
  work: (check: Check) => Promise<Verdict | undefined>,
): Promise<string | undefined> {
  return new Promise(resolve => {
    let isHolding = true
    let isTold = false
    const isCurrent = (): boolean => verdicts.current === check
    const show = (verdict: Verdict): string => {
      const line = verdictLine(url, verdict)
      verdicts.post({ ...check.deploy, line })
      if (verdict.state !== 'checking') verdicts.log(line)
      return line
    }
    const release = (): void => {
      if (!isHolding) return
      isHolding = false
      isTold = isCurrent()
      timer.cancel()
      resolve(isTold ? verdicts.latest?.line : undefined)
    }
    const check: Check = {
      now: () => $.clock.now(),
      wait: ms => new Promise(wake => $.clock.after(ms, () => isCurrent() && wake())),
      fetch: () => fetchFresh($, url),
      claim(reason) {
        verdicts.current = check
        show(checking(reason))
      },
      report(verdict) {
        if (!isCurrent()) return release()
        const line = show(verdict)
        const isLast = verdict.state !== 'checking'
        if (isLast) $.ui.toast(line, { timeoutMs: TOAST_MS })
        if (isHolding) return release()
        if (isLast || !isTold) void noteNow($, noteForModel(line))
        isTold = true
      },
    }
    const timer = $.clock.after(HOLD_MS, release)
    // From a timer, its calls are not cut off when the tool call's hook returns.
    $.clock.after(0, () =>
      work(check)
        .catch((error: unknown) => failed(messageOf(error)))
        .then(verdict => (verdict ? check.report(verdict) : release())),
    )
  })
}

/** A deploy that a call makes, and what the site served until then. */
export type Found = { project: Project; deploy: Deploy; baseline: Baseline }

export function checkDeploy(
  $: Host,
  verdicts: Verdicts,
  { project, deploy, baseline }: Found,
  ending: CommandEnding | 'background',
): Promise<string | undefined> {
  const { root, config } = project
  return hold($, verdicts, config.url, async check => {
    async function compare([first]: readonly Expected[], commit?: string): Promise<Before> {
      const before = await beforeIn(baseline, first?.text ?? '')
      check.deploy = { commit, before, digest: await digestOf(first?.text ?? '') }
      return before
    }
    if (deploy.kind === 'merge') {
      const base = (await pullRequestOf($, root, deploy.request))?.baseRefName
      if (base !== undefined && !deploy.branches.includes(base)) return undefined
      check.claim('the merge has only just been asked for')
      if (base === undefined) throw new Error('gh could not show the pull request that was merged.')
    } else check.claim('no answer yet')

    if (ending === 'background') return checking('the deploy command is running')
    const hasFailed = ending.status === 'nonzero' && !deploy.invocation.isStatusHidden
    if (hasFailed || ending.status === 'stopped') {
      // So that a check by hand does not take the old site for this deploy. It reports a fault itself.
      await expectedOf($, project).then(compare, () => undefined)
      return failed(`the deploy command ${hasFailed ? 'failed' : 'was stopped'}.`)
    }
    const shipped = await shippedBy($, check, root, deploy)
    check.deploy = { commit: shipped?.commit }
    const target = await targetOf($, project, shipped)
    const before = await compare(target.expected, shipped?.commit)
    return verify(check, { ...target, before }, config.waitSeconds * 1000)
  })
}

/** Checks the site against the working tree, unless that has yet to pull the commit that was shipped. */
export function checkAgain(
  $: Host,
  verdicts: Verdicts,
  project: Project,
): Promise<string | undefined> {
  const { root, config } = project
  const { latest } = verdicts
  const shipped = latest?.commit
  return hold($, verdicts, config.url, async check => {
    check.deploy = latest ?? undefined
    check.claim('no answer yet')
    const isPulled =
      !shipped || (await askGit($, root, ['merge-base', '--is-ancestor', shipped, 'HEAD'])) === ''
    const expected = await expectedOf($, project, isPulled ? undefined : shipped)
    const isSame = latest?.digest === (await digestOf(expected[0]?.text ?? ''))
    return verify(
      check,
      { expected, before: isSame ? latest.before : undefined },
      config.waitSeconds * 1000,
    )
  })
}
