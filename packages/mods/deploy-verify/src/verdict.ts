import { oneLine } from '@modyard/kit'

export type Verdict = {
  /** `up` is a match that the old site would pass too. `checking` is NOT VERIFIED for now. */
  state: 'verified' | 'up' | 'failed' | 'checking'
  reason: string
}

export function checking(reason: string): Verdict {
  return { state: 'checking', reason }
}

export function failed(reason: string): Verdict {
  return { state: 'failed', reason }
}

export function verdictLine(url: string, { state, reason }: Verdict): string {
  const word = state === 'verified' ? 'VERIFIED' : state === 'up' ? 'UP' : 'NOT VERIFIED'
  const address = url.replace(/(?<=\/\/)[^/]*@/, '')
  return oneLine(`${word} ${address} - ${state === 'checking' ? 'still checking: ' : ''}${reason}`)
}

export function noteForModel(line: string): string {
  const advice = line.startsWith('VERIFIED') ? '' : ' Do not tell the user that the deploy is live.'
  return `deploy-verify: this verdict replaces all earlier ones.${advice}\n${line}`
}
