import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'

import { type Code, codeOf } from '../code/bindings.js'
import { isPlacedToApprove } from '../code/hooks.js'
import { sourcesFrom } from '../code/sources.js'
import { selects } from '../cover.js'
import { type Footprint, footprintFrom, footprintOf, type Kind } from '../footprint.js'
import { filesOf, type Report, validate, type ValidateOptions } from '../validator.js'
import { approvalEvidence } from './approvals.js'
import { MANIFEST } from './configs.js'
import { declaredEvidence, defaultsEvidence } from './declared.js'
import { type Evidence, found } from './evidence.js'
import { type PluginFiles, pluginFilesOf } from './files.js'
import { moduleEvidence, needsReading, rewriteEvidence } from './module.js'
import { followerOf } from './scripts.js'
import { skillEvidence } from './skills.js'
import { watchedIn } from './watched.js'

/** What can be known of a plugin without running it. */
export type Plugin = {
  report: Report
  footprint: Footprint
  /** Where the entries that the validator does not give were read. */
  evidence: Evidence[]
  files: PluginFiles
  /** Its hooks module and all that it imports, parsed on first use. */
  code: () => Promise<Code>
  /** The files whose change may change what it does: its settings, skills, code, data and packages. */
  watched: string[]
}

/** The validator's own entries of these kinds say less than the evidence does. */
const REREAD: Kind[] = ['host', 'settings-hook', 'mcp-server']

export type ReadOptions = ValidateOptions & {
  /** Saves the work of the digests and of `watched`, for a caller that leaves the details out. */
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
  const { evidence: seen, files: scripts } = await follow([
    ...(isWorthParsing
      ? [
          ...moduleEvidence(await code(), reported.call, files),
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
  const evidence = seen.filter(
    ({ kind, name }) => kind !== 'unread-code' || !scripts.includes(name),
  )
  if (evidence.some(({ kind, name }) => kind === 'host' && name === '?'))
    evidence.push(...defaultsEvidence(files))
  const footprint = footprintFrom(kind => [
    ...(REREAD.includes(kind) ? [] : reported[kind]),
    ...evidence.flatMap(each => (each.kind === kind ? each.name : [])),
  ])
  const { files: watched, digests } = options.isBrief
    ? { files: [], digests: [] }
    : watchedIn(files, { footprint, module: (await code()).sources, scripts })

  return {
    report,
    footprint: { ...footprint, digest: digests.map(({ name }) => name).toSorted() },
    evidence: [...evidence, ...digests],
    files,
    code,
    watched,
  }
}
