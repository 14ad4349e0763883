import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

import { CONTRACT } from './contract.js'

export const MANIFEST = '.claude-plugin/plugin.json'

/** One field of a plugin's `userConfig`. */
export type Option = {
  type: 'string' | 'number' | 'boolean' | 'directory' | 'file'
  title: string
  description: string
  default?: string | number | boolean
  /** The default where the mod is a member of a suite, if that differs. */
  defaultInSuite?: string | number | boolean
  options?: string[]
}

/** A mod's package.json, the one source of its name, version, options, commands and kept state. */
export type ModPackage = {
  name: string
  version: string
  description: string
  author?: string | { name: string; email?: string; url?: string }
  license?: string
  keywords?: string[]
  files?: string[]
  dependencies?: Record<string, string>
  engines?: { 'claude-code'?: string }
  modyard?: {
    budgetKb?: number
    options?: Record<string, Option>
    /** The first also answers `on`, `off` and `status`. */
    commands?: Record<string, { description: string; immediate?: boolean }>
    services?: Record<string, boolean>
    guards?: string[]
    kept?: Record<string, string>
    /** What a bare `on` or `off` covers. */
    switch?: string
  }
}

export function readPackage<T = ModPackage>(folder: string): Promise<T> {
  return readJson(join(folder, 'package.json'))
}

export async function readJson<T>(file: string): Promise<T> {
  const text = new TextDecoder().decode(await readFile(file))
  try {
    return JSON.parse(text) as T
  } catch (cause) {
    throw new Error(`${file} is not JSON: ${String(cause)}`, { cause })
  }
}

/** `@modyard/merge-gate` is the plugin `merge-gate`. */
export function pluginNameOf(mod: ModPackage): string {
  return mod.name.replace(/^@[^/]+\//, '')
}

/** The host knows no `defaultInSuite`. */
function userConfigOf(options?: Record<string, Option>): Record<string, Option> | undefined {
  const fields = Object.entries(options ?? {})
  return (
    options &&
    Object.fromEntries(fields.map(([key, field]) => [key, { ...field, defaultInSuite: undefined }]))
  )
}

export function manifestOf(mod: ModPackage, hasState = false): object {
  const host = mod.engines?.['claude-code']
  return {
    name: pluginNameOf(mod),
    version: mod.version,
    description: mod.description,
    author: typeof mod.author === 'string' ? { name: mod.author } : mod.author,
    license: mod.license,
    keywords: mod.keywords,
    engines: host && { 'claude-code': host },
    types: hasState ? `./${CONTRACT}` : undefined,
    userConfig: userConfigOf(mod.modyard?.options),
  }
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}
