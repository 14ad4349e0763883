import type { Host } from '@modyard/kit'
import { makeOffer, type Question } from '@modyard/offers'
import type { On } from 'claude-code'

import { keepBriefed } from './briefing.js'
import { kernelCommands, overview, pathFor, readAsset } from './commands.js'
import type { Context, OwnMod } from './context.js'
import { watchAnswers } from './drift.js'
import { createFindings } from './findings.js'
import { guardChanges } from './guard.js'
import { problemLines } from './messages.js'
import { storedRecords } from './records.js'
import { kernelSource } from './source.js'

async function interview($: Host, context: Context): Promise<Question | undefined> {
  if ((await context.source.refresh())?.refusals.length) return undefined
  const path = await pathFor(context)
  return {
    text: 'List what Claude must never use here, in a KERNEL.md?',
    accept: async () => (await readAsset($, 'interview.md')).replace('{{path}}', () => path),
  }
}

export function start($: Host, on: On, mod: OwnMod): void {
  const source = kernelSource($, mod, () => offer.withdraw())
  const context: Context = {
    mod,
    source,
    records: storedRecords($, mod),
    findings: createFindings(mod),
    firstLook: source.refresh().catch(mod.fault),
  }
  const offer = makeOffer($, mod, {
    rank: 1,
    does: 'have Claude help write a kernel',
    isWanted: async () => mod.options.offerKernel && !(await source.refresh()),
    question: () => interview($, context),
  })

  guardChanges($, context)
  keepBriefed($, on, context)
  on('turn.start', {}, (_, e, next) => {
    context.findings.sync()
    return next(e)
  })
  if (mod.options.semanticCheck) watchAnswers($, context)

  mod.status = isOn =>
    isOn ? overview(context) : 'Off: Claude is not shown the kernel, and no edit is held.'
  mod.commands.kernel = { ...kernelCommands($, context), ...offer.commands }
  mod.peers.answer('modyard.doctor', async () => {
    const found = await source.refresh()
    return { mod: mod.name, problems: found ? problemLines(found) : [] }
  })
}
