import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'

import { type Code, codeOf } from '../code/bindings.js'
import { isPlacedToApprove } from '../code/hooks.js'
import { sourcesFrom } from '../code/sources.js'
import { selects } from '../cover.js'
import { type Footprint, footprintFrom, footprintOf, type Kind } from '../footprint.js'
import { filesOf, type Report, validate, type ValidateOptions } from '../validator.js'
import { approvalEvidence } from './approvals.js'
import { configFilesOf, MANIFEST } from './configs.js'
import { declaredEvidence, defaultsEvidence } from './declared.js'
import { type Evidence, found } from './evidence.js'
import { type PluginFiles, pluginFilesOf } from './files.js'
import { moduleEvidence, needsReading, rewriteEvidence } from './module.js'
import { followerOf } from './scripts.js'
import { pagesOf, skillEvidence } from './skills.js'
import { watchedFiles } from './watched.js'

/** What can be known of a plugin without running it. */
export type Plugin = {
  report: Report
  footprint: Footprint
  /** Where the entries that the validator does not give were read. */
  evidence: Evidence[]
  files: PluginFiles
  /** Its hooks module and all that it imports, parsed on first use. */
  code: () => Promise<Code>
  /** The files that say what it runs: its settings, its skills and its code. */
  runningFiles: () => Promise<string[]>
}

/** The validator's own entries of these kinds say less than the evidence does. */
const REREAD: Kind[] = ['host', 'settings-hook', 'mcp-server']

export type ReadOptions = ValidateOptions & {
  /** Saves the work of the digests, for a caller that leaves the details out. */
  isBrief?: boolean
}

/** Reads a whole plugin: its module, settings hooks, servers, programs, skills and scripts. */
export async function readPlugin(folder: string, options: ReadOptions): Promise<Plugin> {
  // Given a folder that is also a marketplace, the validator would report on that instead.
  const report = await validate(
    existsSync(join(folder, MANIFEST)) ? join(folder, MANIFEST) : folder,
    options,
  )
  const files = pluginFilesOf(folder)
  const reported = footprintOf(report)
  const modules = filesOf(report).flatMap(file => file.modules ?? [])
  const entries = (report.provides?.modules ?? []).map(({ path }) => posix.normalize(path))
  let parsed: Promise<Code> | undefined
  // What does not parse here counts as code in which no call was found, and so as unknown.
  const code = (): Promise<Code> =>
    (parsed ??= sourcesFrom(entries, files)
      .catch(() => [])
      .then(codeOf))

  const patterns = modules.flatMap(module => module.hooks.map(hook => hook.pattern))
  const isWorthParsing = reported.call.some(needsReading) || patterns.some(isPlacedToApprove)
  const follow = followerOf(files)
  const { evidence, files: read } = await follow([
    ...(isWorthParsing
      ? [
          ...moduleEvidence(await code(), reported.call, files, !options.isBrief),
          ...approvalEvidence(await code(), patterns),
        ]
      : []),
    ...(patterns.some(pattern => selects(pattern, 'tool.call'))
      ? rewriteEvidence(await code(), files)
      : []),
    ...modules.flatMap(({ uses }) =>
      uses.hosts.named.map(host => found('host', host, entries[0] ?? '')),
    ),
    ...(await declaredEvidence(report, files, follow)),
    ...(await skillEvidence(files)),
  ])
  const open = evidence.filter(({ name }) => name === '?').map(({ kind }) => kind)
  if (open.length > 0) evidence.push(...defaultsEvidence(files, open.includes('host')))
  const watched = options.isBrief ? [] : watchedFiles(files, read, evidence, (await code()).sources)
  const all = [
    ...evidence,
    ...watched.map(file => found('digest', `${file} ${files.digest(file)}`, file)),
  ]

  return {
    report,
    evidence: all,
    files,
    code,
    footprint: footprintFrom(kind => [
      ...(REREAD.includes(kind) ? [] : reported[kind]),
      ...all.flatMap(each => (each.kind === kind ? each.name : [])),
    ]),
    async runningFiles() {
      const { sources } = await code()
      return [
        ...new Set([
          ...configFilesOf(files),
          ...sources.map(({ file }) => file),
          ...watched,
          ...pagesOf(files),
        ]),
      ]
    },
  }
}
