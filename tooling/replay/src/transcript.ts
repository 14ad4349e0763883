import { isRecord } from '@modyard/kit'

import type { Call, Session, Turn } from './session.ts'

type Block = {
  type: string
  text?: string
  id?: string
  name?: string
  input?: Record<string, unknown>
  tool_use_id?: string
  content?: Content
  is_error?: boolean
}
type Content = string | Block[]

type Row = {
  type?: string
  uuid?: string
  cwd?: string
  gitBranch?: string
  agentId?: string
  isSidechain?: boolean
  isMeta?: boolean
  isCompactSummary?: boolean
  planContent?: string
  message?: { content?: Content }
  toolUseResult?: unknown
  attachment?: { type: string; prompt?: Content }
  data?: { type: string; agentId?: string; message?: Row }
}

/** These rows are most of a transcript, and no player needs them. */
const NOISE = /"type":"(?:(?:bash|hook|mcp)_progress|file-history-snapshot)"/
const NOISE_WITHIN = 600
/** The host's own rows in the user's name: local commands' output, and lines typed after `!`. */
const NO_PROMPT = /^<(?:local-command-|bash-|system-reminder)/
const EDITS = new Set(['Edit', 'MultiEdit', 'Write', 'NotebookEdit'])
const SHELLS = new Set(['Bash', 'Monitor', 'PowerShell'])

const blocksOf = (content: Content = []): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content

const textOf = (content?: Content): string =>
  blocksOf(content)
    .flatMap(block => block.text ?? [])
    .join('\n')

const stringOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined

const isFromPerson = (text: string): boolean =>
  !/^<(?:task-notification|teammate-message)/.test(text)

function asTyped(text: string): string {
  const name = /^(?:<command-message>.*\s*)?<command-name>([^<]*)/.exec(text)?.[1]
  return name
    ? `${name} ${/<command-args>([^]*)<\/command-args>/.exec(text)?.[1] ?? ''}`.trim()
    : text
}

function callOf({ id = '', name = '', input = {} }: Block, row: Row): Call {
  return {
    kind: 'call',
    id,
    tool: name,
    input,
    command: SHELLS.has(name) ? stringOf(input.command) : undefined,
    path: EDITS.has(name) ? stringOf(input.file_path ?? input.notebook_path) : undefined,
    cwd: row.cwd ?? '',
    branch: row.gitBranch,
    agentId: row.isSidechain ? (row.agentId ?? 'subagent') : undefined,
  }
}

/** The row, or the subagent's row that it carries. A line that is no JSON gives none. */
function rowOf(line: string): Row | undefined {
  let row: Row
  try {
    row = JSON.parse(line) as Row
  } catch {
    return undefined
  }
  if (!isRecord(row as unknown)) return undefined
  const { cwd, gitBranch, data } = row
  if (data?.type !== 'agent_progress') return row
  return { cwd, gitBranch, ...data.message, isSidechain: true, agentId: data.agentId }
}

/** Reads a transcript's text. `brokenLines` are those that hold no row, as after a kill in mid-write. */
export function readSession(file: string, text: string): Session & { brokenLines: number[] } {
  const turns: Turn[] = []
  const brokenLines: number[] = []
  const seen = new Set<string>()
  const waiting: Call[] = []
  let root = ''

  function readUser(row: Row, line: number): void {
    const results = blocksOf(row.message?.content).filter(block => block.type === 'tool_result')
    for (const { tool_use_id, content, is_error } of results) {
      const at = waiting.findIndex(call => call.id === tool_use_id)
      const record = isRecord(row.toolUseResult) ? row.toolUseResult : {}
      const [call] = at < 0 ? [] : waiting.splice(at, 1)
      if (call) call.result = { text: textOf(content), isError: is_error === true, record }
    }
    if (results.length > 0 || row.isSidechain || row.isMeta || row.isCompactSummary) return
    const said = textOf(row.message?.content)
    const last = turns.at(-1)
    if (said.startsWith('[Request interrupted')) {
      if (last) last.isInterrupted = true
    } else if (!NO_PROMPT.test(said)) {
      const begun = { line, prompt: asTyped(said), isFromPerson: isFromPerson(said) }
      turns.push({ ...begun, plan: row.planContent, isInterrupted: false, steps: [] })
    }
  }

  function readAssistant(row: Row): void {
    const steps = turns.at(-1)?.steps
    for (const block of blocksOf(row.message?.content)) {
      if (block.text && !row.isSidechain) steps?.push({ kind: 'reply', text: block.text })
      if (block.type !== 'tool_use') continue
      const call = callOf(block, row)
      waiting.push(call)
      steps?.push(call)
    }
  }

  for (const [at, line] of text.split('\n').entries()) {
    if (line.trim() === '' || NOISE.test(line.slice(0, NOISE_WITHIN))) continue
    const row = rowOf(line)
    if (!row) brokenLines.push(at + 1)
    if (!row || seen.has(row.uuid ?? '')) continue
    if (row.uuid && row.uuid !== 'REDACTED') seen.add(row.uuid)
    root ||= row.cwd ?? ''
    if (row.type === 'user') readUser(row, at + 1)
    else if (row.type === 'assistant') readAssistant(row)
    else if (row.attachment?.type === 'queued_command') {
      const said = textOf(row.attachment.prompt)
      turns.at(-1)?.steps.push({ kind: 'message', text: said, isFromPerson: isFromPerson(said) })
    }
  }
  return { file, root, turns, brokenLines }
}
