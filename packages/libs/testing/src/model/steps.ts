import type { ModelRequest } from './request.js'

export type ToolCall = {
  tool: string
  input: Record<string, unknown>
  /** What the model does as the subagent that this call starts. */
  subagent?: Step[]
}

/** Token counts of one reply. `cacheWrite` is written for five minutes, `cacheWrite1h` for an hour. */
export type Usage = {
  /** The reply says that it was served in fast mode. */
  isFast?: boolean
  input?: number
  output?: number
  cacheRead?: number
  cacheWrite?: number
  cacheWrite1h?: number
}

export type LimitWindow = { percent: number; resetsInSeconds: number }
export type Limits = { fiveHour?: LimitWindow; sevenDay?: LimitWindow }

export type Reply = {
  text?: string
  calls?: ToolCall[]
  usage?: Usage
  /** A subscription's rate-limit windows, sent as response headers. */
  limits?: Limits
  headers?: Record<string, string>
  delayMs?: number
  error?: { status: number; message: string }
}

/** One reply of the model: text, a tool call, parallel calls, or a function that decides. */
export type Step =
  | string
  | ToolCall
  | ToolCall[]
  | Reply
  | ((request: ModelRequest) => Step | Promise<Step>)

export async function replyOf(step: Step, request: ModelRequest): Promise<Reply> {
  if (typeof step === 'function') return replyOf(await step(request), request)
  if (typeof step === 'string') return { text: step }
  if (Array.isArray(step)) return { calls: step }
  return 'tool' in step ? { calls: [step] } : step
}

/** A call of any tool. A relative `file_path` or `notebook_path` is read from the session's folder. */
export function tool(name: string, input: Record<string, unknown> = {}): ToolCall {
  return { tool: name, input }
}

export function bash(command: string, input: Record<string, unknown> = {}): ToolCall {
  return tool('Bash', { command, ...input })
}

export function read(path: string): ToolCall {
  return tool('Read', { file_path: path })
}

export function write(path: string, content: string): ToolCall {
  return tool('Write', { file_path: path, content })
}

export function edit(path: string, before: string, after: string): ToolCall {
  return tool('Edit', { file_path: path, old_string: before, new_string: after })
}

export type AgentOptions = { type?: string; model?: string; background?: boolean }

/** Starts a subagent that plays `steps`. Subagents that run at once need different prompts. */
export function agent(prompt: string, steps: Step[] = [], options: AgentOptions = {}): ToolCall {
  const input = {
    description: prompt.slice(0, 40),
    prompt,
    subagent_type: options.type ?? 'general-purpose',
    run_in_background: options.background ?? false,
    ...(options.model && { model: options.model }),
  }
  return { tool: 'Agent', input, subagent: steps }
}

/** An error from the API. The host is told not to try again. */
export function apiError(status = 400, message = 'Scripted failure'): Reply {
  return { error: { status, message } }
}

export type HeldStep = (() => Promise<Step>) & {
  /** Resolves once the host is waiting for this reply. */
  reached: Promise<void>
  release: () => void
}

/** A reply that waits for `release()`, so that a test can look at the host in mid-turn. */
export function hold(step: Step = 'OK.'): HeldStep {
  let arrive!: () => void
  let release!: () => void
  const reached = new Promise<void>(resolve => (arrive = resolve))
  const released = new Promise<void>(resolve => (release = resolve))
  async function held(): Promise<Step> {
    arrive()
    await released
    return step
  }
  return Object.assign(held, { reached, release })
}
