import { type CommandEnding, oneLine, printable } from '@modyard/kit'
import { jobOf, type Kind, summaryOf } from '@modyard/runners'
import { type Invocation, isKnown, type Line, readLine, shown } from '@modyard/shell'

import { lastEditIn } from './edits.js'

/** `suspect` is one of several steps of a line, any of which may be the one that failed. */
export type Outcome = 'running' | 'passed' | 'failed' | 'suspect' | 'empty' | 'hidden' | 'stopped'

export type Check = {
  callId: string
  command: string
  /** Where it ran, beneath the project's root; empty for the root itself. */
  folder?: string
  kind: Kind
  outcome: Outcome
  /** It failed for want of a program, script or file, which says nothing of the work. */
  isFalseStart?: boolean
  /** The line can exit with 0 although this check failed. */
  isStatusHidden: boolean
  /** Nothing later in its line writes, so it saw all of that line's edits. */
  followsWrites: boolean
}

export type Ending = CommandEnding & {
  /** The command line, whose own words in the output prove nothing. */
  line?: string
  /** Whether the line does more than check, so that something else may be what failed. */
  isMixed?: boolean
}

const LONGEST_COMMAND = 200

export function hasFailed(outcome: Outcome | undefined): boolean {
  return outcome === 'failed' || outcome === 'suspect'
}

function commandText({ path, args }: Invocation): string {
  return oneLine(shown([path, ...args].join(' ').slice(0, LONGEST_COMMAND)))
}

/** The tests, builds, type checks and linters that a line is about to run. */
export function checksIn(
  line: Line,
  callId: string,
  folderOf = (cwd: string): string => cwd,
): Check[] {
  const lastEdit = lastEditIn(line)
  return line.invocations.flatMap((invocation, at) => {
    const job = jobOf(invocation)
    if (!job) return []
    return {
      callId,
      command: commandText(invocation),
      folder: isKnown(invocation.cwd) ? folderOf(invocation.cwd) : '',
      kind: job.kind,
      outcome: 'running',
      isStatusHidden: invocation.isStatusHidden,
      followsWrites: lastEdit <= at,
    }
  })
}

/** Whether something follows the line's last check, and so may have set its exit status. */
export function goesOnAfterChecks({ invocations }: Line): boolean {
  const last = invocations.at(-1)
  return last !== undefined && !jobOf(last)
}

/** A runner's summary is in its last lines, while a passing test may print anything before them. */
const SUMMARY_LINES = 12

function withoutEchoes(output: string, line: string): string[] {
  const quoted = new Set(line.split(/["';&|\n]|\becho /).map(piece => piece.trim()))
  return printable(output.replaceAll('\r', '\n'))
    .split('\n')
    .filter(row => row.trim() !== '' && !quoted.has(row.trim()))
}

const FALSE_START =
  /: (?:command )?not found$|missing script|no rule to make target|no makefile found|no module named \w+$|could not (?:find `Cargo|read package)|enoent.*package\.json|no tests? (?:ran|found|files)/im
const STATUS_ECHO = /; *echo +["']?([\w :=-]*)\$\?["']?\s*$/

/** The status that a closing `; echo "exit $?"` printed of the command before it. */
function echoedStatus(line: string, lastRow = ''): CommandEnding['status'] | undefined {
  const label = STATUS_ECHO.exec(line.slice(-80))?.[1]
  const status = /\d+$/.exec(lastRow)?.[0]
  if (label === undefined || !status || !lastRow.endsWith(label + status)) return undefined
  return Number(status) === 0 ? 'zero' : 'nonzero'
}

/** How each check of one line ended. */
export function settle(
  checks: readonly Check[],
  { status, output, line = '', isMixed }: Ending,
): Check[] {
  const rows = withoutEchoes(output, line)
  const echoed = status === 'zero' && echoedStatus(line, rows.at(-1)?.trim())
  if (echoed) {
    const unechoed = line.replace(STATUS_ECHO, '')
    const before = readLine(unechoed)
    const shownChecks = checksIn(before, '')
    const asShown = checks.map((check, at) => ({
      ...check,
      isStatusHidden: shownChecks[at]?.isStatusHidden ?? true,
    }))
    return settle(asShown, {
      status: echoed,
      output,
      line: unechoed,
      isMixed: goesOnAfterChecks(before),
    })
  }
  const summary = summaryOf(rows.join('\n'))
  const lastRows = rows.slice(-SUMMARY_LINES).join('\n')
  // One summary cannot speak for two checks, so it goes to the tests among them.
  const summarised = checks.findLast(check => check.kind === 'test') ?? checks.at(-1)

  function outcomeOf(check: Check): Outcome {
    const { kind, isStatusHidden } = check
    if (status === 'stopped') return status
    if (status === 'zero' && !isStatusHidden) {
      if (kind !== 'test' || check !== summarised) return 'passed'
      return summary === 'empty' ? summary : summaryOf(lastRows) === 'failed' ? 'failed' : 'passed'
    }
    if (summary && check === summarised && (isStatusHidden || isMixed)) return summary
    if (isStatusHidden) return 'hidden'
    const isAlone = !isMixed && checks.every(other => other === check || other.isStatusHidden)
    return isAlone ? 'failed' : 'suspect'
  }
  const isFalseStart = FALSE_START.test(lastRows)
  return checks.map(check => ({ ...check, outcome: outcomeOf(check), isFalseStart }))
}
