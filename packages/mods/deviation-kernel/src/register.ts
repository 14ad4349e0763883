import {
  answer,
  drawBand,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  onConversationChange,
} from '@modyard/kit'
import { createOffer, offerCommands, type Question, runOffer } from '@modyard/offers'
import type { On, PluginOptions, SessionStartInput } from 'claude-code'

import { keepBriefed } from './briefing.js'
import { kernelCommands, readAsset } from './commands.js'
import { watchAnswers } from './drift.js'
import { createFindings } from './findings.js'
import { guardChanges } from './guard.js'
import { NAME } from './messages.js'
import { storedRecords } from './records.js'
import { kernelSource, type Source } from './source.js'

export function register(on: On, options: PluginOptions): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on, options, e)
    return next(e)
  })
}

async function interview($: Host, source: Source): Promise<Question | undefined> {
  if ((await source.refresh())?.refusals.length) return undefined
  const { root, name } = source.last() ?? { ...(await source.project()), name: 'KERNEL.md' }
  return {
    text: 'Write a KERNEL.md?',
    accept: async () =>
      (await readAsset($, 'interview.md')).replace('{{path}}', () => `${root}/${name}`),
  }
}

export async function start(
  $: Host,
  on: On,
  options: PluginOptions,
  session: SessionStartInput,
): Promise<void> {
  const offer = createOffer($, {
    name: NAME,
    rank: 1,
    isWanted: async () => !(await source.refresh()),
    question: () => interview($, source),
    announce: claim =>
      $.state.set({ plugin: 'deviation-kernel', key: 'deviation-kernel.offer' }, claim),
    recall: () => $.state.get({ plugin: 'deviation-kernel', key: 'deviation-kernel.offer' }),
  })
  const source = kernelSource($, offer.withdraw)
  const context = { source, records: storedRecords($), findings: createFindings($) }

  // The first request waits for the kernel, so the look for it begins now.
  source.refresh().catch(() => undefined)
  guardChanges($, on, context)
  keepBriefed(on, context)
  if (options.semanticCheck !== false) watchAnswers($, on, context)
  drawBand(on, context.findings.band)
  onConversationChange(on, context.findings.sync)
  runOffer(on, offer)
  if (session.isInteractive && options.offerKernel !== false) offer.open()

  const commands = {
    ...kernelCommands($, context),
    ...offerCommands(offer, 'have Claude help write a kernel'),
  }
  const command = $.command.register({
    name: 'kernel',
    description: "Show and change the project's refused assumptions",
    argumentHint: hintOf(commands),
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'kernel' }, (_, e) => answer($, e, commands))
  }
}
