import { readLine } from '@modyard/shell'

import {
  checksIn,
  goesOnAfterChecks,
  settle,
} from '../../../../packages/mods/receipt/dist/checks.js'
import { statementsIn } from '../../../../packages/mods/receipt/dist/claims.js'
import * as ledgers from '../../../../packages/mods/receipt/dist/ledger.js'
import { warningOf } from '../../../../packages/mods/receipt/dist/messages.js'
import type { Player } from '../tally.ts'

export const play: Player = (session, count) => {
  let ledger = ledgers.BLANK
  for (const turn of session.turns) {
    ledger = ledgers.nextTurn(ledger, [])
    for (const step of turn.steps) {
      if (step.kind === 'reply') ledger = ledgers.withStatements(ledger, statementsIn(step.text))
      if (step.kind !== 'call' || !step.result) continue
      const { id, path, command, result } = step
      if (path && !result.isError) ledger = ledgers.withEdits(ledger, id, [path])
      if (!command) continue
      const line = readLine(command)
      const status = result.isError ? 'nonzero' : 'zero'
      const isMixed = goesOnAfterChecks(line)
      const ending = { status, output: result.text, line: command, isMixed } as const
      ledger = ledgers.withStarted(ledger, settle(checksIn(line, id), ending))
    }
    if (ledger.files.length === 0) continue
    count('editing turns')
    if (ledger.unbacked.length > 0)
      count('unverified claims', { of: 'editing turns', turn, detail: warningOf(ledger) })
  }
}
