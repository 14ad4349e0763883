import { type Check, hasFailed } from './checks.js'
import type { Claim, Statements } from './claims.js'

export type Entry = Check & {
  /** No file has been edited since it began. */
  isFresh: boolean
  isOfThisTurn: boolean
}

/** The running or latest turn, with what earlier turns leave standing. */
export type Ledger = {
  files: readonly string[]
  urls: readonly string[]
  checks: readonly Entry[]
  /** The claims of this turn that nothing has backed so far. */
  unbacked: readonly Claim[]
  hasEverEdited: boolean
}

export const BLANK: Ledger = { files: [], urls: [], checks: [], unbacked: [], hasEverEdited: false }

export const MOST_FILES = 500
const MOST_URLS = 50
const MOST_CHECKS = 50

function added(known: readonly string[], more: Iterable<string>, most: number): string[] {
  return [...new Set([...known, ...more])].slice(0, most)
}

export function nextTurn(ledger: Ledger, lateFiles: Iterable<string>): Ledger {
  const checks = ledger.checks
    .filter(check => check.isFresh)
    .map(check => ({ ...check, isOfThisTurn: false }))
  return {
    ...BLANK,
    files: added([], lateFiles, MOST_FILES),
    checks,
    hasEverEdited: ledger.hasEverEdited,
  }
}

/**
 * No check can be known to stand once the files may have changed, but for one that follows the
 * writes of `callId`, its own line.
 */
export function withChecksOutdated(ledger: Ledger, callId?: string): Ledger {
  const checks = ledger.checks.map(check =>
    check.callId === callId && check.followsWrites ? check : { ...check, isFresh: false },
  )
  return { ...ledger, checks }
}

export function withEdits(ledger: Ledger, callId: string, files: readonly string[]): Ledger {
  if (files.length === 0) return ledger
  return {
    ...withChecksOutdated(ledger, callId),
    files: added(ledger.files, files, MOST_FILES),
    hasEverEdited: true,
  }
}

export function withUrls(ledger: Ledger, urls: readonly string[]): Ledger {
  return { ...ledger, urls: added(ledger.urls, urls, MOST_URLS) }
}

/** Checks are entered as they begin, so that an edit made while one runs outdates it. */
export function withStarted(ledger: Ledger, checks: readonly Check[]): Ledger {
  const entries = checks.map(check => ({ ...check, isFresh: true, isOfThisTurn: true }))
  return { ...ledger, checks: [...ledger.checks, ...entries].slice(-MOST_CHECKS) }
}

/** Gives a call's checks their outcomes, in order. One that gets none never ran. */
export function withEnded(ledger: Ledger, callId: string, ended: readonly Check[]): Ledger {
  const endings = [...ended]
  const checks = ledger.checks.flatMap(check => {
    if (check.callId !== callId) return check
    const ending = endings.shift()
    return ending ? { ...check, ...ending, isOfThisTurn: true } : []
  })
  const next = { ...ledger, checks }
  return { ...next, unbacked: next.unbacked.filter(claim => lacksEvidence(next, claim)) }
}

/** `pytest tests/a.py` runs a part of what `pytest` does, and `pytest -v` runs all of it. */
function narrows(later: Check, earlier: Check): boolean {
  const added = later.command.startsWith(`${earlier.command} `)
  return added && / [^-\s]/.test(later.command.slice(earlier.command.length))
}

/** The words that pick a part of a suite: files, folders, `test:unit`, and a filter's value. */
function selectorsOf({ command }: Check): string[] {
  const words = command.split(' ')
  return words.filter(
    (word, at) =>
      at > 0 &&
      !/^(?:-.*|\.|\.\/\.\.\.|manage\.py|[\d.]+)$/.test(word) &&
      (/[/.:]/.test(word) ||
        /^(?:-[ktgwCF]|-run|--grep|--filter|--prefix)$/.test(words[at - 1] ?? '')),
  )
}

/** Whether a later run takes in all that a failed one tried, and so overrules it. */
function covers(later: Check, failed: Check): boolean {
  if (narrows(later, failed)) return false
  if (failed.isFalseStart) return true
  if (later.kind !== failed.kind) return false
  if (later.folder && !`${failed.folder}/`.startsWith(`${later.folder}/`)) return false
  const [picked, tried] = [selectorsOf(later), selectorsOf(failed)]
  const isPicked = (word: string): boolean => picked.some(part => word.startsWith(part))
  return picked.length === 0 || (tried.length > 0 && tried.every(isPicked))
}

/** "Fixed" speaks of one fault, so a failure elsewhere does not refute it. */
function isAbout({ kind, words }: Claim, run: Check): boolean {
  if (kind !== 'build') return kind === 'tests'
  return /^(?:check|ci)/.test(words) || words.startsWith('lint') === (run.kind === 'lint')
}

/**
 * The run that decides a claim, of those since the last edit, and a test where there is one: a
 * failure that no later run overrules, or else the latest.
 */
export function decidingCheck({ checks }: Ledger, claim: Claim): Entry | undefined {
  const { tests, others } = Object.groupBy(
    checks.filter(check => check.isFresh),
    check => (check.kind === 'test' ? 'tests' : 'others'),
  )
  const fallback = claim.kind === 'tests' ? undefined : others
  const runs = (claim.kind === 'build' ? (others ?? tests) : (tests ?? fallback)) ?? []
  // A later run that told nothing leaves an earlier result standing.
  const told = runs.filter(run => run.outcome === 'passed' || hasFailed(run.outcome))
  const standing = told.findLast(
    (run, at) =>
      run.outcome === 'failed' &&
      isAbout(claim, run) &&
      !told.slice(at + 1).some(later => covers(later, run)),
  )
  return standing ?? told.at(-1) ?? runs.at(-1)
}

function lacksEvidence(ledger: Ledger, claim: Claim): boolean {
  const check = decidingCheck(ledger, claim)
  if (claim.kind === 'done' && ledger.files.length === 0) return false
  if (claim.kind === 'fix' && !ledger.hasEverEdited && !hasFailed(check?.outcome)) return false
  return check?.outcome !== 'passed'
}

export function withStatements(ledger: Ledger, { claims, denied }: Statements): Ledger {
  const standing = ledger.unbacked.filter(claim => !denied.includes(claim.kind))
  const all = [...standing, ...claims.filter(claim => lacksEvidence(ledger, claim))]
  return { ...ledger, unbacked: [...new Map(all.map(claim => [claim.kind, claim])).values()] }
}
