import { type Move, gitCallOf } from '@modyard/git'
import { type Line, isIn, isKnown, matchesGlob, mayBe } from '@modyard/shell'

/** Something that lands on the trunk, or may. */
export interface Landing {
  readonly kind: Move['kind'] | 'unread'
  /** The command or tool; for `unread`, why the line cannot be read. */
  readonly via: string
  /** Undefined where the forge chooses it. */
  readonly branch?: string | undefined
  /** Nothing tells how many merges it makes. */
  readonly isCountless?: boolean
  /** It is the line's last command, so a failed line means that it did not happen. */
  readonly isLast?: boolean
}

export function trunksFrom(option: unknown): string[] {
  const names = typeof option === 'string' ? option.split(/[\s,]+/) : []
  const extra = names.map(name => name.replace(/^["']?(?:(?:refs\/heads|origin)\/)?|["']$/g, ''))
  return [...new Set(['main', 'master', ...extra.filter(Boolean)])]
}

export function mayBeTrunk(branch: string, trunks: readonly string[]): boolean {
  return trunks.some(trunk => mayBe(branch, trunk) || matchesGlob(trunk, branch))
}

function lands({ kind, via, branch, defaults }: Move, trunks: readonly string[]): boolean {
  if (branch === undefined) return true
  // A rebase or reset in a folder that cannot be worked out is everyday work on a topic branch.
  if (!isKnown(branch) && kind === 'local' && !/^git (?:merge|pull)$/.test(via)) return false
  return mayBeTrunk(branch, [...trunks, ...defaults])
}

/** The moves that land on a trunk. A command that is retried in the line counts once. */
export function landingsAmong(
  moves: readonly Move[],
  { invocations }: Line,
  trunks: readonly string[],
): Landing[] {
  const landings = new Map<string, Landing>()
  for (const { kind, via, branch, source, invocation } of moves.filter(it => lands(it, trunks))) {
    const key = [via, branch, source, isKnown(source) ? '' : invocations.indexOf(invocation)].join(
      '\n',
    )
    const isCountless = invocation.isRepeated && !isKnown(source)
    landings.set(key, {
      kind,
      via,
      branch,
      isCountless,
      isLast: invocation === invocations.at(-1),
    })
  }
  return [...landings.values()]
}

const LANDING_WORDS = /\b(?:git|gh|glab)\b[^\n]{0,200}\b(?:push|merge)\b/

/** A part of the line that cannot be followed, if a push or merge may be hidden there. */
export function unreadLanding(
  command: string,
  { unknowns, invocations }: Line,
): Landing | undefined {
  const hiding = unknowns.find(({ kind }) => {
    if (isIn('code program', kind))
      return invocations.some(
        it =>
          it.isCaptured &&
          !gitCallOf(it) &&
          LANDING_WORDS.test(`${it.args.join(' ')}\n${it.stdin}`),
      )
    const isSeen =
      kind === 'syntax' &&
      invocations.some(
        it => isIn('git gh glab', it.program) && /\b(?:push|merge)\b/.test(it.args.join(' ')),
      )
    return !isSeen && LANDING_WORDS.test(command)
  })
  return hiding && { kind: 'unread', via: hiding.reason, isCountless: true }
}
