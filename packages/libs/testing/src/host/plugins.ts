import { createHash } from 'node:crypto'
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

import type { Files, Project } from '../project.js'

export type PluginOptions = Record<string, unknown>

/** A plugin's folder, alone or with options, or a small mod given as its hooks module's source or its files. */
export type PluginSpec =
  | string
  | URL
  | { path: string | URL; options?: PluginOptions }
  | { name: string; source?: string; manifest?: object; files?: Files; options?: PluginOptions }

export type Plugin = { name: string; dir: string; options: PluginOptions }

export type Manifest = { name: string; userConfig?: Record<string, { type?: string }> }

const NEVER_COPIED = ['.git', '.turbo', 'node_modules', join('.claude-plugin', 'types')]
/** `@modyard/build` leaves a whole plugin beside these. Other mods may load their code from them. */
const BUILD_INPUTS = ['src', 'test', 'dist']

export function readManifest(dir: string): Manifest {
  const file = join(dir, '.claude-plugin', 'plugin.json')
  if (!existsSync(file)) {
    throw new Error(`${dir} is not a plugin: it has no .claude-plugin/plugin.json. Build it first.`)
  }
  return JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) as Manifest
}

function isBuiltByModyard(dir: string): boolean {
  const file = join(dir, 'package.json')
  return existsSync(file) && readFileSync(file, 'utf8').includes('"@modyard/build"')
}

export function resolvePlugin(spec: PluginSpec, project: Project): Plugin {
  if (typeof spec === 'string' || spec instanceof URL) return resolvePlugin({ path: spec }, project)
  const options = spec.options ?? {}
  if ('path' in spec) {
    const dir = spec.path instanceof URL ? fileURLToPath(spec.path) : resolve(spec.path)
    return { name: readManifest(dir).name, dir, options }
  }
  const dir = join(project.root, 'plugins', spec.name)
  const files = {
    '.claude-plugin/plugin.json': JSON.stringify({ name: spec.name, ...spec.manifest }),
    'hooks/hooks.json': '{ "modules": ["./register.tsx"] }',
    ...(spec.source !== undefined && { 'hooks/register.tsx': spec.source }),
    ...spec.files,
  }
  for (const [path, content] of Object.entries(files)) {
    // Writing the same text again could show a session that is starting half a file.
    const file = join(dir, path)
    if (!project.exists(file) || project.read(file) !== content) project.write(file, content)
  }
  return { name: spec.name, dir, options }
}

/** The host writes into a plugin's folder, so it gets a copy: one for all sessions of a project. */
export function stagePlugin(plugin: Plugin, project: Project): Plugin {
  if (plugin.dir.startsWith(project.root)) return plugin
  const origin = createHash('sha256').update(plugin.dir).digest('hex').slice(0, 8)
  const dir = join(project.root, 'plugins', origin, plugin.name)
  if (existsSync(dir)) return { ...plugin, dir }

  const isOurs = isBuiltByModyard(plugin.dir)
  const leftOut = new Set(isOurs ? [...NEVER_COPIED, ...BUILD_INPUTS] : NEVER_COPIED)
  const filter = (path: string): boolean => !leftOut.has(relative(plugin.dir, path))
  cpSync(plugin.dir, dir, { recursive: true, dereference: true, filter })
  // A plugin's own MCP server or settings hook may need its packages.
  const packages = join(plugin.dir, 'node_modules')
  if (!isOurs && existsSync(packages)) symlinkSync(packages, join(dir, 'node_modules'), 'junction')
  return { ...plugin, dir }
}
