import { type CheckKind, hasFailed } from './checks.js'
import type { Claim, ClaimKind, Statements } from './claims.js'
import type { Entry, Ledger } from './ledger.js'
import { covers } from './parts.js'
import type { Weakening } from './weakening.js'

/** Why a claim is unverified. */
export type Doubt =
  | { reason: 'none' }
  | { reason: 'outcome' | 'part'; check: Entry }
  | { reason: 'weakened'; weakening: Weakening }

const ANY: readonly CheckKind[] = ['test', 'build', 'types', 'lint', 'check', 'ci']

/** The checks that can back each kind of claim. The first group with a result decides. */
const EVIDENCE: Readonly<Record<ClaimKind, readonly (readonly CheckKind[])[]>> = {
  tests: [['test'], ['ci']],
  lint: [['lint'], ['check', 'ci']],
  types: [['types'], ['build', 'check', 'ci']],
  build: [['build'], ['types', 'check', 'test', 'ci']],
  checks: [ANY],
  ci: [['ci'], ANY],
  fix: [['test'], ANY, ['trial']],
  done: [['test'], ANY, ['trial']],
}

/** "Fixed" speaks of one fault, so a failure elsewhere does not refute it. */
const isOfWork = ({ kind }: Claim): boolean => kind === 'fix' || kind === 'done'
const isWhole = ({ scope }: Claim): boolean => scope === 'all' || scope === 'suite'
/** A run that tells nothing leaves an earlier result standing. */
const tells = ({ outcome }: Entry): boolean => outcome === 'passed' || hasFailed(outcome)

function runsFor({ checks, isUnpushed }: Ledger, claim: Claim): Entry[] {
  const { kind, scope } = claim
  const stands = ({ isFresh, stillBacks }: Entry): boolean =>
    isFresh || (isOfWork(claim) ? stillBacks === 'work' : stillBacks === 'kind' && !isWhole(claim))
  const standing = checks.filter(check =>
    check.kinds.includes('ci') && kind === 'ci'
      ? check.isFresh || check.isOfThisTurn
      : stands(check) && !(check.kinds.includes('ci') && isUnpushed),
  )
  const groups = (scope === 'manual' ? [['test', 'trial', 'check'], ['ci']] : EVIDENCE[kind]).map(
    kinds => standing.filter(check => check.kinds.some(one => kinds.includes(one))),
  )
  const [first = []] = groups
  // Only CI can say that CI is green, once it has been asked.
  if (kind === 'ci' && first.some(({ outcome }) => outcome !== 'hidden'))
    return first.filter(({ outcome }) => outcome !== 'hidden').slice(-1)
  return groups.find(runs => runs.some(tells)) ?? groups.find(runs => runs.length > 0) ?? []
}

export function doubtOf(ledger: Ledger, claim: Claim): Doubt | undefined {
  // In a turn that changed no code, these speak of prose or of what was just tried out.
  const isOfOtherWork =
    claim.kind === 'done' ||
    (claim.kind === 'fix' && (ledger.files.length > 0 || ledger.hasRunProgram))
  if (isOfOtherWork && !ledger.hasEditedCode) return undefined
  const runs = runsFor(ledger, claim)
  const told = runs.filter(tells)
  // Once Claude has told of findings elsewhere, "clean" speaks of the part that it checked next.
  const isExcused = ledger.hasAdmitted && (claim.kind === 'lint' || claim.kind === 'types')
  const unrefuted = told.findLast(
    (run, at) =>
      run.outcome === 'failed' &&
      !isOfWork(claim) &&
      !isExcused &&
      !told.slice(at + 1).some(later => covers(later, run)),
  )
  const check = unrefuted ?? told.at(-1) ?? runs.at(-1)
  if (claim.kind === 'fix' && !ledger.hasEverEdited && !hasFailed(check?.outcome)) return undefined
  const isByHand =
    claim.scope === 'manual'
      ? ledger.hasRunProgram
      : claim.kind === 'tests' && !isWhole(claim) && ledger.hasTestedByHand
  if (!check && isByHand && !ledger.hasEditedCode) return undefined
  if (!check) return { reason: 'none' }
  // A test that was picked by name, and seen to pass, has tried the work out.
  const isTried =
    isOfWork(claim) && check.outcome === 'hidden' && check.showsPass && check.part === 'names'
  if (check.outcome !== 'passed' && !isTried) return { reason: 'outcome', check }

  const weakening = ledger.weakened.find(
    ({ wasFailing, how }) => wasFailing || (how === 'only' && isWhole(claim)),
  )
  if (weakening && ['tests', 'checks', 'fix'].includes(claim.kind))
    return { reason: 'weakened', weakening }
  const isTooSmall = ({ part, outcome }: Entry): boolean =>
    outcome !== 'passed' || (part !== undefined && (part !== 'folder' || claim.scope === 'suite'))
  return isWhole(claim) && told.every(isTooSmall) ? { reason: 'part', check } : undefined
}

/** Drops the claims that have been backed since they were made. */
export function withClaimsSettled(ledger: Ledger): Ledger {
  return { ...ledger, unbacked: ledger.unbacked.filter(claim => doubtOf(ledger, claim)) }
}

export function withStatements(
  ledger: Ledger,
  { claims, denied, admitsFailure }: Statements,
): Ledger {
  const hasAdmitted = ledger.hasAdmitted || admitsFailure
  // A failure that Claude tells of misleads no one, unless it later says that the check passes.
  const isDisclosed = (claim: Claim, doubt: Doubt): boolean =>
    (isOfWork(claim) ? hasAdmitted : admitsFailure) &&
    doubt.reason === 'outcome' &&
    hasFailed(doubt.check.outcome)
  // In the middle of a turn, "all tests" are those that just ran.
  const standing = ledger.unbacked
    .filter(claim => !denied.includes(claim.kind))
    .map(claim => (claim.scope === 'all' ? { ...claim, scope: undefined } : claim))
  const all = [...standing, ...claims].filter(claim => {
    const doubt = doubtOf(ledger, claim)
    return doubt && !isDisclosed(claim, doubt)
  })
  return {
    ...ledger,
    hasAdmitted,
    unbacked: [...new Map(all.map(claim => [claim.kind, claim])).values()],
  }
}
