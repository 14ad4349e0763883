import { oneLine } from '@modyard/kit'
import { type Invocation, isKnown, parseOptions } from '@modyard/shell'

const FETCHER = /^(?:curl|wget|https?|xh|invoke-webrequest|invoke-restmethod|iwr|irm)$/
const VALUED = '-H -d -e -x -o -u --header --data --data-raw --referer --proxy --output --user'
const ADDRESS = /^https?:\/\/|^(?:localhost|127\.0\.0\.1)(?:[:/]|$)/i
const LONGEST_URL = 200

/** An address without its user, password, query and fragment, any of which may be a secret. */
export function shownUrl(url: string): string {
  return oneLine(url.replace(/[?#].*/s, '').replace(/(?<=\/\/)[^/]*@/, '')).slice(0, LONGEST_URL)
}

export function urlsIn(invocations: readonly Invocation[]): string[] {
  return invocations
    .filter(({ program }) => FETCHER.test(program))
    .flatMap(({ args }) => parseOptions(args, VALUED).operands)
    .filter(word => ADDRESS.test(word))
    .map(url => url.replace(/[?#].*/s, ''))
    .filter(isKnown)
    .map(shownUrl)
}
