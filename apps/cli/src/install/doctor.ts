// Finds what no mod can see from inside, because it keeps the mod from loading.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'

import { type Command, type CommonOptions, findClaude, show } from '@modyard/inspect'
import { messageOf, oneLine } from '@modyard/kit'

import { type Installed, installedOurs, versionProblem } from './host.js'
import { settingsIn, userSettingsFile } from './options.js'

type Settings = {
  file: string
  isProjects: boolean
  disableAllHooks?: unknown
  allowManagedHooksOnly?: unknown
  env?: Record<string, unknown>
  pluginConfigs?: Record<string, { options?: Record<string, unknown> } | null>
}

type Field = { type: string; default?: unknown; options?: string[] }

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  linux: '/etc/claude-code',
  win32: 'C:\\Program Files\\ClaudeCode',
}

/** The settings files that exist, the one that wins first. A faulty one is a problem. */
async function readSettings(problems: string[]): Promise<Settings[]> {
  const managed = join(MANAGED_FOLDERS[process.platform] ?? '', 'managed-settings.json')
  const user = userSettingsFile()
  // The host takes the local file from the repository's top, also when it starts further down.
  const top = spawnSync('git', ['rev-parse', '--show-cdup'], { encoding: 'utf8' }).stdout ?? ''
  const files = [
    managed,
    resolve(top.trim(), '.claude/settings.local.json'),
    resolve('.claude/settings.local.json'),
    resolve('.claude/settings.json'),
    user,
  ]
  const found: Settings[] = []
  for (const file of new Set(files.filter(existsSync))) {
    try {
      const value = await settingsIn(file)
      found.push({ ...value, file, isProjects: file !== managed && file !== user })
    } catch (error) {
      problems.push(messageOf(error))
    }
  }
  return found
}

function switchProblems(settings: Settings[]): string[] {
  const hooksOff = (['disableAllHooks', 'allowManagedHooksOnly'] as const).flatMap(key => {
    const winner = settings.find(each => each[key] !== undefined)
    return winner?.[key] === true
      ? [
          `"${key}" in ${winner.file} keeps every mod from loading. Remove it, or ask who manages that file.`,
        ]
      : []
  })
  const places = [{ file: 'your environment', env: process.env }, ...settings]
  const disabled = places.flatMap(({ file, env }) => {
    const list = env?.CLAUDE_MODS_DISABLE
    return typeof list === 'string' && list
      ? [`CLAUDE_MODS_DISABLE in ${file} turns off: ${list}. Unset it.`]
      : []
  })
  return [...hooksOff, ...disabled]
}

function isOptionValue(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(each => typeof each === 'string')
  return typeof value !== 'object'
}

/** One such value, in any plugin's options, has the host pass over the whole file. */
function voidFileProblems(settings: Settings[]): string[] {
  return settings.flatMap(({ file, pluginConfigs }) =>
    Object.entries(pluginConfigs ?? {}).flatMap(([id, config]) =>
      Object.entries(config?.options ?? {})
        .filter(([, value]) => !isOptionValue(value))
        .map(
          ([key, value]) =>
            `Claude Code ignores all of ${file}, as the option "${key}" of ${id} is ${JSON.stringify(value)}. Remove that option, and its default applies.`,
        ),
    ),
  )
}

/** What the user most likely meant, in the right type; failing that, the default. */
function exampleFor(value: unknown, wanted: string, field: Field): unknown {
  const typed = String(value).trim()
  if (wanted === 'string') return typed
  if (wanted === 'number') return /^\d*\.?\d+$/.test(typed) ? Number(typed) : field.default
  if (/^(?:false|off|no|0)$/i.test(typed)) return false
  return /^(?:true|on|yes|1)$/i.test(typed) || field.default
}

/** The host loads none of a plugin when an option has the wrong JSON type, but passes over an unlisted choice. */
function optionProblems(
  { id, name }: Installed,
  fields: Record<string, Field>,
  settings: Settings[],
): string[] {
  return settings.flatMap(({ file, pluginConfigs }) =>
    Object.entries({ ...pluginConfigs?.[name]?.options, ...pluginConfigs?.[id]?.options }).flatMap(
      ([key, value]) => {
        const field = fields[key]
        if (!field || value === '' || field.options?.some(each => each === value)) return []
        if (field.options)
          return `${name} ignores its option "${key}" in ${file}. Make it one of ${field.options.join(', ')}.`
        const wanted = field.type === 'number' || field.type === 'boolean' ? field.type : 'string'
        if (typeof value === wanted) return []
        const example = `"${key}": ${JSON.stringify(exampleFor(value, wanted, field))}`
        return `${name} does not load: its option "${key}" in ${file} must be a ${wanted}, as in ${example}.`
      },
    ),
  )
}

async function pluginProblems(plugin: Installed, settings: Settings[]): Promise<string[]> {
  const { id, name, enabled, errors = [] } = plugin
  if (!enabled) return [`${name} is disabled. Run "claude plugin enable ${id}".`]
  const manifest = join(
    plugin.readFromFolder ?? plugin.installPath ?? '',
    '.claude-plugin/plugin.json',
  )
  if (errors.length > 0 || !existsSync(manifest)) {
    return [
      `${name} did not load (${errors.join('; ') || 'its files are missing'}). Run "modyard update".`,
    ]
  }
  const { userConfig = {} } = JSON.parse(await readFile(manifest, 'utf8')) as {
    userConfig?: Record<string, Field>
  }
  // The host takes no option from a project's settings.
  return optionProblems(
    plugin,
    userConfig,
    settings.filter(each => !each.isProjects),
  )
}

async function doctor(options: CommonOptions): Promise<void> {
  const { program, version } = await findClaude(options.claude)
  const problems = [versionProblem(version) ?? []].flat()
  const [settings, all] = await Promise.all([readSettings(problems), installedOurs(program)])
  const installed = all.filter(
    ({ enabled, projectPath = process.cwd() }) => enabled || projectPath === process.cwd(),
  )
  if (installed.length === 0)
    problems.push('No Modyard plugin is installed for this project. Run "modyard install".')
  problems.push(...switchProblems(settings))
  const voided = voidFileProblems(settings)
  problems.push(...voided)
  // With its settings ignored a plugin seems disabled, which enabling it would not mend.
  for (const plugin of voided.length > 0 ? [] : installed)
    problems.push(...(await pluginProblems(plugin, settings)))
  if (spawnSync('git', ['--version']).status !== 0)
    problems.push('git does not run, and the guards need it. Install it, or put it on PATH.')

  const plugins = installed.map(plugin => `${plugin.name} ${plugin.version}`)
  show(options, { claude: version, plugins, problems }, () =>
    problems.length > 0
      ? problems.map(oneLine)
      : [
          `Nothing here keeps ${plugins.join(', ')} from loading in Claude Code ${version}.`,
          'In a session with a suite, /modyard doctor checks the rest.',
        ],
  )
  if (problems.length > 0) process.exitCode = 1
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('name what keeps an installed plugin from loading, with the mend')
    .action((_, command: Command) => doctor(command.optsWithGlobals()))
}
