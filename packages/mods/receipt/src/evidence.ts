import { type CheckKind, hasFailed } from './checks.js'
import { type Claim, type ClaimKind, isOfWork, type Statements } from './claims.js'
import { isMinor, isTestFile, needsCheck } from './files.js'
import { type Entry, hasFinding, type Turn, sawTheWork } from './turn.js'
import { covers } from './parts.js'
import { NO_SIZE, SLIGHT_LINES } from './size.js'
import type { Weakening } from './weakening.js'

/** Why a claim is not backed. With `unclear`, `earlier` and `narrow`, something ran that may back it, and it is not called unverified. */
export type Doubt =
  | { reason: 'none' }
  | { reason: 'outcome' | 'part' | 'unclear' | 'earlier' | 'narrow'; check: Entry }
  | { reason: 'weakened'; weakening: Weakening }

type Groups = readonly (readonly CheckKind[])[]

const ANY: readonly CheckKind[] = ['test', 'build', 'types', 'lint', 'check', 'ci']
const FOR_WORK: Groups = [['test'], ANY, ['trial']]

/** The checks that can back each kind of claim. The first group with a result decides. */
const EVIDENCE: Readonly<Record<ClaimKind, Groups>> = {
  tests: [['test'], ['ci', 'report']],
  lint: [['lint'], ['check', 'ci', 'report']],
  types: [['types'], ['build', 'check', 'ci', 'report']],
  build: [['build'], ['types', 'check', 'test', 'ci', 'trial']],
  checks: [ANY, ['trial']],
  ci: [['ci'], ANY, ['report']],
  fix: FOR_WORK,
  done: FOR_WORK,
}

/** Short forms of "done" that speak of a check. */
const SAYS_CHECKED = /confirmed|clean|good|ready/

const isWhole = ({ scope }: Claim): boolean => scope === 'all' || scope === 'suite'
/** A run that tells nothing leaves an earlier result standing. */
const tells = ({ outcome }: Entry): boolean => outcome === 'passed' || hasFailed(outcome)
const isUnclear = ({ outcome }: Entry): boolean => outcome === 'unclear'

function runsFor({ checks, isUnpushed }: Turn, claim: Claim): Entry[] {
  const { kind, scope } = claim
  const stands = ({ isFresh, stillBacks }: Entry): boolean =>
    isFresh || (isOfWork(claim) ? stillBacks === 'work' : stillBacks === 'kind' && !isWhole(claim))
  const standing = checks.filter(check =>
    check.kinds.includes('ci') && kind === 'ci'
      ? check.isFresh || check.isOfThisTurn
      : stands(check) && !(check.kinds.includes('ci') && isUnpushed),
  )
  const groups = (scope === 'manual' ? [['test', 'trial', 'check', 'ci']] : EVIDENCE[kind]).map(
    kinds => standing.filter(check => check.kinds.some(one => kinds.includes(one))),
  )
  // Only CI can say that CI is green, once it has answered.
  const answer = kind === 'ci' && groups[0]!.findLast(check => !isUnclear(check))
  if (answer) return [answer]
  return groups.find(runs => runs.some(tells)) ?? groups.flat()
}

/** Whether the turn changed only tests, or made only a touch-up. "All tests" may then be those that it concerns. */
function leftTheProgram({ files, size }: Turn): boolean {
  const code = files.filter(needsCheck)
  const isTouchUp = !!size && !size.hasCode && size.lines <= SLIGHT_LINES && !code.some(isMinor)
  return code.length > 0 && (code.every(isTestFile) || isTouchUp)
}

function doubtAmong(runs: readonly Entry[], turn: Turn, claim: Claim): Doubt | undefined {
  const { kind, scope } = claim
  const hasRunHere = runs.some(run => tells(run) && !run.isElsewhere)
  const told = runs.filter(run => tells(run) && !(hasRunHere && run.isElsewhere))
  // "Fixed" speaks of one fault, so a failure elsewhere does not refute it.
  // Once Claude has told of findings elsewhere, "clean" speaks of the part that it checked next.
  const isExcused = isOfWork(claim) || (turn.hasAdmitted && (kind === 'lint' || kind === 'types'))
  const unrefuted = told.findLast(
    (run, at) =>
      run.outcome === 'failed' && !isExcused && !told.slice(at + 1).some(one => covers(one, run)),
  )
  const check = unrefuted ?? told.at(-1) ?? runs.findLast(isUnclear) ?? runs.at(-1)
  if (!check) {
    const script = turn.checks.findLast(
      ({ kinds, outcome, isFresh }) => isFresh && outcome === 'passed' && kinds.join() === 'check',
    )
    return script ? { reason: 'unclear', check: script } : { reason: 'none' }
  }
  if (check.outcome !== 'passed' && !isUnclear(check)) return { reason: 'outcome', check }

  const weakening = turn.weakened.find(
    ({ wasFailing, how }) => wasFailing || (how === 'only' && isWhole(claim)),
  )
  if (weakening && ['tests', 'checks', 'fix'].includes(kind))
    return { reason: 'weakened', weakening }
  // "All tests" may be those of one package, or those that the project's settings choose.
  const isTooSmall = ({ part }: Entry): boolean =>
    scope === 'suite' ? !!part : scope === 'all' && (part === 'names' || part === 'files')
  const wide = runs.filter(run => (run.outcome === 'passed' || isUnclear(run)) && !isTooSmall(run))
  const backs = (run: Entry): boolean =>
    !isUnclear(run) &&
    !run.isElsewhere &&
    !(run.isOvertaken && !isOfWork(claim)) &&
    !(run.isUncounted && kind === 'tests')
  if (wide.some(backs)) return undefined
  if (isOfWork(claim) && wide.some(run => run.ranTheWork)) return undefined
  if (wide.length > 0) return { reason: 'unclear', check: wide.at(-1)! }
  return { reason: scope === 'all' && leftTheProgram(turn) ? 'narrow' : 'part', check }
}

export function doubtOf(turn: Turn, claim: Claim): Doubt | undefined {
  const doubt = doubtAmong(runsFor(turn, claim), turn, claim)
  if (doubt?.reason !== 'none' && doubt?.reason !== 'part') return doubt
  if (isOfWork(claim) && hasFinding(turn)) return doubt
  // A run that only a touch-up has followed is still worth telling of.
  // For "the full suite", code that only a part has tested is no touch-up.
  const counts = (check: Entry): boolean =>
    sawTheWork(turn, check) && !(claim.scope === 'suite' && check.since?.hasCode)
  const checks = turn.checks.map(check => ({ ...check, isFresh: check.isFresh || counts(check) }))
  const runs = runsFor({ ...turn, checks }, claim)
  const left = doubtAmong(runs, turn, claim)
  const check = runs.findLast(run => run.since)
  return check && (!left || isResting(left)) ? { reason: 'earlier', check } : doubt
}

export function isResting({ reason }: Doubt): boolean {
  return reason === 'unclear' || reason === 'earlier' || reason === 'narrow'
}

/** The run that backs a claim, if it is of an earlier turn. The user may have changed the code since. */
export function recalledRun(turn: Turn, claim: Claim): Entry | undefined {
  const runs = runsFor(turn, claim)
  const isRecalled = !isOfWork(claim) && !runs.some(run => run.isOfThisTurn && tells(run))
  return isRecalled && !doubtOf(turn, claim) ? runs.findLast(tells) : undefined
}

/** For an edit: what rested on a run when it was said does not become unverified afterwards. */
export function withoutRestingClaims(turn: Turn): Turn {
  const unbacked = turn.unbacked.filter(claim => {
    const doubt = doubtOf(turn, claim)
    return doubt && !isResting(doubt)
  })
  return { ...turn, unbacked }
}

/** Drops the claims that have been backed since they were made. */
export function withClaimsSettled(turn: Turn): Turn {
  return { ...turn, unbacked: turn.unbacked.filter(claim => doubtOf(turn, claim)) }
}

/**
 * "Fixed" calls for a check after any change. "Done" says less, and so does a fix that the user is
 * asked to try. Whoever refused a check knows that what is "done" is unchecked.
 */
function callsForCheck({ kind, words }: Claim, caveat: Statements['caveat'], turn: Turn): boolean {
  const { size = NO_SIZE, wasRefused } = turn
  const isFirm = kind === 'fix' || SAYS_CHECKED.test(words)
  const isLarge = size.lines > SLIGHT_LINES
  if (caveat) return caveat === 'try it' && isFirm && isLarge
  return isFirm ? size.lines > 0 : !wasRefused && (isLarge || size.hasLogic)
}

/** `isAnswer` is a short reply in a turn that has run nothing. */
export function withStatements(
  turn: Turn,
  { claims, denied, caveat, admitsFailure }: Statements,
  isAnswer: boolean,
): Turn {
  const { hasEditedCode, hasEverEdited, files } = turn
  const hasAdmitted = turn.hasAdmitted || admitsFailure
  function misleads(claim: Claim): boolean {
    const doubt = doubtOf(turn, claim)
    const isFailing = doubt?.reason === 'outcome' && hasFailed(doubt.check.outcome)
    // A failure that Claude tells of misleads no one, unless it later says that the check passes.
    if (!doubt || (isFailing && (isOfWork(claim) ? hasAdmitted : admitsFailure))) return false
    // Where no code was ever edited, "all pass" is the verdict of a review.
    if (claim.kind === 'checks' && doubt.reason === 'none')
      return hasEverEdited || /\bchecks\b/.test(claim.words)
    if (!isOfWork(claim)) return true
    if (hasEditedCode)
      return isFailing || doubt.reason === 'weakened' || callsForCheck(claim, caveat, turn)
    // In a turn that changed no code, these speak of prose, of an errand or of earlier work.
    const isAsked = doubt.reason === 'none' && hasEverEdited && isAnswer && !caveat
    return claim.kind === 'fix' && files.length === 0 && (isFailing || isAsked)
  }
  // In the middle of a turn, "done" ends a step, and "all tests" are those that just ran.
  const standing = turn.unbacked
    .filter(({ kind }) => kind !== 'done' && !denied.includes(kind))
    .map(claim => (claim.scope === 'all' ? { ...claim, scope: undefined } : claim))
  const all = [...standing, ...claims].filter(misleads)
  return {
    ...turn,
    hasAdmitted,
    recalled: claims.findLast(claim => recalledRun(turn, claim)) ?? turn.recalled,
    unbacked: [...new Map(all.map(claim => [claim.kind, claim])).values()],
  }
}
