import type { KeptSpec } from '@modyard/kit'
import type { Kind } from '@modyard/runners'

import { isCode } from './files.js'
import { atMost, BLANK, type Entry, type Turn } from './turn.js'
import { LISTED_FILES } from './messages.js'

type FirstFormat = Turn & { checks: (Entry & { kind: Kind })[] }

const SAVED_CHECKS = 12
const SAVED_URLS = 20

/** The first format was `{ version: 1, ledger }`, with one kind to a check. */
function migrate(data: unknown): Turn {
  const { ledger: turn } = data as { ledger: FirstFormat }
  const checks = turn.checks.map(({ kind, ...check }: Entry & { kind?: Kind }) => ({
    ...check,
    kinds: [kind!],
  }))
  return { ...BLANK, ...turn, checks, hasEditedCode: turn.files.some(isCode) }
}

export const SAVED_TURN: KeptSpec<Turn> = {
  version: 2,
  initial: BLANK,
  migrate,
  maxBytes: 90_000,
}

/** What goes into the transcript: no more than a receipt shows, however large the turn. */
export function briefOf(turn: Turn): Turn {
  const { files, checks, urls } = turn
  const count = files.length > LISTED_FILES ? { total: files.length, isExact: true } : undefined
  return {
    ...turn,
    files: files.slice(0, LISTED_FILES),
    fileCount: turn.fileCount ?? count,
    checks: atMost(SAVED_CHECKS, checks),
    urls: urls.slice(0, SAVED_URLS),
  }
}
