import { readLine } from '@modyard/shell'

import { kindOf } from '../../../../packages/mods/secret-guard/dist/file-kinds.js'
import {
  secretFilesPrintedBy,
  secretsShownOf,
  secretsQuotedIn,
} from '../../../../packages/mods/secret-guard/dist/quoted.js'
import { secretsIn } from '../../../../packages/mods/secret-guard/dist/values.js'
import { createVault } from '../../../../packages/mods/secret-guard/dist/vault.js'
import type { Player } from '../tally.ts'

/** A case names the secret's kind, its length and its tool. No text of the result is shown, as it may hold more. */
export const play: Player = (session, count) => {
  const vault = createVault(crypto.randomUUID())
  const seen = new Set<string>()
  for (const turn of session.turns) {
    count('prompts')
    const pasted = turn.isFromPerson ? vault.spansIn(turn.prompt)[0] : undefined
    if (pasted) count('questions', { of: 'prompts', turn, detail: pasted.secret.name })

    for (const step of turn.steps) {
      if (step.kind !== 'call' || !step.result) continue
      const { text } = step.result
      // The disk is gone, so a file's values are known from where Claude read it.
      const path = step.tool === 'Read' ? String(step.input.file_path) : ''
      const kind = kindOf(path)
      if (kind === 'env' || kind === 'credentials') {
        const content = text.replace(/^ *\d+[\t→]/gm, '')
        for (const named of secretsIn(content, 'file', kind === 'env')) vault.learn(named, kind)
      }
      const printed = secretsShownOf(secretFilesPrintedBy(readLine(step.command ?? '')), text)
      for (const named of [...secretsQuotedIn(text), ...printed])
        vault.learn(named, 'a listing', false)

      count('results')
      const spans = vault.spansIn(text)
      if (spans.length > 0) count('masked results', { of: 'results', turn, detail: step.tool })
      for (const { start, end, secret } of spans) {
        if (seen.has(secret.tag)) continue
        seen.add(secret.tag)
        const detail = `${secret.name}, ${end - start} characters, known from ${secret.source}, in ${step.tool}`
        count('masked values', { of: 'results', turn, detail })
      }
    }
  }
}
