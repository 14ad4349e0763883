import type { Host } from '@modyard/kit'

import { fetchFresh } from './fetch.js'
import { serves } from './token.js'
import type { Before } from './verify.js'

/** What the site served ahead of a deploy. A page that `isLate` came once the deploy had begun. */
export type Baseline = { page: Promise<string | undefined>; isLate: boolean }

export const NO_BASELINE: Baseline = { page: Promise.resolve(undefined), isLate: true }

const HOLD_MS = 5000
const NO_PAGE = [404, 410]

/** Only a page or a host name that is not there serves no version. A refusal, a challenge or an outage may hide any. */
function pageOf($: Host, url: string): Promise<string | undefined> {
  return fetchFresh($, url).then(
    ({ status, text }) => (status === 200 ? text : NO_PAGE.includes(status) ? '' : undefined),
    (error: Error) => (error.message.includes('ENOTFOUND') ? '' : undefined),
  )
}

/** Holds the deploy until the site has answered, but not for long. */
export async function takeBaseline($: Host, url: string): Promise<Baseline> {
  const page = Promise.withResolvers<string | undefined>()
  const patience = Promise.withResolvers<boolean>()
  // A failure may be a blip, so it gets a second try. From a timer, the request is not cut off when the tool call's hook returns.
  $.clock.after(0, () => page.resolve(pageOf($, url).then(text => text || pageOf($, url))))
  const timer = $.clock.after(HOLD_MS, () => patience.resolve(true))
  const isLate = await Promise.race([page.promise.then(() => false), patience.promise])
  timer.cancel()
  return { page: page.promise, isLate }
}

export async function beforeIn({ page, isLate }: Baseline, text: string): Promise<Before> {
  const served = await page
  if (served !== undefined && !serves(served, text)) return 'absent'
  return served === undefined || isLate ? 'unknown' : 'served'
}

/** Stands for a text in the transcript, where the model could read it. */
export async function digestOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
  return new Uint32Array(digest, 0, 2).join()
}
