import type { On, ToolCallInput } from 'claude-code'
import { type CommandCall, commandOf, editedPathOf, failure, refusal } from '../guards/calls.js'
export type OldVerdict = string | undefined
type Verdict = OldVerdict
/** Judges every command line before it runs, and denies it when `judge` throws or hangs. */
export function guardCommands(
  on: On,
  name: string,
  judge: (call: CommandCall, e: ToolCallInput) => Verdict | Promise<Verdict>,
): void {
  on(
    'tool.call',
    // The declarations list PowerShell only where the host has it.
    { tool: ['Bash', 'Monitor', 'PowerShell' as 'Bash'] },
    async (_, e, next) => {
      const call = commandOf(e)
      const verdict = call && (await judge(call, e))
      return verdict === undefined ? next(e) : refusal(name, verdict)
    },
  ).catch((_, e, next) => (next.called ? next(e) : failure(name, next.error)))
}

/** Judges every Edit, Write and NotebookEdit, and denies it when `judge` throws or hangs. */
export function guardEdits(
  on: On,
  name: string,
  judge: (path: string, e: ToolCallInput) => Verdict | Promise<Verdict>,
): void {
  on('tool.call', { tool: ['Edit', 'Write', 'NotebookEdit'] }, async (_, e, next) => {
    const verdict = await judge(editedPathOf(e) ?? '', e)
    return verdict === undefined ? next(e) : refusal(name, verdict)
  }).catch((_, e, next) => (next.called ? next(e) : failure(name, next.error)))
}
