import { type Check, hasFailed } from './checks.js'
import { type Claim, isOfWork } from './claims.js'
import { reads, type Subject } from './languages.js'
import { NO_SIZE, type Size, SLIGHT_LINES, sumOf, UNKNOWN_SIZE } from './size.js'
import type { TestChanges, Weakening } from './weakening.js'

export type Entry = Check & {
  /** No code has been edited since it began. */
  isFresh: boolean
  /**
   * What it backs although it is not fresh: its own `kind` of claim after edits in other languages,
   * or "fixed" and "done" after edits that left the turn's `work` as it was.
   */
  stillBacks?: 'kind' | 'work' | undefined
  /** What has changed since it began, where that is known. */
  since?: Size | undefined
  isOfThisTurn?: boolean
  /** A trial that ran, with success, the new script which is all of its turn's work. */
  ranTheWork?: boolean
  /** It ran in a worktree or repository that holds none of its turn's work. */
  isElsewhere?: boolean
  /** git has since put another commit's code in place, as by a switch or a pull. */
  isOvertaken?: boolean
}

/** The running or latest turn, with what earlier turns leave standing. */
export type Turn = {
  files: readonly string[]
  /** How many files were edited, where that is more than are listed. */
  fileCount?: { total: number; isExact: boolean }
  /** This turn changed something that a check could tell about. */
  hasEditedCode: boolean
  /** How much code this turn has changed. */
  size?: Size
  /** CI has not seen this turn's code. */
  isUnpushed?: boolean
  hasEverEdited: boolean
  /** Claude has told of a failing check in this turn. */
  hasAdmitted?: boolean
  /** Since the last edit, the user has refused a check or a formatter. */
  wasRefused?: boolean
  urls: readonly string[]
  checks: readonly Entry[]
  weakened: readonly Weakening[]
  /** The claims of this turn that nothing has backed so far. */
  unbacked: readonly Claim[]
  /** The latest claim that only a run of an earlier turn backed. */
  recalled?: Claim | undefined
}

export const BLANK: Turn = {
  files: [],
  hasEditedCode: false,
  hasEverEdited: false,
  urls: [],
  checks: [],
  weakened: [],
  unbacked: [],
}

const MOST_FILES = 500
const MOST_FILE_CHARACTERS = 25_000
const MOST_URLS = 50
export const MOST_CHECKS = 40
const MOST_WEAKENED = 30

/** Whether a linter, a type check or a build has found something since the last test run. */
export function hasFinding({ checks }: Turn): boolean {
  const late = checks.slice(checks.findLastIndex(({ kinds }) => kinds.includes('test')) + 1)
  const latest = new Map(late.map(check => [check.kinds[0], check.outcome]))
  return (['lint', 'types', 'build', 'check'] as const).some(
    kind => hasFailed(latest.get(kind)) || latest.get(kind) === 'unclear',
  )
}

/** A mend that a linter or a compiler asked for counts as no code. */
const weighed = (turn: Turn, size: Size): Size =>
  hasFinding(turn) ? { ...size, hasCode: false } : size

/**
 * Whether the check saw the turn's work, and only a touch-up has followed: a slight change that holds
 * no code, that mended a finding, or that some tests have passed.
 */
export function sawTheWork({ size = NO_SIZE, checks }: Turn, check: Entry): boolean {
  const { lines, hasCode } = check.since ?? UNKNOWN_SIZE
  if (lines > SLIGHT_LINES || (lines > 0 && lines >= size.lines)) return false
  const sawTheCode = ({ kinds, outcome, isFresh, since }: Entry): boolean =>
    kinds.includes('test') && outcome === 'passed' && (isFresh || since?.hasCode === false)
  return !hasCode || checks.some(sawTheCode)
}

/** Of the checks, those that still stand are kept, and the `unshown`, which ended after Claude last spoke. */
export function nextTurn(turn: Turn, unshown: ReadonlySet<string>): Turn {
  const checks = turn.checks.flatMap(check => {
    const since = check.since && sawTheWork(turn, check) ? { ...check.since, lines: 0 } : undefined
    const stands = check.isFresh || check.stillBacks === 'kind' || since
    const isOfThisTurn = unshown.has(check.callId)
    return stands || isOfThisTurn ? { ...check, since, isOfThisTurn } : []
  })
  return { ...BLANK, checks, hasEverEdited: turn.hasEverEdited }
}

/**
 * No check can be known to stand once the code may have changed, but for one that follows the
 * writes of `callId`, its own line.
 */
export function withChecksOutdated(
  turn: Turn,
  callId?: string,
  size = UNKNOWN_SIZE,
  spared: (check: Entry) => Entry['stillBacks'] = () => undefined,
): Turn {
  const added = weighed(turn, size)
  const checks = turn.checks.map(check => {
    if (check.callId === callId && check.followsWrites) return check
    const left = spared(check)
    const stillBacks = check.isFresh || check.stillBacks === left ? left : undefined
    const before = check.isFresh ? NO_SIZE : (check.since ?? UNKNOWN_SIZE)
    return { ...check, isFresh: false, stillBacks, since: sumOf(before, added) }
  })
  return { ...turn, checks }
}

export function withCodeEdited(
  turn: Turn,
  callId: string,
  size: Size,
  subjects: readonly Subject[],
): Turn {
  const isTouched = (check: Entry): boolean => subjects.some(subject => reads(check, subject))
  // "The tests pass" speaks of every suite that ran, so one that is outdated takes the others along.
  const touched = turn.checks.filter(isTouched).flatMap(({ kinds }) => kinds)
  const spared = ({ kinds }: Entry): Entry['stillBacks'] =>
    kinds.some(kind => touched.includes(kind)) ? undefined : 'kind'
  // A claim with more edits after it was a step on the way, unless the turn has run no check at all.
  const unbacked = turn.checks.some(check => check.isOfThisTurn)
    ? []
    : turn.unbacked.filter(claim => !isOfWork(claim))
  return {
    ...withChecksOutdated(turn, callId, size, spared),
    hasEditedCode: true,
    size: sumOf(turn.size, weighed(turn, size)),
    isUnpushed: true,
    hasAdmitted: false,
    wasRefused: false,
    hasEverEdited: true,
    unbacked,
  }
}

/** Outdates the checks of other calls than this one that fit. */
export function withSomeOutdated(
  turn: Turn,
  callId: string,
  fits: (check: Entry) => boolean,
): Turn {
  const checks = turn.checks.map(check =>
    check.callId !== callId && fits(check)
      ? { ...check, isFresh: false, stillBacks: undefined, since: undefined }
      : check,
  )
  return { ...turn, checks }
}

/** For a checkout. `sawIt` is true of a check that ran on the new code. */
export function overtaken(checks: readonly Entry[], sawIt: (check: Entry) => boolean): Entry[] {
  return checks.map(check =>
    sawIt(check) || check.kinds.includes('ci') ? check : { ...check, isOvertaken: true },
  )
}

export function withFiles(turn: Turn, more: Iterable<string>): Turn {
  if (turn.fileCount) return turn
  const all = [...new Set([...turn.files, ...more])]
  let room = MOST_FILE_CHARACTERS
  const files = all.slice(0, MOST_FILES).filter(file => (room -= file.length) >= 0)
  const fileCount = files.length < all.length ? { total: all.length, isExact: false } : undefined
  return { ...turn, files, fileCount }
}

export function withUrls(turn: Turn, urls: readonly string[]): Turn {
  return { ...turn, urls: [...new Set([...turn.urls, ...urls])].slice(0, MOST_URLS) }
}

/** A test that is back in force, or has turned up in another file, is weakened no longer. */
export function withTestChanges(turn: Turn, { file, weakened, sound }: TestChanges): Turn {
  const isSame = (a: Weakening, b: Weakening): boolean => a.file === b.file && a.test === b.test
  const standing = turn.weakened.filter(
    old =>
      !weakened.some(now => isSame(old, now)) &&
      !(sound.has(old.test) && (old.file === file || old.how === 'deleted')),
  )
  const now = weakened.map(one => ({
    ...one,
    wasFailing: one.wasFailing || turn.weakened.some(old => old.wasFailing && isSame(old, one)),
  }))
  const all = [...standing, ...now].toSorted((a, b) => Number(b.wasFailing) - Number(a.wasFailing))
  return { ...turn, weakened: all.slice(0, MOST_WEAKENED) }
}

/** Drops the oldest of the commonest kind, so that a run of polls does not push out the one test run. */
export function atMost(count: number, checks: readonly Entry[]): Entry[] {
  const kinds = [...Map.groupBy(checks, check => check.kinds.join()).values()]
  for (let left = checks.length; left > count; left--)
    kinds.reduce((most, some) => (some.length > most.length ? some : most)).shift()
  const kept = new Set(kinds.flat())
  return checks.filter(check => kept.has(check))
}

/** Puts these in the place of the call's checks. They are entered as they begin, so that an edit made while one runs outdates it. */
export function withChecks(turn: Turn, callId: string, entries: readonly Entry[]): Turn {
  // Of trials, only the latest is kept, and the latest that speaks of a pass.
  const isRepeated = (old: Entry): boolean =>
    entries.some(now =>
      old.kinds.includes('trial')
        ? old.kinds.every(kind => now.kinds.includes(kind))
        : !old.isFresh && now.command === old.command && now.folder === old.folder,
    )
  const others = turn.checks.filter(
    old => old.callId !== callId && (old.outcome === 'running' || !isRepeated(old)),
  )
  return { ...turn, checks: atMost(MOST_CHECKS, [...others, ...entries]) }
}
