import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'

import {
  fieldsOf,
  filesOf,
  MANIFEST,
  type Plugin,
  readPlugin,
  type ReportedHook,
  type ReportedModule,
} from '@modyard/footprint'

import { readJson } from '../files.js'
import type { Claude } from '../host/claude.js'
import type { Target } from '../targets/target.js'
import { type BareGuard, bareGuardsIn } from './guards.js'
import { copyWith, withEntries } from './manifest.js'

const PLUGIN_PARTS = [
  MANIFEST,
  'hooks/hooks.json',
  '.mcp.json',
  '.lsp.json',
  'skills',
  'commands',
  'agents',
  'SKILL.md',
]

export type About = {
  name: string
  version: string | null
  description: string
  license: string | null
}

/** A plugin as the rules see it. */
export type Mod = About &
  Plugin & {
    folder: string
    origin?: string
    modules: ReportedModule[]
    /** The hooks module and all that it imports. */
    moduleFiles: string[]
    /** The module's hooks, and the settings hooks as the `classic.` hooks that they amount to. */
    hooks: ReportedHook[]
    /** What the validator refuses, a line each. */
    errors: string[]
    /** False when the validator stopped early, so that the footprint is only a lower bound. */
    isComplete: boolean
    bareGuards: BareGuard[]
  }

/** A broken manifest is the validator's to report, so here it reads as an empty one. */
export async function aboutOf(folder: string): Promise<About> {
  const manifest = fieldsOf(await readJson(join(folder, MANIFEST)).catch(() => null))
  const text = (key: string): string | null =>
    typeof manifest[key] === 'string' ? manifest[key] : null
  return {
    name: text('name') || basename(resolve(folder)),
    version: text('version'),
    description: text('description') ?? '',
    license: text('license'),
  }
}

function assertPlugin({ folder, entries, origin = folder }: Target): void {
  const has = (path: string): boolean => existsSync(join(folder, path))
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Error(`There is no folder ${folder}.`)
  if (!has(MANIFEST) && (has('src/register.ts') || has('src/register.tsx')))
    throw new Error(`${origin} has no ${MANIFEST} yet. Build it first.`)
  if (entries.length === 0 && !PLUGIN_PARTS.some(has))
    throw new Error(`${origin} is not a plugin: it has no ${MANIFEST}.`)
}

/** Paths are given from the plugin's folder, since a report may be published. */
function errorsOf({ report }: Plugin, folder: string): string[] {
  const local = (text: string): string => text.replaceAll(join(resolve(folder), '/'), '')
  return filesOf(report).flatMap(({ file, errors }) =>
    errors.map(({ path, message }) => local(`${file}: ${path}: ${message}`)),
  )
}

function settingsHooksOf({ report: { provides, runs } }: Plugin): ReportedHook[] {
  return [...(provides?.hooks ?? []), ...(runs?.skillHooks ?? []).map(({ hook }) => hook)].map(
    ({ event, matcher = '*' }) => ({
      pattern: `classic.${event}`,
      matcher: {
        has: {
          tool: /^[\w|]+$/.test(matcher) ? { anyOf: matcher.split('|').map(is => ({ is })) } : null,
        },
      },
      isGate: false,
      hasCatch: false,
    }),
  )
}

export async function readMod(target: Target, claude: Claude): Promise<Mod> {
  assertPlugin(target)
  const real = realpathSync(target.folder)
  const own = await readJson(join(real, MANIFEST)).then(fieldsOf, () => undefined)
  const isBroken = !own && existsSync(join(real, MANIFEST))
  const listed = isBroken ? undefined : withEntries(own, target.entries)
  const folder = listed ? await copyWith(real, listed) : real
  let plugin = await readPlugin(folder, { claude: claude.program })
  const errors = errorsOf(plugin, folder)
  // The validator stops at a name that it will not have, though such plugins are in use.
  if (
    !plugin.report.provides &&
    plugin.report.manifest?.errors.some(({ path }) => path === 'name')
  ) {
    const renamed = await copyWith(real, { ...(listed ?? own), name: 'plugin' })
    plugin = await readPlugin(renamed, { claude: claude.program })
    errors.push(...errorsOf(plugin, renamed))
  }
  const { report } = plugin
  const modules = filesOf(report).flatMap(file => file.modules ?? [])
  const hooks = modules.flatMap(module => module.hooks)
  const gates = hooks.filter(hook => hook.isGate).map(hook => hook.pattern)
  return {
    ...(await aboutOf(folder)),
    ...plugin,
    folder: resolve(target.folder),
    origin: target.origin,
    modules,
    moduleFiles: (await plugin.code()).sources.map(({ file }) => file),
    hooks: [...hooks, ...settingsHooksOf(plugin)],
    errors: [...new Set(errors)],
    isComplete:
      filesOf(report).every(file => file.modules !== null) &&
      (report.success || Boolean(report.provides)),
    bareGuards: gates.length > 0 ? bareGuardsIn(await plugin.code(), gates) : [],
  }
}

export function commandsOf({ modules }: Mod): string[] {
  return modules.flatMap(module => module.uses.registers?.command ?? [])
}
