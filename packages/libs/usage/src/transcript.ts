import { type Host, unlessMissing } from '@modyard/kit'
import { modelKey, type Ttl, TTL_MS } from '@modyard/prices'

export type LastReply = {
  /** Absent for an id that may be another name for the session's model, such as an ARN. */
  model?: string
  cache: { ttl: Ttl; expiresAt?: number }
  isFast?: true
}

type Row = {
  type?: string
  isSidechain?: boolean
  timestamp?: string
  promptCacheRequested?: string
  requestedModel?: string
  message?: {
    model?: string
    usage?: {
      speed?: string
      input_tokens?: number
      cache_read_input_tokens?: number
      cache_creation_input_tokens?: number
      cache_creation?: { ephemeral_5m_input_tokens?: number; ephemeral_1h_input_tokens?: number }
    }
  }
}

/** The reply is nearly always in the first; the last is the most that the host reads at once. */
const TAIL_BYTES = [64 * 1024, 4 * 1024 * 1024]

function rowOf(line: string): Row {
  try {
    return line.includes('"assistant"') ? (JSON.parse(line) as Row) : {}
  } catch {
    // A tail starts in mid-line, and a killed session can end in one.
    return {}
  }
}

function replyOf(row: Row): LastReply | undefined {
  // A gateway may answer under another name than was asked for.
  const model = row.requestedModel ?? row.message?.model ?? ''
  const usage = row.message?.usage ?? {}
  const cached = (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0)
  const at = Date.parse(row.timestamp ?? '')
  // The host's own notes, such as an API error, are assistant rows that count no tokens.
  const isAnswer = row.type === 'assistant' && cached + (usage.input_tokens ?? 0) > 0
  if (!isAnswer || row.isSidechain || Number.isNaN(at)) return undefined

  const written = usage.cache_creation
  const isForAnHour =
    Boolean(written?.ephemeral_1h_input_tokens) ||
    (!written?.ephemeral_5m_input_tokens && row.promptCacheRequested === '1h')
  const ttl = isForAnHour ? '1h' : '5m'
  return {
    model: modelKey(model) && model,
    ...(usage.speed === 'fast' && { isFast: true }),
    cache: { ttl, expiresAt: cached > 0 ? at + TTL_MS[ttl] : undefined },
  }
}

/** The main conversation's last reply in the tail of a transcript. */
export function lastReplyOf(tail: string): LastReply | undefined {
  for (const line of tail.split('\n').reverse()) {
    const reply = replyOf(rowOf(line))
    if (reply) return reply
  }
  return undefined
}

async function lastReplyIn($: Host, path: string, size: number): Promise<LastReply | undefined> {
  for (const length of TAIL_BYTES) {
    const offset = Math.max(0, size - length)
    const reply = lastReplyOf(await $.fs.read(path, { offset, length }))
    if (reply || offset === 0) return reply
  }
  return undefined
}

/**
 * Only the transcript tells a reply's speed, and the cache of a resumed session. It is read again
 * only when it has grown.
 */
export function transcriptReader($: Host): () => Promise<LastReply | undefined> {
  let last: { path: string; size: number; reply: LastReply | undefined } | undefined
  return async () => {
    const { transcriptPath: path } = await $.session.info()
    // Not every session keeps a transcript on this machine.
    const size = path ? (await unlessMissing($.fs.stat(path)))?.size : undefined
    if (size === undefined) return undefined
    if (last?.path !== path || last.size !== size) {
      last = { path, size, reply: await lastReplyIn($, path, size) }
    }
    return last.reply
  }
}
