import { existsSync, realpathSync } from 'node:fs'
import { relative } from 'node:path'

import { oneLine } from '@modyard/kit'
import { type Command, InvalidArgumentError, Option } from 'commander'

import { approvalsFile, readApprovals } from '../approvals/file.js'
import { standardsFrom } from '../approvals/standards.js'
import { type Audit, auditAll, judge } from '../audit/audit.js'
import { parseBudget } from '../audit/budget.js'
import { gainsOver } from '../audit/gains.js'
import { changedFiles } from '../audit/lines.js'
import { commandsOf, type Mod, readMod } from '../audit/mod.js'
import { writePin } from '../audit/pin.js'
import { RULES } from '../audit/rules/index.js'
import { auditLines, summaryLines, totalLine } from '../audit/view.js'
import { readText } from '../files.js'
import { type Claude, findClaude } from '../host/claude.js'
import { takenAmong } from '../host/probe.js'
import { type CommonOptions, show } from '../program.js'
import { chosenInstalled, findTarget } from '../targets/target.js'
import { progress } from '../terminal.js'

type Options = CommonOptions &
  Partial<Record<'plan' | 'against' | 'plugin' | 'approved', string>> & {
    write?: boolean
    installed?: boolean
    allow?: string[]
  }

function addRules(given: string, allowed: string[] = []): string[] {
  const ids = RULES.map(rule => rule.id)
  const named = given.split(',').map(id => id.trim())
  if (named.every(id => ids.includes(id))) return [...allowed, ...named]
  throw new InvalidArgumentError(`The rules are ${ids.join(', ')}.`)
}

async function earlierMod(
  given: string,
  id: string,
  claude: Claude,
  plugin?: string,
): Promise<Mod> {
  const [installed] =
    given === 'installed' && !existsSync(given) ? await chosenInstalled([id], claude) : []
  const earlier = await readMod(installed ?? (await findTarget(given, claude, plugin)), claude)
  if (earlier.isComplete) return earlier
  throw new Error(`Cannot compare with ${given}: it does not validate. Audit it to see why.`)
}

async function auditOne(given: string, options: Options): Promise<Audit[]> {
  const { plan, against, write, allow: accepted } = options
  if (options.approved) throw new Error('--approved goes with --installed.')
  const budget = plan === undefined ? undefined : parseBudget(await readText(plan), plan)
  const claude = await findClaude(options.claude)
  const target = await findTarget(given, claude, options.plugin)
  if (write && (target.origin ?? target.id))
    throw new Error(
      '--write pins a folder of your own. To record this plugin, use "modyard approve".',
    )
  progress(`Auditing ${given}`)
  const mod = await readMod(target, claude)
  const [taken, earlier] = await Promise.all([
    takenAmong(claude, commandsOf(mod)),
    against === undefined
      ? undefined
      : earlierMod(against, target.id ?? mod.name, claude, options.plugin),
  ])
  if (earlier && realpathSync(earlier.folder) === realpathSync(mod.folder))
    throw new Error(
      `Both versions are the folder ${mod.folder}, so there is nothing to compare. To see what changes in a folder, pin it with --write or approve it.`,
    )
  const isWritten = write && mod.isComplete
  if (isWritten) await writePin(mod)
  const audit = judge(mod, { taken, budget, accepted, earlier: earlier?.footprint })
  if (earlier && audit.update) {
    const places = gainsOver(earlier.footprint, mod, mod.footprint).map(({ place = '' }) =>
      place.replace(/:\d+$/, ''),
    )
    audit.update.files = await changedFiles(earlier, mod, places)
  }
  const pinning = isWritten
    ? 'Pinned in FOOTPRINT.'
    : 'Not pinned: mend what the validator found first.'
  show(options, { ...audit, isWritten }, () => [...auditLines(audit), ...(write ? [pinning] : [])])
  return [audit]
}

async function auditInstalled(names: string[], options: Options): Promise<Audit[]> {
  const file = approvalsFile(options.approved)
  const approvals = options.approved || existsSync(file) ? await readApprovals(file) : undefined
  const claude = await findClaude(options.claude)
  const targets = await chosenInstalled(names, claude)
  const found = await auditAll(targets, claude, (mod, { id = mod.name }) => {
    const { approval, accepted = [] } = approvals ? standardsFrom(approvals, id, mod) : {}
    return { approval, accepted: [...accepted, ...(options.allow ?? [])] }
  })
  const audits = found.map((audit, at) => ({
    id: targets[at]?.id,
    isEnabled: targets[at]?.isEnabled,
    ...audit,
  }))
  show(options, audits, () => [
    ...audits.flatMap(audit => [
      ...summaryLines(audit, `${audit.id}${audit.isEnabled ? '' : ' (disabled)'}`),
      '',
    ]),
    oneLine(totalLine(audits) + (approvals ? ` Compared with ${relative('.', file)}.` : '')),
  ])
  return audits
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description('Show what a plugin sees and can do, without running it')
    .argument(
      '[plugin]',
      'a folder (default: this one), a git URL, a tarball, an npm name or name@marketplace',
    )
    .option('--plugin <name>', "which of a marketplace's plugins")
    .option('--write', "pin the footprint in the plugin's FOOTPRINT")
    .option('--plan <file>', 'compare with a capability budget')
    .option(
      '--against <plugin>',
      'show what has changed since an earlier version, or since the "installed" one',
    )
    .option('--allow <rule>', "accept a rule's findings; may be repeated", addRules)
    .addOption(
      new Option(
        '--installed',
        'audit the plugins that you have installed, or the one named',
      ).conflicts(['write', 'plan', 'against', 'plugin']),
    )
    .option(
      '--approved <file>',
      'with --installed, the list that "approve" wrote (default: modyard-approved.json)',
    )
    .action(async (given: string | undefined, _, command: Command) => {
      const options = command.optsWithGlobals<Options>()
      const audits = await (options.installed
        ? auditInstalled(given ? [given] : [], options)
        : auditOne(given ?? '.', options))
      if (audits.some(audit => audit.findings.length > 0)) process.exitCode = 1
    })
}
