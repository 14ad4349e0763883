import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

import { isTooOld, OLDEST_HOST } from '@modyard/kit'

export const MARKETPLACE = 'modyard'

/** One of our plugins, as `claude plugin list` has it. */
export type Installed = {
  name: string
  id: string
  version: string
  scope: string
  enabled: boolean
  /** Set where it was installed for one project. */
  projectPath?: string
  installPath?: string
  readFromFolder?: string
  errors?: string[]
}

export async function pluginCommand(claude: string, args: string[], cwd?: string): Promise<string> {
  const running = promisify(execFile)(claude, ['plugin', ...args], {
    cwd,
    timeout: 120_000,
    maxBuffer: 2 ** 26,
  })
  running.child.stdin?.end()
  const { stdout } = await running.catch(
    (cause: { stderr?: string; stdout?: string; message: string }) => {
      const reason = (cause.stderr || cause.stdout || cause.message).trim()
      throw new Error(`"claude plugin ${args.join(' ')}" failed: ${reason}`, { cause })
    },
  )
  return stdout
}

export async function installedOurs(claude: string): Promise<Installed[]> {
  const listed = JSON.parse(await pluginCommand(claude, ['list', '--json'])) as Omit<
    Installed,
    'name'
  >[]
  const suffix = `@${MARKETPLACE}`
  return listed
    .filter(({ id }) => id.endsWith(suffix))
    .map(plugin => ({ ...plugin, name: plugin.id.slice(0, -suffix.length) }))
}

export function versionProblem(version: string): string | undefined {
  if (!isTooOld(version)) return undefined
  return `Modyard needs Claude Code ${OLDEST_HOST} or newer, and this is ${version}. Run "claude update".`
}
