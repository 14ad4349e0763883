// Finds what no mod can see from inside, because it keeps the mod from loading.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'

import { type Command, type CommonOptions, findClaude, show } from '@modyard/inspect'
import { messageOf, oneLine } from '@modyard/kit'

import { type Installed, installedOurs, versionProblem } from './host.js'
import { type Field, optionProblems, voidFileProblems } from './option-problems.js'
import { settingsIn, userSettingsFile } from './options.js'

type Settings = {
  file: string
  isProjects: boolean
  disableAllHooks?: unknown
  allowManagedHooksOnly?: unknown
  env?: Record<string, unknown>
  pluginConfigs?: unknown
}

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
  return settings.flatMap(each => (each.isProjects ? [] : optionProblems(plugin, userConfig, each)))
}

async function doctor(options: CommonOptions): Promise<void> {
  const { program, version } = await findClaude(options.claude)
  const problems = [versionProblem(version) ?? []].flat()
  const voided: string[] = []
  const [settings, all] = await Promise.all([readSettings(voided), installedOurs(program)])
  const installed = all.filter(
    ({ enabled, projectPath = process.cwd() }) => enabled || projectPath === process.cwd(),
  )
  if (installed.length === 0)
    problems.push('No Modyard plugin is installed for this project. Run "modyard install".')
  problems.push(...switchProblems(settings))
  voided.push(...settings.flatMap(voidFileProblems))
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
