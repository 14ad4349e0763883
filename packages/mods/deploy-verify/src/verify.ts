import { messageOf, shortDuration } from '@modyard/kit'

import type { Page } from './fetch.js'
import type { RunsState } from './runs.js'
import { hasToken } from './token.js'
import { checking, failed, type Verdict } from './verdict.js'

/** What the site must serve, and where that text came from. */
export type Expected = { text: string; source: string }

export type Target = {
  expected: readonly Expected[]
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

function waitForRuns(ports: Ports, { runs, expectsRuns }: Target): Promise<Verdict | undefined> {
  let known: RunsState | undefined
  return poll(ports, GITHUB_LIMIT_MS, async elapsedMs => {
    // When gh fails once, runs that were going are not taken to have ended.
    known = (await runs?.()) ?? known
    if (known?.state === 'failed') return failed(known.reason)
    if (known?.state === 'running') return checking(known.reason)
    const mayAppear = known?.state === 'none' && expectsRuns && elapsedMs < RUNS_APPEAR_MS
    return mayAppear ? checking('GitHub Actions lists no run yet') : undefined
  })
}

function named({ text, source }: Expected): string {
  return `"${text}" (${source})`
}

async function look(ports: Ports, expected: readonly Expected[]): Promise<Verdict> {
  try {
    const { status, text } = await ports.fetch()
    if (status < 200 || status > 299) return checking(`it answers HTTP ${status}`)
    const missing = expected.find(each => !hasToken(text, each.text))
    if (!missing) {
      return {
        state: 'verified',
        reason: `HTTP ${status} with ${expected.map(named).join(' and ')}`,
      }
    }
    const near = text.includes(missing.text) ? ', except as part of a longer token' : ''
    return checking(`HTTP ${status} without ${named(missing)}${near}`)
  } catch (error) {
    return checking(`the request failed (${messageOf(error).slice(0, 160)})`)
  }
}

/** Waits for the commit's runs, then for the site. */
export async function verify(
  ports: Ports,
  target: Target,
  waitMs: number,
): Promise<Verdict | undefined> {
  return (
    (await waitForRuns(ports, target)) ?? poll(ports, waitMs, () => look(ports, target.expected))
  )
}
