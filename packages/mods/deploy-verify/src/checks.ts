import { type CommandEnding, type Host, messageOf, noteNow } from '@modyard/kit'

import { type Board, post } from './board.js'
import { expectedOf } from './expected.js'
import { fetchFresh } from './fetch.js'
import { type Project, run } from './project.js'
import type { Deploy } from './pushes.js'
import { pullRequestOf, shippedBy, targetOf } from './targets.js'
import { checking, failed, noteForModel, type Verdict, verdictLine } from './verdict.js'
import { type Ports, verify } from './verify.js'

/** Leaves room within 2 s for the host's own work. */
const HOLD_MS = 1500
const TOAST_MS = 10_000

type Check = Ports & {
  /** Makes this the check that speaks, and this its verdict until it has another. */
  claim: (reason: string) => void
  commit?: string
}

/**
 * Runs `work` in the background, and gives its first verdict if that comes within the hold. The
 * model is sent a later one itself: the first, whatever it says, and the last.
 */
function hold(
  $: Host,
  board: Board,
  url: string,
  work: (check: Check) => Promise<Verdict | undefined>,
): Promise<string | undefined> {
  return new Promise(resolve => {
    let isHolding = true
    let isTold = false
    const isCurrent = (): boolean => board.current === check
    const show = (verdict: Verdict): string => {
      const line = verdictLine(url, verdict)
      post($, board, { line, commit: check.commit })
      return line
    }
    const release = (): void => {
      if (!isHolding) return
      isHolding = false
      isTold = isCurrent()
      timer.cancel()
      resolve(isTold ? board.latest?.line : undefined)
    }
    const check: Check = {
      now: () => $.clock.now(),
      wait: ms => new Promise(wake => $.clock.after(ms, () => isCurrent() && wake())),
      fetch: () => fetchFresh($, url),
      claim(reason) {
        board.current = check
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

export function checkDeploy(
  $: Host,
  board: Board,
  project: Project,
  deploy: Deploy,
  ending: CommandEnding | 'background',
): Promise<string | undefined> {
  const { root, config } = project
  return hold($, board, config.url, async check => {
    if (deploy.kind === 'merge') {
      const base = (await pullRequestOf($, root, deploy.request))?.baseRefName
      if (base !== undefined && !deploy.branches.includes(base)) return undefined
      check.claim('the merge has only just been asked for')
      if (base === undefined) throw new Error('gh could not show the pull request that was merged.')
    } else check.claim('no answer yet')

    if (ending === 'background') return checking('the deploy command is running')
    if (ending.status === 'stopped') throw new Error('the deploy command was stopped.')
    if (ending.status === 'nonzero' && !deploy.invocation.isStatusHidden) {
      throw new Error('the deploy command failed.')
    }
    const shipped = await shippedBy($, check, root, deploy)
    check.commit = shipped?.commit
    return verify(check, await targetOf($, project, shipped), config.waitSeconds * 1000)
  })
}

/** Checks the site against the working tree, unless that has yet to pull the commit that was shipped. */
export function checkAgain($: Host, board: Board, project: Project): Promise<string | undefined> {
  const { root, config } = project
  const shipped = board.latest?.commit
  return hold($, board, config.url, async check => {
    check.commit = shipped
    check.claim('no answer yet')
    const isPulled =
      !shipped || (await run($, root, 'git merge-base --is-ancestor', shipped, 'HEAD')) === ''
    const expected = await expectedOf($, project, isPulled ? undefined : shipped)
    return verify(check, { expected }, config.waitSeconds * 1000)
  })
}
