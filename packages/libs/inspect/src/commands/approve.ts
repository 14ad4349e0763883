import { existsSync } from 'node:fs'
import { relative } from 'node:path'

import { beyond } from '@modyard/footprint'
import { counted, oneLine } from '@modyard/kit'
import type { Command } from 'commander'
import pMap from 'p-map'

import {
  approvalFor,
  approvalOf,
  type Approvals,
  approvalsFile,
  readApprovals,
  writeApprovals,
} from '../approvals/file.js'
import { auditAll } from '../audit/audit.js'
import { summaryLines } from '../audit/view.js'
import { findClaude } from '../host/claude.js'
import { type CommonOptions, show } from '../program.js'
import { chosenInstalled, findTarget } from '../targets/target.js'
import { hanging } from '../terminal.js'

type Options = CommonOptions & {
  installed?: boolean
  revoke?: boolean
  plugin?: string
  approved?: string
}

async function revoke(ids: string[], approvals: Approvals, options: Options): Promise<void> {
  const missing = ids.find(id => !approvals.plugins.delete(id))
  if (missing) throw new Error(`${missing} is not in ${approvals.file}.`)
  await writeApprovals(approvals)
  show(options, { file: approvals.file, revoked: ids }, () => [
    oneLine(`Took ${ids.join(', ')} off the list.`),
  ])
}

async function approve(given: string[], approvals: Approvals, options: Options): Promise<void> {
  const claude = await findClaude(options.claude)
  const targets = options.installed
    ? await chosenInstalled(given, claude)
    : await pMap(given, each => findTarget(each, claude, options.plugin), { concurrency: 4 })
  const audits = (await auditAll(targets, claude)).map((audit, at) => {
    const id = targets[at]?.id ?? audit.name
    const before = approvalFor(approvals, id)
    return { ...audit, id, gained: before ? beyond(before.footprint, audit.footprint) : [] }
  })
  const unread = audits.find(audit => audit.reach.level === null)
  if (unread)
    throw new Error(
      `Nothing was approved, as ${unread.id} cannot be read in full: ${unread.findings[0]?.message}`,
    )
  for (const audit of audits) approvals.plugins.set(audit.id, approvalOf(audit))
  await writeApprovals(approvals)
  show(options, { file: approvals.file, approved: audits }, () => [
    ...audits.flatMap(audit => [
      ...summaryLines(audit, audit.id),
      ...audit.gained.map(entry => hanging('  now also ', entry)),
      '',
    ]),
    oneLine(
      `Approved ${counted(audits.length, 'plugin')} in ${relative('.', approvals.file)}. Commit that file to share it.`,
    ),
  ])
}

export function addApprove(program: Command): void {
  program
    .command('approve')
    .description('Record plugins that you have vetted, so that "audit --installed" flags the rest')
    .argument('[plugins...]', 'each as for audit')
    .option('--installed', 'the installed copies of those named, or of all')
    .option('--plugin <name>', "which of a marketplace's plugins")
    .option('--revoke', 'take them off the list')
    .option(
      '--approved <file>',
      'the list (default: modyard-approved.json at the top of the repository)',
    )
    .action(async (given: string[], _, command: Command) => {
      const options = command.optsWithGlobals<Options>()
      if (given.length === 0 && (options.revoke || !options.installed))
        command.error('error: name a plugin, or approve all that you have with --installed')
      const file = approvalsFile(options.approved)
      const approvals = existsSync(file) ? await readApprovals(file) : { file, plugins: new Map() }
      await (options.revoke ? revoke : approve)(given, approvals, options)
    })
}
