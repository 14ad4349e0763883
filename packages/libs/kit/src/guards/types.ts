import type { ToolCallInput, ToolCallResult } from 'claude-code'

import type { CommandCall } from './calls.js'

export type Answer =
  | { kind: 'yes'; scope: 'once' | 'session' | 'project' }
  | { kind: 'no' }
  /** The words reach Claude, whatever becomes of the call. */
  | { kind: 'typed'; text: string }
  /** There is no one to ask, or no one answered in two minutes. */
  | { kind: 'unattended' }

export type Question = {
  /** Short, with what is at stake: `Push 2 commits to main?` */
  text: string
  /** What Claude is told when no one can say yes: what is wrong, and a way to go on. */
  fix: string
  /** Offers "this session" and "always", which then answer each question that covers the same. */
  covers?: string
  /** With `covers`, leaves out "always". */
  isForSessionOnly?: boolean
  /** The label of a plain yes, in place of `Yes, once`. */
  yes?: string
  /** May overrule what an answer means: `true` lets the call run, and text refuses it. */
  onAnswer?: (answer: Answer) => true | string | undefined | Promise<true | string | undefined>
}

/**
 * `undefined` lets the call run, and text refuses it: what is wrong, and what to do next. `around`
 * runs only once every guard has let the call through, so it is the place to count or to pay.
 */
export type Verdict =
  | string
  | undefined
  | {
      ask?: Question | undefined
      around?: ((run: () => Promise<ToolCallResult>) => Promise<ToolCallResult>) | undefined
    }

export type GuardedCall = {
  input: ToolCallInput
  /** The folder that the call runs in, which for a subagent may be a worktree. */
  cwd: () => Promise<string>
}

export type Judge<Call> = (call: Call & GuardedCall) => Verdict | Promise<Verdict>

/** A judge that throws or hangs denies the call. Each kind is declared in `modyard.guards`. */
export type Guards = {
  /** Bash, Monitor and PowerShell. */
  guardCommands: (judge: Judge<CommandCall>) => void
  /** Edit, Write and NotebookEdit. */
  guardEdits: (judge: Judge<{ path: string }>) => void
  /** The tools of MCP servers. */
  guardMcp: (judge: Judge<unknown>) => void
}
