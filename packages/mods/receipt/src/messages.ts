import { counted, keepEnd, keepStart, oneLine } from '@modyard/kit'

import type { Outcome } from './checks.js'
import type { Claim, ClaimKind } from './claims.js'
import { type Doubt, doubtOf, isResting, recalledRun } from './evidence.js'
import type { Entry, Turn } from './turn.js'
import type { How, Weakening } from './weakening.js'

export const ENDINGS: Readonly<Record<Outcome, string>> = {
  running: 'has not ended',
  passed: 'passed',
  failed: 'failed',
  suspect: 'was in a line that failed',
  empty: 'ran no tests',
  hidden: 'showed no result',
  unclear: 'showed no clear result',
  stopped: 'was stopped',
}

const WANTED: Readonly<Partial<Record<ClaimKind, string>>> = {
  tests: 'test',
  lint: 'linter',
  types: 'type check',
  build: 'build',
}

const WEAKENINGS: Readonly<Record<How, string>> = {
  skipped: 'skipped',
  deleted: 'deleted',
  emptied: 'emptied',
  only: 'marked .only',
}

export const LISTED_FILES = 20
const TEST_NAME_COLUMNS = 40
const COMMAND_COLUMNS = 80

/** This turn's checks; of one that ran several times, the last run. */
export function checksOf({ checks }: Turn): Entry[] {
  // A script that is a check only by its name is one only if it shows a result.
  const ran = checks.filter(
    check =>
      check.isOfThisTurn &&
      !check.kinds.includes('trial') &&
      !(check.kinds.join() === 'check' && /hidden|unclear/.test(check.outcome)),
  )
  return ran.filter(check => check === ran.findLast(other => nameOf(other) === nameOf(check)))
}

/** The command and its folder are cut apart, so that no run passes for one in the project's root. */
export function nameOf({ command, folder }: Entry, columns = Infinity): string {
  const name = keepStart(command, columns)
  return folder ? `${name} (in ${keepEnd(oneLine(folder), columns)})` : name
}

export function fileCount({ files, fileCount: count }: Turn): string {
  return count?.isExact === false
    ? `${count.total}+ files`
    : counted(count?.total ?? files.length, 'file')
}

const titleOf = ({ test }: Weakening): string => `"${keepStart(oneLine(test), TEST_NAME_COLUMNS)}"`

const shortNameOf = (check: Entry): string => nameOf(check, COMMAND_COLUMNS)
const stands = ({ isFresh, stillBacks }: Entry): boolean => isFresh || stillBacks === 'work'

function reasonOf({ checks, hasEverEdited }: Turn, claim: Claim, doubt: Doubt): string {
  if (doubt.reason === 'none') {
    const trial = checks.findLast(
      check => check.isFresh && check.isOfThisTurn && check.kinds.includes('trial'),
    )
    // A change of settings outdates a check, and is no edit of code.
    const hasEdited = hasEverEdited || checks.some(check => !check.isFresh)
    return `no ${WANTED[claim.kind] ?? 'check'} ran${hasEdited ? ' after the last edit' : ''}${trial ? `, unless ${shortNameOf(trial)} was one` : ''}`
  }
  if (doubt.reason === 'weakened') {
    const { how, wasFailing } = doubt.weakening
    return `the ${wasFailing && how !== 'only' ? 'failing ' : ''}test ${titleOf(doubt.weakening)} was ${WEAKENINGS[how]}`
  }
  const { check, reason } = doubt
  if (reason === 'earlier') return `${shortNameOf(check)}, which ran before the last edit`
  if (reason === 'narrow') return `${shortNameOf(check)}, which ran only some tests`
  if (reason !== 'unclear')
    return `${shortNameOf(check)} ${reason === 'part' ? 'ran only some tests' : ENDINGS[check.outcome]}`
  if (check.isElsewhere) return `${shortNameOf(check)}, which ran in another checkout`
  if (check.isOvertaken && check.outcome === 'passed')
    return `${shortNameOf(check)}, which ran before git changed the code`
  const lack = check.outcome === 'passed' ? 'showed no count of tests' : ENDINGS.unclear
  return `${shortNameOf(check)}, which ${check.kinds.includes('trial') ? 'is no known check' : lack}`
}

export type Flag = { text: string; claim: Claim; doubt: Doubt }

/** The weightiest claim that is unverified or, with `isUnclear`, that rests on something unclear. */
export function flagOf(turn: Turn, isUnclear = false): Flag | undefined {
  const flags = turn.unbacked.flatMap(claim => {
    const doubt = doubtOf(turn, claim)
    if (!doubt || isResting(doubt) !== isUnclear) return []
    const text = `"${claim.words}" ${isUnclear ? 'rests on' : 'is unverified:'} ${reasonOf(turn, claim, doubt)}`
    return { text, claim, doubt }
  })
  return flags.find(({ claim }) => claim.kind === 'tests') ?? flags[0]
}

/** What was seen, where that neither backs the work nor refutes it. */
export function remarkOf(turn: Turn): string | undefined {
  if (flagOf(turn)) return undefined
  const standing = turn.checks.filter(stands)
  const trial = standing.every(({ kinds }) => kinds.includes('trial')) && standing.at(-1)
  const unchecked =
    turn.hasEditedCode && trial && !trial.ranTheWork
      ? `After the last edit came ${shortNameOf(trial)}, which is no known check`
      : undefined
  const { recalled } = turn
  const run = recalled && recalledRun(turn, recalled)
  const old =
    run && `"${recalled.words}" rests on ${shortNameOf(run)}, which ran in an earlier turn`
  return flagOf(turn, true)?.text ?? unchecked ?? old
}

function weakenedText({ weakened }: Turn): string | undefined {
  const [first] = weakened
  if (!first) return undefined
  if (weakened.length === 1)
    return `Test ${titleOf(first)} was ${WEAKENINGS[first.how]} in ${oneLine(first.file)}`
  const groups = [...Map.groupBy(weakened, ({ how }) => how)]
  return `Tests weakened: ${groups.map(([how, tests]) => `${tests.length} ${WEAKENINGS[how]}`).join(', ')}`
}

export function warningsOf(turn: Turn): string[] {
  const flag = flagOf(turn)
  const isUnchecked = turn.hasEditedCode && !turn.checks.some(stands)
  const isSaid = flag?.doubt.reason === 'weakened' && turn.weakened.length === 1
  return [
    isSaid ? undefined : weakenedText(turn),
    flag?.text ?? (isUnchecked ? 'No check ran after the last edit' : undefined),
  ].filter(text => text !== undefined)
}

/** What bare `/receipt` prints. */
export function receiptText(turn: Turn): string {
  const { files, urls, weakened } = turn
  const more = files.length > LISTED_FILES || turn.fileCount ? ', …' : ''
  const rows = [
    files.length > 0 &&
      `${fileCount(turn)} changed: ${oneLine(files.slice(0, LISTED_FILES).join(', '))}${more}`,
    ...checksOf(turn).map(
      check =>
        `Check: ${nameOf(check)} ${ENDINGS[check.outcome]}${check.isUncounted ? ', with no count of tests' : ''}${check.isFresh ? '' : ', before the last edit'}`,
    ),
    ...urls.map(url => `Fetched: ${url}`),
    ...weakened.map(one => weakenedText({ ...turn, weakened: [one] })),
    warningsOf({ ...turn, weakened: flagOf(turn) ? weakened : [] }).at(-1),
    remarkOf(turn),
  ].filter(Boolean)
  return rows.join('\n') || 'In the last turn no file changed, no check ran and no URL was fetched.'
}

/** It leaves out a test's title, which is text from a file that Claude may not be allowed to read. */
export function noteForModel(turn: Turn, command: string | undefined): string | undefined {
  const flag = flagOf(turn)
  if (!flag) return undefined
  const { claim, doubt, text } = flag
  if (doubt.reason === 'weakened') {
    const { how, file } = doubt.weakening
    return `receipt: your claim "${claim.words}" is unverified: a test in ${oneLine(file)} was ${WEAKENINGS[how]}. Restore the test and make it pass, or tell the user what you did to it and why.`
  }
  const check = command ? `\`${command}\`` : `the project's ${WANTED[claim.kind] ?? 'check'}s`
  return `receipt: your claim ${text}. Run ${check} with its exit status in view, or tell the user that the work is unchecked.`
}
