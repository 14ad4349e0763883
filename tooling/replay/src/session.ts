/** A conversation, as the turns that a player walks through. */
export type Session = {
  file: string
  /** The folder in which it began. */
  root: string
  turns: Turn[]
}

export type Turn = {
  /** The transcript's line that holds the prompt. */
  line: number
  /** A slash command is given as it was typed. */
  prompt: string
  isFromPerson: boolean
  /** The approved plan, where the host began the conversation to carry it out. */
  plan: string | undefined
  /** Whether the user cut the turn short. */
  isInterrupted: boolean
  steps: Step[]
}

export type Step = Reply | Call | Message

/** What Claude says in the main conversation. */
export type Reply = { kind: 'reply'; text: string }

/** A prompt or notification that arrives while the turn runs. */
export type Message = { kind: 'message'; text: string; isFromPerson: boolean }

export type Call = {
  kind: 'call'
  /** Not always unique: some publishers mask ids. */
  id: string
  tool: string
  input: Record<string, unknown>
  /** The command line of a Bash, Monitor or PowerShell call. */
  command: string | undefined
  /** The file of an Edit, MultiEdit, Write or NotebookEdit call. */
  path: string | undefined
  cwd: string
  branch: string | undefined
  /** Set for a subagent's call. */
  agentId: string | undefined
  /** Missing where the transcript ends first. */
  result?: Result
}

export type Result = {
  /** What the model read. */
  text: string
  isError: boolean
  /** The tool's own record, such as `stdout`, `originalFile`, `answers` or `plan`. Empty for most subagents. */
  record: Record<string, unknown>
}
