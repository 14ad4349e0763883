import type { KeptSpec } from '@modyard/kit'
import type { Kind } from '@modyard/runners'

import { isCode } from './files.js'
import { BLANK, type Entry, type Ledger } from './ledger.js'
import { LISTED_FILES } from './messages.js'

type FirstLedger = Ledger & { checks: (Entry & { kind: Kind })[] }

const SAVED_CHECKS = 12
const SAVED_URLS = 20

/** The first format was `{ version: 1, ledger }`, with one kind to a check. */
function migrate(data: unknown): Ledger {
  const { ledger } = data as { ledger: FirstLedger }
  const checks = ledger.checks.map(({ kind, ...check }: Entry & { kind?: Kind }) => ({
    ...check,
    kinds: [kind!],
  }))
  return { ...BLANK, ...ledger, checks, hasEditedCode: ledger.files.some(isCode) }
}

export const SAVED_LEDGER: KeptSpec<Ledger> = {
  version: 2,
  initial: BLANK,
  migrate,
  maxBytes: 90_000,
}

/** What goes into the transcript: no more than a receipt shows, however large the turn. */
export function briefOf(ledger: Ledger): Ledger {
  const { files, checks, urls } = ledger
  const count = files.length > LISTED_FILES ? { total: files.length, isExact: true } : undefined
  return {
    ...ledger,
    files: files.slice(0, LISTED_FILES),
    fileCount: ledger.fileCount ?? count,
    checks: checks.slice(-SAVED_CHECKS),
    urls: urls.slice(0, SAVED_URLS),
  }
}
