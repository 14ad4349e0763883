import type { ToolCallInput } from 'claude-code'

import type { Host } from '../host.js'

export type CommandCall = { command: string; dialect: 'bash' | 'zsh' | 'powershell' }

/** The host picks the Bash tool's shell once for its process. */
const bashTool: { dialect: 'bash' | 'zsh' } = { dialect: 'bash' }

const ZSH_FOLDERS = ['/bin', '/usr/bin', '/usr/local/bin', '/opt/homebrew/bin']

/** Learns which shell runs the Bash tool: one that the user names, or else zsh wherever there is one. */
export async function findShell($: Host): Promise<void> {
  const [chosen = '', usual = ''] = await Promise.all([
    $.env.get('CLAUDE_CODE_SHELL'),
    $.env.get('SHELL'),
  ])
  const exists = (path: string): Promise<boolean> => $.fs.stat(path).then(Boolean, () => false)
  const named = /bash|zsh/.test(chosen) && (await exists(chosen)) ? chosen : usual
  if (named.includes('bash')) return
  const places = [named, ...ZSH_FOLDERS.map(folder => `${folder}/zsh`)]
  const found = await Promise.all(places.filter(path => path.includes('zsh')).map(exists))
  if (found.includes(true)) bashTool.dialect = 'zsh'
}

/** The command line of a Bash, Monitor or PowerShell call. */
export function commandOf(e: ToolCallInput): CommandCall | undefined {
  const tool = String(e.tool)
  const { command } = e as { command?: unknown }
  if (typeof command !== 'string') return undefined
  if (tool === 'PowerShell') return { command, dialect: 'powershell' }
  return tool === 'Bash' || tool === 'Monitor' ? { command, dialect: bashTool.dialect } : undefined
}

/** The file of an Edit, Write or NotebookEdit call. */
export function editedPathOf(e: ToolCallInput): string | undefined {
  if (e.tool === 'NotebookEdit') return e.notebook_path
  return e.tool === 'Edit' || e.tool === 'Write' ? e.file_path : undefined
}

export function refusal(name: string, text: string): { deny: string } {
  return { deny: `${name}: ${text}` }
}

/** What a guard's `.catch` answers when `next` was not called. */
export function failure(
  name: string,
  error: { kind?: string; message?: string },
): { deny: string } {
  return refusal(
    name,
    `its check failed (${error.message ?? error.kind}), so the call was not run. Try again; if it keeps failing, the user can restart with CLAUDE_MODS_DISABLE=${name}.`,
  )
}
