import { messageOf, shortDuration } from '@modyard/kit'

import type { Page } from './fetch.js'
import type { RunsState } from './runs.js'
import { serves } from './token.js'
import { checking, failed, type Verdict } from './verdict.js'

/** What the site must serve, and where that text came from. */
export type Expected = { text: string; source: string; isVersion: boolean; mayQuote: boolean }

/** Whether the site had the first expected text before the deploy. `unknown` if it gave no page, or too late. */
export type Before = 'served' | 'absent' | 'unknown'

export type Target = {
  expected: readonly Expected[]
  /** `undefined` for a check that follows no deploy. */
  before: Before | undefined
  /** Absent where the deploy has no commit. */
  runs?: (() => Promise<RunsState | undefined>) | undefined
  /** GitHub lists a push's runs only after some seconds, so none at first is no proof of none. */
  expectsRuns?: boolean
}

export type Ports = {
  now: () => Promise<number>
  /** Never ends once a newer check has begun. */
  wait: (ms: number) => Promise<void>
  fetch: () => Promise<Page>
  report: (verdict: Verdict) => void
}

export const GITHUB_LIMIT_MS = 20 * 60_000
const RUNS_APPEAR_MS = 30_000
const LONGEST_PAUSE_MS = 15_000

/** Reports each `checking` answer and asks again, less and less often, until another comes or time is up. */
export async function poll(
  ports: Ports,
  limitMs: number,
  attempt: (elapsedMs: number) => Promise<Verdict | undefined>,
): Promise<Verdict | undefined> {
  const began = await ports.now()
  for (let pause = 500; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const verdict = await attempt((await ports.now()) - began)
    if (verdict?.state !== 'checking') return verdict
    const left = limitMs - ((await ports.now()) - began)
    const waited = limitMs > 0 ? `, after ${shortDuration(limitMs)}` : ''
    if (left <= 0) return failed(verdict.reason + waited)
    ports.report(verdict)
    await ports.wait(Math.min(pause, left))
  }
}

async function waitForRuns(
  ports: Ports,
  { runs, expectsRuns, before, expected }: Target,
): Promise<Verdict | string> {
  // No run can make an unchanged version prove anything.
  const isWorthWaiting = !(before === 'served' && expected[0]?.isVersion)
  let known: RunsState | undefined
  const verdict = await poll(ports, GITHUB_LIMIT_MS, async elapsedMs => {
    // When gh fails once, runs that were going are not taken to have ended.
    known = (await runs?.()) ?? known
    if (known?.state === 'failed') return failed(known.reason)
    if (!isWorthWaiting) return undefined
    if (known?.state === 'running') return checking(known.reason)
    const mayAppear = known?.state === 'none' && expectsRuns && elapsedMs < RUNS_APPEAR_MS
    return mayAppear ? checking('GitHub Actions lists no run yet') : undefined
  })
  return verdict ?? (known?.reason ? `; ${known.reason}` : '')
}

function named({ text, source, mayQuote }: Expected): string {
  return mayQuote ? `"${text}" (${source})` : `the text of ${source}`
}

/** What it proves that the page has all that was expected. */
function proofOf(seen: string, { expected: [first], before }: Target): Verdict {
  if (first?.isVersion) {
    if (before === 'absent') return { state: 'verified', reason: seen }
    if (before === undefined)
      return {
        state: 'verified',
        reason: `${seen}. No deploy of it was seen, so that proves only which version is live`,
      }
    return failed(
      before === 'served'
        ? `the version did not change: the site served ${named(first)} before the deploy too, so this may be the old one. Give each release a new version`
        : `${seen}, but before the deploy the site gave no page in time, so it may have had that already`,
    )
  }
  if (before === 'absent')
    return { state: 'verified', reason: `${seen}, which it did not have before the deploy` }
  return {
    state: 'up',
    reason: `${seen}. That proves only that the site is up, not that a deploy is live; "matchFile" can prove that`,
  }
}

async function look(ports: Ports, target: Target): Promise<Verdict> {
  const { expected } = target
  try {
    const { status, text } = await ports.fetch()
    if (status < 200 || status > 299) return checking(`it answers HTTP ${status}`)
    const missing = expected.find(each => !serves(text, each.text))
    if (!missing) return proofOf(`HTTP ${status} with ${expected.map(named).join(' and ')}`, target)
    const near = text.includes(missing.text) ? ', except as part of a longer token' : ''
    return checking(`HTTP ${status} without ${named(missing)}${near}`)
  } catch (error) {
    return checking(`the request failed (${messageOf(error).slice(0, 160)})`)
  }
}

/** Waits for the commit's runs, then for the site. A failed run that deploys nothing is only mentioned. */
export async function verify(
  ports: Ports,
  target: Target,
  waitMs: number,
): Promise<Verdict | undefined> {
  const runs = await waitForRuns(ports, target)
  if (typeof runs !== 'string') return runs
  const verdict = await poll(ports, waitMs, () => look(ports, target))
  return verdict && { ...verdict, reason: verdict.reason + runs }
}
