import { type CommandEnding, printable } from '@modyard/kit'
import {
  ciResultOf,
  type Finding,
  jobOf,
  onlyTells,
  type Reading,
  readOutput,
  type Summary,
  worstOf,
} from '@modyard/runners'
import { readLine } from '@modyard/shell'

import { type CheckKind, kindsOf, type Outcome } from './checks.js'
import type { Plan, StatusEcho, Step } from './steps.js'
import { kindsOfTrial, trialIn } from './trials.js'
import { isCut, SEARCHES } from './view.js'

export type Result = {
  step: Step
  kinds: readonly CheckKind[]
  outcome: Outcome
  isFalseStart: boolean
}

type Status = CommandEnding['status'] | undefined
/** A line's ending, as read. */
type Ended = { plan: Plan; status: Status; output: string; reading: Reading }

/** Summaries are at the end, and a part that is cut from the middle holds no result that the end lacks. */
export const READ_CHARACTERS = 100_000
const FALSE_START_ROWS = 30
const FALSE_START =
  /: (?:command )?not found(?:: \S+)?$|Command "\S+" not found|Missing script|Script not found|No rule to make target|no makefile found|No module named \w+$|could not (?:find `Cargo|read package)|ENOENT.*package\.json|[Uu]nknown (?:flag|option)|^Error: Can(?:'t|not) find a|Unrecognized (?:CLI|option|argument)|unrecognized arguments|unexpected argument|file or directory not found|\[setup failed\]|cd:.*no such file/
/** A compiler's or a linter's finding, or a program that could not run. */
const DIAGNOSTIC =
  /^\S+:\d+(?::\d+)?:? (?!warn|note|info)|^(?:\w*[Ee]rror|ERROR|fatal)\b|syntax error|\bSC\d{4}\b|^Diff in |: (?:command )?not found/
/** What may be the end of a complaint. */
const DOUBT =
  /error|fail|fatal|problem|cannot|could not|denied|no such|invalid|usage|^at |^[-+×✖✗^]|^[1-9]\d*$/i
const HIDES_OUTPUT = /> ?(?:\/dev\/null|\$null)|[^&>|]&(?![&>\d])|\btimeout\b/
const GIT_FAULT = /^fatal: |^! \[(?:remote )?rejected\]/
/** git repeats a commit's subject, which may hold any words. */
const COMMIT_SUBJECT =
  /^\[\S+ (?:\S+ )?[\da-f]{7,}\] |^[\da-f]{7,12} |^(?:<tool_use_error>)?Exit code \d+$/

/** The output, less what the line itself spells out, which proves nothing. */
function withoutEchoes(output: string, line: string): string {
  const quoted = new Set(line.split(/["';&|\n]|\becho /).map(piece => piece.trim()))
  const rows = output.split('\n')
  return rows.filter(row => !quoted.has(row.trim()) && !COMMIT_SUBJECT.test(row)).join('\n')
}

function echoedStatus({ label, zero, nonzero }: StatusEcho, lastRow: string): Status {
  if (label === undefined) {
    if (lastRow.endsWith(nonzero!.trim())) return 'nonzero'
    return zero === undefined || lastRow.endsWith(zero.trim()) ? 'zero' : undefined
  }
  const status = /\d+$/.exec(lastRow)?.[0]
  if (!status || !lastRow.endsWith(label.trimStart() + status)) return undefined
  return Number(status) === 0 ? 'zero' : 'nonzero'
}

const isScript = ({ invocation }: Step): boolean => jobOf(invocation)?.name !== undefined

/** The step that a summary belongs to when no known check of the line would print it. */
function strayOwner({ steps }: Plan): Step | undefined {
  const script = steps.findLast(isScript)
  if (script) return script
  const showsFile = steps.some(({ invocation }) =>
    /^(?:cat|tail|head|e?grep|rg|sed|gh)$/.test(invocation.program),
  )
  const isAlone = steps.every(({ kinds }) => kinds.length === 0)
  const isRunner = ({ role, invocation }: Step): boolean =>
    role === 'writes' &&
    !showsFile &&
    !/^(?:git|curl|wget)$/.test(invocation.program) &&
    !invocation.args.includes('logs') &&
    !onlyTells(invocation)
  return isAlone
    ? (steps.find(({ role }) => role === 'commits') ?? steps.findLast(isRunner))
    : undefined
}

/** What each step checked, now that the output shows what its scripts and hooks ran. */
function kindsSeen({ plan, reading }: Ended): Map<Step, readonly CheckKind[]> {
  const kinds = new Map(plan.steps.map(step => [step, step.kinds]))
  const owner = strayOwner(plan)
  if (!owner) return kinds
  const isOnlyScript = plan.steps.every(step => step === owner || step.role === 'reads')
  const announced = reading.commands.slice(0, 20).flatMap(text => readLine(text).invocations)
  const isTold = !owner.inner && isOnlyScript && owner.view.lines === 'all' && !owner.view.last
  if (isTold && announced.some(jobOf)) kinds.set(owner, kindsOf(owner.invocation, announced))

  const known = [...kinds.values()].flat()
  const stray: CheckKind[] = reading.findings.map(({ kind }) => kind)
  const mayCount = isScript(owner)
    ? jobOf(owner.invocation)?.kind === 'test'
    : owner.role === 'commits'
  const hasCount = reading.loose === 'passed' || reading.rows.some(row => /\d passed/.test(row))
  if (mayCount && hasCount && stray.length === 0) stray.push('test')
  const own = [...kinds.get(owner)!, ...stray.filter(kind => !known.includes(kind))]
  return kinds.set(owner, [...new Set(own)])
}

/** cargo stops at the first failure and ends with its doc tests, of which most crates have none. */
function isCargoEnd(output: string): boolean {
  return (
    output.includes('test result: ok') && !/ [1-9]\d* (?:ignored|filtered)|Finished `/.test(output)
  )
}

/** Whether this is the end of a run of cargo's or node's tests, with the count of passes cut off. */
export function lacksCount(rows: readonly string[]): boolean {
  const shows = (pattern: RegExp): boolean => rows.some(row => pattern.test(row))
  return (
    shows(/^test result: ok\. 0 passed|^[#ℹ] skipped 0$/) &&
    !shows(/^test result: ok\. [1-9]|^[#ℹ] pass +[1-9]/)
  )
}

/** A missed coverage threshold is printed above a summary that says nothing of it. */
function hidesCoverage({ invocation, inner = [] }: Step, output: string): boolean {
  const args = [invocation, ...inner].flatMap(({ args }) => args)
  const measures = args.some(arg => /^--cov(?:erage$|-fail-under)/.test(arg))
  return measures && !/^(?:TOTAL |-+\||All files)|Required test/m.test(output)
}

/** What the summaries say of a check, as far as its filters let that be known. */
function summaryFor(
  step: Step,
  isTest: boolean,
  own: Finding[],
  { output, reading }: Ended,
): Summary | undefined {
  const { lines, first, last } = step.view
  if (worstOf(own) === 'failed') return 'failed'
  // A build that compiles tests, and runs none, lacks nothing.
  const telling = own.filter(({ kind, summary }) =>
    isTest ? kind === 'test' : summary !== 'empty',
  )
  const summary = worstOf(telling) ?? (isTest ? reading.loose : undefined)
  if (summary === 'failed') return summary
  const isPiecemeal = telling.every(finding => finding.isPiecemeal)
  if (isCut(first, output) || (isPiecemeal && lines === 'some')) return undefined
  if (!isCut(last, output)) return summary
  if (summary === 'passed') return hidesCoverage(step, output) ? undefined : summary
  if (summary === 'empty' && isCargoEnd(output)) return 'passed'
  // go's last packages say nothing of the earlier ones.
  return output.includes('[no test') ? undefined : summary
}

function hidesOutput({ invocation }: Step, { text }: Plan): boolean {
  const own = text.split(/;|&&|\n/).filter(part => part.includes(invocation.path))
  return (own.length > 0 ? own : [text]).some(part => HIDES_OUTPUT.test(part))
}

/** Whether nothing in the output reads as a complaint. */
function isQuiet({ findings, rows }: Reading): boolean {
  // Tests that pass may log any word.
  const hasTests = worstOf(findings.filter(({ kind }) => kind === 'test')) === 'passed'
  return !rows.some(row => {
    const told = row.replace(/\b0 (?:errors?|fail\w*|problems)|\bfail 0|\/[\w.-]{0,40}errors?/g, '')
    return DIAGNOSTIC.test(row) || (!hasTests && DOUBT.test(told))
  })
}

/** A linter, a type checker or a build that ends without a complaint has passed. */
function outcomeBySilence(step: Step, { plan, status, output, reading }: Ended): Outcome {
  const { lines, first, last } = step.view
  const isShared = plan.steps.some(
    other => other !== step && other.invocation.program !== 'cd' && other.role !== 'formats',
  )
  if (!isShared && reading.rows.some(row => DIAGNOSTIC.test(row))) return 'failed'
  if (lines === 'none' || hidesOutput(step, plan)) return 'hidden'
  // Some tools begin or end with a blank line.
  const showsEnough = Math.min(first ?? Infinity, last ?? Infinity) > 2
  const isEndInView = lines !== 'some' && !isCut(first, output) && showsEnough
  const hasRun = status === 'zero' || lines === 'faults'
  return isEndInView && hasRun && isQuiet(reading) ? 'passed' : 'unclear'
}

function ciOutcome({ invocation, isStatusHidden }: Step, { status, output }: Ended): Outcome {
  const isVerdict = invocation.args.includes('checks') || invocation.args.includes('--exit-status')
  if (isVerdict && !isStatusHidden && status === 'zero' && !invocation.args.includes('--json'))
    return 'passed'
  return ciResultOf(output) ?? 'unclear'
}

function read(plan: Plan, ending: CommandEnding): Ended {
  const output = printable(ending.output.slice(-READ_CHARACTERS).replaceAll(/\r\n?/g, '\n'))
  const rows = output.trimEnd().split('\n')
  const echo = ending.status === 'zero' && plan.echo
  const status = echo ? echoedStatus(echo, rows.at(-1)!.trim()) : ending.status
  return { plan, status, output, reading: readOutput(withoutEchoes(output, plan.text)) }
}

/** How each check of a line ended. One that never ran is left out. */
export function settle(plan: Plan, ending: CommandEnding): { results: Result[]; rows: string[] } {
  const ended = read(plan, ending)
  const { status, reading } = ended
  const checks = [...kindsSeen(ended)].filter(
    ([step, kinds]) => kinds.length > 0 && !step.isBaseline,
  )
  const ownersOf = (kind: CheckKind): number =>
    checks.filter(([, kinds]) => kinds.includes(kind)).length
  const findingsOf = (kinds: readonly CheckKind[]): Finding[] =>
    reading.findings.filter(({ kind }) => kinds.includes(kind) || ownersOf(kind) === 0)

  function outcomeOf(step: Step, kinds: readonly CheckKind[], at: number): Outcome {
    if (status === 'stopped') return status
    if (kinds.includes('ci')) return ciOutcome(step, ended)
    // A script that is there is announced, or prints something of its own.
    if (step.invocation.args.includes('--if-present') && !step.inner && !ended.output.trim())
      return 'hidden'
    const own = findingsOf(kinds)
    const summary = summaryFor(step, kinds.includes('test'), own, ended)
    // git can fail after its hooks have passed, to sign a commit or to reach the remote.
    const isGits = step.role === 'commits' && reading.rows.some(row => GIT_FAULT.test(row))
    const isVisible = !step.isStatusHidden && status !== undefined && !isGits
    if ((isVisible && status === 'zero') || (reading.hasCleanExit && checks.length === 1)) {
      // A script that could not be read may hide its runner's status.
      const mayHide = !step.inner && !(jobOf(step.invocation) && !isScript(step))
      if (mayHide && worstOf(own.filter(({ kind }) => kind === 'test')) === 'failed')
        return 'failed'
      return summary === 'empty' ? summary : 'passed'
    }
    const blamed = kinds.some(kind => ownersOf(kind) > 1) ? 'suspect' : 'failed'
    const isLast = step === plan.steps.at(-1)
    if (isVisible) {
      const isOnlySuspect =
        isLast && checks.every(([other]) => other === step || other.isStatusHidden)
      if (isOnlySuspect) return summary === 'empty' ? summary : 'failed'
      if (summary === 'failed') return blamed
      const later = checks.slice(at + 1).flatMap(([, others]) => others)
      const hasGoneOn = reading.findings.some(
        ({ kind }) => later.includes(kind) && !kinds.includes(kind),
      )
      if (hasGoneOn || (summary === 'passed' && !isLast && !reading.hasFailedExit))
        return summary ?? 'passed'
      if (isLast && results.every(({ outcome }) => outcome === 'passed')) return 'failed'
      // With no complaint in view, the status may be that of a search, or of the program that was built.
      const isOthers = plan.line.invocations.some(({ program }) => SEARCHES.test(program))
        ? isQuiet(reading)
        : trialIn(plan) === plan.steps.at(-1) &&
          !reading.hasFailedExit &&
          !reading.rows.some(row => /^\S+:\d+|^error/.test(row))
      return isOthers && !kinds.includes('test') ? 'unclear' : 'suspect'
    }
    if (summary === 'failed') return blamed
    if (reading.hasFailedExit && (checks.length === 1 || !summary))
      return checks.length === 1 ? 'failed' : 'suspect'
    if (summary) return summary
    if (!kinds.includes('test')) return outcomeBySilence(step, ended)
    const seeksFaults = step.view.lines === 'faults' && isQuiet(reading)
    return seeksFaults || (worstOf(own) ?? reading.loose) === 'passed' ? 'unclear' : 'hidden'
  }

  const results: Result[] = []
  const isFalseStart =
    reading.rows.length <= FALSE_START_ROWS &&
    reading.rows.some(row => FALSE_START.test(row)) &&
    !/\d+ (?:pass|fail)|fail \d/.test(ended.output)
  for (const [at, [step, kinds]] of checks.entries()) {
    const isCutOff =
      status === 'nonzero' &&
      results.some(({ step, outcome }) => outcome === 'failed' && !step.isStatusHidden)
    if (!isCutOff) results.push({ step, kinds, outcome: outcomeOf(step, kinds, at), isFalseStart })
  }
  // A program whose status is printed may be meant to fail.
  const hasRun =
    ending.status === 'zero' && (status !== 'nonzero' || plan.echo?.label !== undefined)
  const step = results.length === 0 && hasRun && trialIn(plan)
  const kinds = step && kindsOfTrial(ended.output, step.invocation.program)
  if (kinds && kinds.length > 0) results.push({ step, kinds, outcome: 'unclear', isFalseStart })
  return { results, rows: reading.rows }
}
