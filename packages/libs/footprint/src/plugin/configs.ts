import { posix } from 'node:path'

import type { PluginFiles } from './files.js'

export type Fields = Record<string, unknown>

/** An object in one of the plugin's JSON files, and the key that it stands under. */
export type Config = { file: string; key: string; fields: Fields }

export const MANIFEST = '.claude-plugin/plugin.json'
const USUAL_FILES = [
  MANIFEST,
  'hooks/hooks.json',
  '.mcp.json',
  '.lsp.json',
  'monitors/monitors.json',
  'settings.json',
]

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {}
}

export function stringsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(fieldsOf(value)).flatMap(stringsIn)
}

/** The JSON files that say what the plugin runs: the usual ones, and those that its manifest names. */
export function configFilesOf(files: PluginFiles): string[] {
  const named = stringsIn(files.json(MANIFEST)).filter(path => path.endsWith('.json'))
  return [...new Set([...USUAL_FILES, ...named.map(path => posix.normalize(path))])].filter(
    files.has,
  )
}

/** The validator leaves out variables, headers and an address's query, so they are looked up here. */
export function configsOf(files: PluginFiles): Config[] {
  const configs = configFilesOf(files).map(file => ({
    file,
    key: '',
    fields: fieldsOf(files.json(file)),
  }))
  for (const { file, fields } of configs) {
    for (const [key, value] of Object.entries(fields))
      if (typeof value === 'object') configs.push({ file, key, fields: fieldsOf(value) })
  }
  return configs
}
