import type { OwnMod } from './mod.js'
import type { Before } from './verify.js'

export type Latest = {
  line: string
  /** What the last push or merge shipped. */
  commit?: string | undefined
  /** Whether the site had the text with this digest before the last deploy. */
  before?: Before | undefined
  digest?: string | undefined
}

/** The verdict that stands in this conversation. */
export type Verdicts = {
  latest: Latest | null
  /** The check that may still speak. A newer one takes its place, and so silences it. */
  current?: object | undefined
  post: (latest: Latest) => void
  log: (line: string) => void
}

export function keepVerdicts(mod: OwnMod): Verdicts {
  const kept = mod.keep<Latest | null>('latest', {
    version: 2,
    initial: null,
    migrate: saved => saved as Latest,
  })
  const verdicts: Verdicts = {
    latest: null,
    post: latest => kept.set((verdicts.latest = latest)),
    log: line => void mod.log(line.startsWith('VERIFIED') ? 'allowed' : 'flagged', line),
  }
  function silence(latest: Latest | null): void {
    verdicts.current = undefined
    verdicts.latest = latest && {
      ...latest,
      line: latest.line.replace('still checking:', 'checking was cut short:'),
    }
  }
  silence(kept.get())
  mod.onSwitch(() => silence(verdicts.latest))
  // A rewind takes back no deploy.
  mod.onConversationChange(change =>
    change === 'rewind' ? kept.set(verdicts.latest) : silence(kept.get()),
  )
  return verdicts
}
