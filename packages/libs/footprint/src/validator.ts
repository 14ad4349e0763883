import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export type Matcher =
  | { is: string | number | boolean | null }
  | { regex: string; flags: string }
  | { anyOf: Matcher[] }
  | { has: Record<string, Matcher> }
  | null

export type ReportedHook = { pattern: string; matcher: Matcher; isGate: boolean; hasCatch: boolean }

type StateName = { plugin: string; key: string }

export type ReportedModule = {
  hooks: ReportedHook[]
  breaksPromptCache: boolean
  uses: {
    calls: string[]
    env: { reads: string[]; writes: string[] }
    state: { reads: StateName[]; writes: StateName[] }
    hosts: { named: string[]; unread: string[] }
    registers?: { command: string[]; tool: string[]; agent: string[] }
  }
}

export type Finding = { path: string; message: string }

export type ReportedFile = {
  file: string
  errors: Finding[]
  warnings: Finding[]
  modules?: ReportedModule[] | null
}

export type ReportedSettingsHook = { event: string; type: string; args?: string[] } & Partial<
  Record<'matcher' | 'command' | 'url' | 'prompt' | 'server' | 'tool', string>
>

type NamedCommand = { name: string; command: string }

/** The part of `claude plugin validate --json` that this package reads. */
export type Report = {
  success: boolean
  manifest: ReportedFile | null
  contents: ReportedFile[]
  provides?: {
    modules?: { path: string }[]
    hooks: ReportedSettingsHook[]
    mcpServers: { name: string; type?: string; target?: string; args?: string[] }[]
    lspServers?: (NamedCommand & { args?: string[] })[]
    monitors?: NamedCommand[]
    bin?: string[]
    skills?: string[]
    commands?: string[]
    agents?: string[]
  } | null
  runs?: {
    skillHooks?: { name: string; hook: ReportedSettingsHook }[]
    inlineShell?: NamedCommand[]
    mcpHeadersHelpers?: NamedCommand[]
    subagentStatusLine?: { command: string }[]
  } | null
}

export type ValidateOptions = {
  /** The Claude Code program. */
  claude: string
  /** Count warnings as failures. */
  isStrict?: boolean
}

/** Runs the host's validator, which runs none of the plugin's code, in a scratch home. */
export async function validate(folder: string, options: ValidateOptions): Promise<Report> {
  const home = await mkdtemp(join(tmpdir(), 'modyard-validate-'))
  const flags = options.isStrict ? ['--json', '--strict'] : ['--json']
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  }
  try {
    const json = await new Promise<string>((done, fail) => {
      execFile(
        options.claude,
        ['plugin', 'validate', ...flags, resolve(folder)],
        { cwd: home, env, maxBuffer: 2 ** 26, timeout: 120_000 },
        // Exit 1 is a finding, and comes with a report.
        (error, stdout) => (stdout ? done(stdout) : fail(error)),
      )
    })
    return JSON.parse(json) as Report
  } finally {
    await rm(home, { recursive: true, force: true })
  }
}

export function filesOf(report: Report): ReportedFile[] {
  return report.manifest ? [report.manifest, ...report.contents] : report.contents
}

/** Each error and warning as one line. */
export function findingsOf(report: Report): string[] {
  return filesOf(report).flatMap(({ file, errors, warnings }) =>
    [...errors, ...warnings].map(({ path, message }) => `${file}: ${path}: ${message}`),
  )
}
