import { type Move, gitCallOf } from '@modyard/git'
import { type Line, isKnown, matchesGlob, mayBe } from '@modyard/shell'

/** Something that lands on the trunk, or may. */
export interface Landing extends Partial<
  Pick<Move, 'source' | 'remote' | 'hazard' | 'gitFolder' | 'slug' | 'commits'>
> {
  readonly kind: Move['kind'] | 'unread'
  /** The command or tool; for `unread`, why the line cannot be read. */
  readonly via: string
  /** Undefined where the forge chooses it. */
  readonly branch?: string | undefined
  /** The number of the request that it merges. */
  readonly request?: string | undefined
  /** The script that holds it. */
  readonly file?: string | undefined
  /** Nothing tells how many merges it makes. */
  readonly isCountless?: boolean
  /** It is the line's last command, so a failed line means that it did not happen. */
  readonly isLast?: boolean
}

/** The branches to guard, and what is wrong with the option that adds to them. */
export function trunksFrom(option: string): { trunks: string[]; fault: string | undefined } {
  const names = option
    .replace(/^\s*\[|\]\s*$/g, '')
    .split(/[\s,;]+/)
    .map(name => name.replace(/^["'`]?(?:(?:refs\/heads|origin)\/)?|["'`]$/g, ''))
    .filter(Boolean)
  const wrong = names.find(name => /[~^:\\|]|\.\.|^[-/]|\/$/.test(name))
  return {
    trunks: [...new Set(['main', 'master', ...names])],
    fault:
      wrong &&
      `The option trunk has "${wrong}", which no branch can be called. Write it as: develop, release/*`,
  }
}

export function mayBeTrunk(branch: string, trunks: readonly string[]): boolean {
  return trunks.some(trunk => mayBe(branch, trunk) || matchesGlob(trunk, branch))
}

/** Whether it is known where a landing goes. */
export function isSure({ kind, branch = '' }: Landing): boolean {
  return kind !== 'unread' && isKnown(branch)
}

function lands(move: Move, trunks: readonly string[]): boolean {
  const { kind, via, branch, defaults, invocation, isFirst } = move
  if (branch === undefined) return true
  if (isFirst) return false
  // Scripts work in scratch repositories and on branches of their own. The watch has those.
  if (invocation.file && (!isKnown(branch) || (kind !== 'forge' && !move.gitFolder))) return false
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
  for (const { invocation, ...move } of moves.filter(it => lands(it, trunks))) {
    const { kind, via, branch, source, hazard, gitFolder, slug } = move
    const key = [
      via,
      branch,
      source,
      hazard,
      gitFolder,
      slug,
      isKnown(source) ? '' : invocations.indexOf(invocation),
    ].join('\n')
    const isCountless = invocation.isRepeated && !isKnown(source)
    landings.set(key, {
      ...move,
      request: kind === 'forge' ? /^[#!]?(\d+)$/.exec(source)?.[1] : undefined,
      file: invocation.file,
      isCountless,
      isLast: invocation === invocations.at(-1),
    })
  }
  return [...landings.values()]
}

const LANDING_WORDS = /\b(?:git|gh|glab)\b[^\n]{0,200}\b(?:push|merge)\b/
const HAZARD_WORDS =
  /\b(?:push|merge)\b[^\n]{0,200} (?:--(?:force|mirror|delete|admin)|-\w?[fd]\b|[+:]\w)/

/** A part of the line that cannot be followed, if a push or merge may be hidden there. */
export function unreadLanding(
  command: string,
  { unknowns, invocations }: Line,
): Landing | undefined {
  const hiding = unknowns.find(({ kind, file }) => {
    if (file) return false
    if (kind === 'code' || kind === 'program')
      return invocations.some(
        it =>
          it.isCaptured &&
          !it.file &&
          !gitCallOf(it) &&
          LANDING_WORDS.test(`${it.args.join(' ')}\n${it.stdin}`),
      )
    const isSeen =
      kind === 'syntax' &&
      invocations.some(
        it =>
          ['git', 'gh', 'glab'].includes(it.program) &&
          /\b(?:push|merge)\b/.test(it.args.join(' ')),
      )
    return !isSeen && LANDING_WORDS.test(command)
  })
  const hazard = hiding && HAZARD_WORDS.test(command) ? 'force' : undefined
  return hiding && { kind: 'unread', via: hiding.reason, hazard, isCountless: true }
}
