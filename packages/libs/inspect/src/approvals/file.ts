import { existsSync } from 'node:fs'
import { rename, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'

import { entriesOf, fieldsOf, type Footprint, parsePin } from '@modyard/footprint'
import { messageOf } from '@modyard/kit'

import type { Audit, Finding } from '../audit/audit.js'
import { readJson } from '../files.js'
import { toSafeJson } from '../terminal.js'

/** What a person saw of a plugin, and accepted. */
export type Approval = { version: string | null; footprint: Footprint; findings: Finding[] }

/** Plugins are listed by `name@marketplace`, or by name alone where they were vetted from elsewhere. */
export type Approvals = { file: string; plugins: Map<string, Approval> }

const NAME = 'modyard-approved.json'
const FORMAT = 1

/** The nearest such file up to the repository's top; failing that, where a new one goes. */
export function approvalsFile(given?: string): string {
  if (given !== undefined) return resolve(given)
  for (let folder = process.cwd(); dirname(folder) !== folder; folder = dirname(folder)) {
    if (existsSync(join(folder, NAME)) || existsSync(join(folder, '.git')))
      return join(folder, NAME)
  }
  return resolve(NAME)
}

function approvalFrom(value: unknown, where: string): Approval {
  const { version, footprint, findings = [] } = fieldsOf(value)
  if (!Array.isArray(footprint) || !Array.isArray(findings))
    throw new Error(`${where} needs the lists "footprint" and "findings". Approve it again.`)
  return {
    version: typeof version === 'string' ? version : null,
    footprint: parsePin(footprint.join('\n'), `${where}, footprint`),
    findings: findings
      .map(fieldsOf)
      .map(({ rule, message }) => ({ rule: String(rule), message: String(message) })),
  }
}

export async function readApprovals(file: string): Promise<Approvals> {
  const { format, plugins } = fieldsOf(
    await readJson(file, 64).catch((cause: unknown) => {
      throw new Error(`The list of approved plugins cannot be read. ${messageOf(cause)}`, { cause })
    }),
  )
  if (typeof format === 'number' && format > FORMAT)
    throw new Error(`${file} has a newer format. Update Modyard to read it.`)
  if (format !== FORMAT || typeof plugins !== 'object' || Array.isArray(plugins))
    throw new Error(
      `${file} is not a list of approved plugins, which begins { "format": 1, "plugins": {`,
    )
  const entries = Object.entries(fieldsOf(plugins))
  return {
    file,
    plugins: new Map(entries.map(([id, value]) => [id, approvalFrom(value, `${file}: ${id}`)])),
  }
}

/** Sorted, with an entry a line, so that a change reads well in a pull request. */
export async function writeApprovals({ file, plugins }: Approvals): Promise<void> {
  const entries = [...plugins]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, approval]) => [id, { ...approval, footprint: entriesOf(approval.footprint) }])
  const draft = `${file}.${process.pid}`
  await writeFile(
    draft,
    `${toSafeJson({ format: FORMAT, plugins: Object.fromEntries(entries) })}\n`,
    { flag: 'wx' },
  )
  await rename(draft, file)
}

export function approvalOf({ version, footprint, findings }: Audit): Approval {
  return { version, footprint, findings }
}

/** The name is the id's, not the manifest's, which a plugin may set to another's. */
export function approvalFor({ plugins }: Approvals, id: string): Approval | undefined {
  return plugins.get(id) ?? plugins.get(id.replace(/@.*/, ''))
}
