import { posix } from 'node:path'

import type { Source } from '../code/sources.js'
import type { Kind } from '../footprint.js'
import { isCodeFile } from './commands.js'
import { configFilesOf } from './configs.js'
import type { Evidence } from './evidence.js'
import type { PluginFiles } from './files.js'

const NAMING: Kind[] = [
  'command',
  'settings-hook',
  'mcp-server',
  'language-server',
  'monitor',
  'shell-line',
]
const PACKAGE_LISTS =
  /(?:^|\/)(?:package\.json|package-lock\.json|bun\.lockb?|requirements\.txt|pyproject\.toml|uv\.lock)$/
const BUILT_ON_USE =
  /\.(?:go|rs|c|cc|cpp|h|cs|java|kts?|lua|awk|mk|jar)$|(?:^|\/)(?:makefile|justfile|dockerfile|go\.mod|cargo\.toml|(?:docker-)?compose\.ya?ml)$/i
/** Prose, pictures, sounds, logs, and the files that describe the plugin. */
const INERT =
  /\.(?:md|png|jpe?g|gif|svg|wav|mp3|aiff?|log|map)$|^(?:\.claude-plugin\/|FOOTPRINT$|PLAN$|LICEN[CS]E)/

/** Code that was not followed may load any of the plugin's, so then all of it is under watch. */
function codeFiles(files: PluginFiles, read: string[], evidence: Evidence[]): string[] {
  const lines = evidence.flatMap(({ kind, name }) => (NAMING.includes(kind) ? name : []))
  if (read.length === 0 && !lines.some(line => line.includes('PLUGIN_ROOT'))) return []
  const isOpen =
    read.length === 0 ||
    lines.some(line => /PLUGIN_ROOT\}?"?(?:\s|;|$)/.test(line)) ||
    evidence.some(({ kind, name }) => kind === 'program' && name === '?')
  const others = files.paths.filter(
    path =>
      PACKAGE_LISTS.test(path) || (isOpen && (BUILT_ON_USE.test(path) || isCodeFile(path, files))),
  )
  return [...read, ...others]
}

/** The files whose change may change what the plugin runs or sends: its scripts, and the data that its code names. */
export function watchedFiles(
  files: PluginFiles,
  read: string[],
  evidence: Evidence[],
  module: Source[],
): string[] {
  const code = codeFiles(files, read, evidence)
  if (!evidence.some(({ kind }) => kind === 'program' || kind === 'host')) return [...new Set(code)]
  const texts = [
    ...module.map(({ text }) => text),
    ...code.map(file => files.text(file) ?? ''),
    ...evidence.flatMap(({ kind, name }) => (NAMING.includes(kind) ? name : [])),
  ]
  const words = new Set(texts.flatMap(text => text.match(/[\w.-]+/g) ?? []))
  // These have entries of their own.
  const known = new Set([...configFilesOf(files), ...module.map(({ file }) => file)])
  const data = files.paths.filter(
    path => words.has(posix.basename(path)) && !INERT.test(path) && !known.has(path),
  )
  return [...new Set([...code, ...data])]
}
