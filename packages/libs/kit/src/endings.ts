import type { ToolCallResult } from 'claude-code'

export type CommandEnding = { status: 'zero' | 'nonzero' | 'stopped'; output: string }

type ShellRecord = {
  stdout?: string
  stderr?: string
  interrupted?: boolean
  backgroundTaskId?: string
  /** Monitor's. */
  taskId?: string
  /** Set when the host took a nonzero status for no error, as it does for grep's 1. */
  returnCodeInterpretation?: string
}

/** How a Bash, Monitor or PowerShell call ended: `background` if it has not, and `undefined` if it never ran. */
export function endingOf(result: ToolCallResult): CommandEnding | 'background' | undefined {
  if (result.deny !== undefined || result.isError) {
    const output = result.deny ?? result.text ?? ''
    if (/^(?:<tool_use_error>)?Exit code \d/.test(output)) return { status: 'nonzero', output }
    return /interrupted|timed out/i.test(output) ? { status: 'stopped', output } : undefined
  }
  const record = (result.result ?? {}) as ShellRecord
  if (record.backgroundTaskId ?? record.taskId) return 'background'
  const output = `${record.stdout ?? ''}\n${record.stderr ?? ''}`
  if (record.interrupted) return { status: 'stopped', output }
  return { status: record.returnCodeInterpretation ? 'nonzero' : 'zero', output }
}

/** The background calls whose end a task notification reports. It carries none of their output. */
export function endingsIn(notification: string): (readonly [callId: string, CommandEnding])[] {
  return notification.split('<task-notification>').flatMap(text => {
    const callId = /<tool-use-id>([^<]+)</.exec(text)?.[1]
    const state = /<status>(\w+)</.exec(text)?.[1]
    if (!callId || !state) return []
    const status = state === 'completed' ? 'zero' : state === 'failed' ? 'nonzero' : 'stopped'
    return [[callId, { status, output: '' }] as const]
  })
}
