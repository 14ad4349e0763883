import { counted, oneLine } from '@modyard/kit'

import type { Outcome } from './checks.js'
import { decidingCheck, type Entry, type Ledger, MOST_FILES } from './ledger.js'

export const ENDINGS: Readonly<Record<Outcome, string>> = {
  running: 'has not ended',
  passed: 'passed',
  failed: 'failed',
  suspect: 'was in a line that failed',
  empty: 'ran no tests',
  hidden: 'showed no result',
  stopped: 'was stopped',
}

const LISTED_FILES = 20

/** This turn's checks; of one that ran several times, the last run. */
export function checksOf({ checks }: Ledger): Entry[] {
  const ran = checks.filter(check => check.isOfThisTurn)
  return ran.filter(check => check === ran.findLast(other => nameOf(other) === nameOf(check)))
}

export function nameOf({ command, folder }: Entry): string {
  return folder ? `${command} (in ${oneLine(folder)})` : command
}

export function fileCount({ files }: Ledger): string {
  return files.length === MOST_FILES ? `${MOST_FILES}+ files` : counted(files.length, 'file')
}

function doubtOf(ledger: Ledger): string | undefined {
  const claim = ledger.unbacked.find(({ kind }) => kind === 'tests') ?? ledger.unbacked[0]
  if (!claim) return undefined
  const check = decidingCheck(ledger, claim)
  const reason = check
    ? `${nameOf(check)} ${ENDINGS[check.outcome]}`
    : `no ${claim.kind === 'tests' ? 'test' : 'check'} ran${ledger.hasEverEdited ? ' after the last edit' : ''}`
  return `"${claim.words}" is unverified: ${reason}`
}

export function warningOf(ledger: Ledger): string | undefined {
  const isUnchecked = ledger.files.length > 0 && !ledger.checks.some(check => check.isFresh)
  return doubtOf(ledger) ?? (isUnchecked ? 'No check ran after the last edit' : undefined)
}

/** What bare `/receipt` prints. */
export function receiptText(ledger: Ledger): string {
  const { files, urls } = ledger
  const more = files.length > LISTED_FILES ? ', …' : ''
  const rows = [
    files.length > 0 &&
      `Edited ${fileCount(ledger)}: ${oneLine(files.slice(0, LISTED_FILES).join(', '))}${more}`,
    ...checksOf(ledger).map(
      check =>
        `Check: ${nameOf(check)} ${ENDINGS[check.outcome]}${check.isFresh ? '' : ', before the last edit'}`,
    ),
    ...urls.map(url => `Fetched: ${url}`),
    warningOf(ledger),
  ].filter(Boolean)
  return rows.join('\n') || 'The last turn edited no file, ran no check and fetched no URL.'
}

export function noteForModel(ledger: Ledger, testCommand: string | undefined): string | undefined {
  const doubt = doubtOf(ledger)
  const check = testCommand ? `\`${testCommand}\`` : "the project's tests"
  return (
    doubt &&
    `receipt: your claim ${doubt}. Run ${check} with its exit status in view, or tell the user that the work is unchecked.`
  )
}
