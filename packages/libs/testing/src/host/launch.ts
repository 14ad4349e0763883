import { randomUUID } from 'node:crypto'
import { join } from 'node:path'

import { Model } from '../model/model.js'
import type { Limits, Usage } from '../model/steps.js'
import { Project, type ProjectOptions } from '../project.js'
import type { Pattern } from '../wait.js'
import { findHost } from './find.js'
import { type Plugin, type PluginSpec, resolvePlugin, stagePlugin } from './plugins.js'
import { substituteSuite } from './suite.js'

export type PermissionMode = 'default' | 'acceptEdits' | 'auto' | 'plan' | 'dontAsk'

export type SessionOptions = ProjectOptions & {
  plugins?: PluginSpec[]
  /** A fused plugin's folder, loaded in place of those `plugins` that are its members. */
  suite?: string
  /** A project to share. Without one, the session makes its own from `files`, `git` and `programs`. */
  project?: Project
  /** Where the host starts, as a path of the project. */
  cwd?: string
  /** Added to the host's environment; `undefined` removes a variable. */
  env?: Record<string, string | undefined>
  settings?: Record<string, unknown>
  /** More arguments for the host. */
  args?: string[]
  model?: string
  permissionMode?: PermissionMode
  /** Tools that run without asking. In `acceptEdits`, the default mode, these are the usual ones. */
  allowedTools?: string[]
  addDirs?: string[]
  mcpServers?: Record<string, unknown>
  /** The id of an earlier session of the same project. */
  resume?: string
  /** Signs in to this plan with a made-up token, in place of a made-up API key. */
  subscription?: 'pro' | 'max' | 'team' | 'enterprise'
  usage?: Usage
  limits?: Limits
  /** Hook faults that do not fail the test: all, or those that match. */
  allowFaults?: true | Pattern[]
  /** `false` writes no debug log, as in real use, and so sees no faults. */
  debug?: boolean
  /** How long any one wait may take. */
  timeoutMs?: number
  /** The path of Claude Code's program. */
  host?: string
}

export type Launch = {
  options: SessionOptions
  project: Project
  model: Model
  plugins: Plugin[]
  sessionId: string
  debugFile: string
  program: string
  args: string[]
  cwd: string
  env: Record<string, string>
}

export const API_KEY = 'sk-ant-made-up-for-the-scripted-model'

const USUAL_TOOLS = [
  'Bash',
  'PowerShell',
  'Monitor',
  'Read',
  'Edit',
  'Write',
  'NotebookEdit',
  'Agent',
  'Skill',
]

function environment(options: SessionOptions, project: Project, url: string): Launch['env'] {
  const account = options.subscription
    ? {
        CLAUDE_CODE_OAUTH_TOKEN: 'sk-ant-oat01-made-up',
        CLAUDE_CODE_SUBSCRIPTION_TYPE: options.subscription,
      }
    : { ANTHROPIC_API_KEY: API_KEY }
  const env = {
    ...project.env,
    ...account,
    ANTHROPIC_BASE_URL: url,
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    NO_PROXY: '127.0.0.1,localhost,::1',
    CLAUDE_CODE_TMPDIR: project.env.TMPDIR,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: 'false',
    // Makes each request say whether it is the main thread's, a subagent's or a side call.
    CLAUDE_CODE_GATEWAY_HINT_HEADERS: '1',
    // Auto mode then checks a call with a request of its own, which can be scripted.
    CLAUDE_CODE_AUTO_MODE_SERVER: '0',
    CLAUDE_CODE_MAX_RETRIES: '0',
    DISABLE_AUTOUPDATER: '1',
    ...options.env,
  }
  return Object.fromEntries(
    Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined),
  )
}

function loadPlugins(options: SessionOptions, project: Project): Plugin[] {
  const { plugins = [], suite = process.env.MODYARD_SUITE } = options
  const asked = plugins.map(spec => resolvePlugin(spec, project))
  return (suite ? substituteSuite(asked, suite) : asked).map(plugin => stagePlugin(plugin, project))
}

function settingsOf({ settings = {} }: SessionOptions, plugins: Plugin[]): object {
  const configs = plugins
    .filter(({ options }) => Object.keys(options).length > 0)
    .map(({ name, options }) => [name, { options }] as const)
  const given = settings.pluginConfigs as object | undefined
  return { ...settings, pluginConfigs: { ...Object.fromEntries(configs), ...given } }
}

function permissionArgs(options: SessionOptions): string[] {
  const mode = options.permissionMode ?? 'acceptEdits'
  const servers = Object.keys(options.mcpServers ?? {}).map(name => `mcp__${name}`)
  const allowed =
    options.allowedTools ?? (mode === 'acceptEdits' ? [...USUAL_TOOLS, ...servers] : [])
  return ['--permission-mode', mode, ...allowed.flatMap(rule => ['--allowedTools', rule])]
}

/** Sets up all that a host needs, and says how to start it. */
export async function prepareLaunch(options: SessionOptions): Promise<Launch> {
  const program = options.host ?? findHost()
  if (options.project && (options.files || options.git || options.programs)) {
    throw new Error('With "project", give "files", "git" and "programs" to createProject().')
  }
  const project = options.project ?? new Project(options)
  const plugins = loadPlugins(options, project)
  const cwd = project.path(options.cwd ?? '.')
  const model = await Model.start(cwd)
  model.usage = options.usage ?? {}
  model.limits = options.limits ?? {}

  const sessionId = options.resume ?? randomUUID()
  const debugFile = join(project.root, 'logs', `${randomUUID()}.log`)
  project.write(debugFile, '')
  const { mcpServers, addDirs = [], args: extra = [] } = options
  const namesSession = extra.some(arg => /^(-c|-r|--continue|--resume|--session-id)$/.test(arg))
  const args = [
    ...permissionArgs(options),
    ...addDirs.flatMap(dir => ['--add-dir', project.path(dir)]),
    ...(mcpServers ? ['--mcp-config', JSON.stringify({ mcpServers })] : []),
    ...(options.model ? ['--model', options.model] : []),
    ...(namesSession ? [] : [options.resume ? '--resume' : '--session-id', sessionId]),
    ...(options.debug === false ? [] : ['--debug-file', debugFile]),
    ...plugins.flatMap(({ dir }) => ['--plugin-dir', dir]),
    '--settings',
    JSON.stringify(settingsOf(options, plugins)),
    ...extra,
  ]
  const env = environment(options, project, model.url)
  return { options, project, model, plugins, sessionId, debugFile, program, args, cwd, env }
}
