import type { ToolCallInput } from 'claude-code'

export type CommandCall = { command: string; dialect: 'bash' | 'powershell' }

/** The command line of a Bash, Monitor or PowerShell call. */
export function commandOf(e: ToolCallInput): CommandCall | undefined {
  const tool = String(e.tool)
  const { command } = e as { command?: unknown }
  if (typeof command !== 'string') return undefined
  if (tool === 'PowerShell') return { command, dialect: 'powershell' }
  return tool === 'Bash' || tool === 'Monitor' ? { command, dialect: 'bash' } : undefined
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
