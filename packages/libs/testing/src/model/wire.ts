import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'

import type { Block, RequestBody } from './request.js'
import type { Limits, Reply, Usage } from './steps.js'

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}

function wireUsage(usage: Usage): Record<string, unknown> {
  const { input = 10, output = 5, cacheRead = 0, cacheWrite = 0, cacheWrite1h = 0 } = usage
  return {
    ...(usage.isFast && { speed: 'fast' }),
    input_tokens: input,
    output_tokens: output,
    cache_read_input_tokens: cacheRead,
    cache_creation_input_tokens: cacheWrite + cacheWrite1h,
    cache_creation: {
      ephemeral_5m_input_tokens: cacheWrite,
      ephemeral_1h_input_tokens: cacheWrite1h,
    },
  }
}

function limitHeaders({ fiveHour, sevenDay }: Limits): Record<string, string> {
  const prefix = 'anthropic-ratelimit-unified'
  const headers: Record<string, string> = {}
  for (const [name, window] of Object.entries({ '5h': fiveHour, '7d': sevenDay })) {
    if (!window) continue
    headers[`${prefix}-status`] = 'allowed'
    headers[`${prefix}-${name}-utilization`] = String(window.percent / 100)
    headers[`${prefix}-${name}-reset`] = String(
      Math.round(Date.now() / 1000 + window.resetsInSeconds),
    )
  }
  return headers
}

function blockEvents(block: Block, index: number): Block[] {
  const [start, delta] =
    block.type === 'text'
      ? [{ text: '' }, { type: 'text_delta', text: block.text }]
      : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...start } },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ]
}

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value))
}

export function sendError(response: ServerResponse, status: number, message: string): void {
  if (!response.hasHeader('x-should-retry')) response.setHeader('x-should-retry', 'false')
  const error = { type: ERROR_TYPES[status] ?? 'api_error', message }
  sendJson(response, status, { type: 'error', error })
}

/** Answers as the Messages API does, streamed or plain as the request asked. */
export function sendReply(
  response: ServerResponse,
  request: RequestBody,
  reply: Reply,
  content: Block[],
): void {
  const headers = { ...limitHeaders(reply.limits ?? {}), ...reply.headers }
  response.setHeaders(new Map(Object.entries(headers)))
  response.setHeader('request-id', `req_${randomUUID()}`)
  if (reply.error) return sendError(response, reply.error.status, reply.error.message)

  const usage = wireUsage(reply.usage ?? {})
  const stop = { stop_reason: reply.calls?.length ? 'tool_use' : 'end_turn', stop_sequence: null }
  const id = `msg_${randomUUID()}`
  const message = { id, type: 'message', role: 'assistant', model: request.model, usage }
  if (!request.stream) return sendJson(response, 200, { ...message, ...stop, content })

  const events = [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
    ...content.flatMap(blockEvents),
    { type: 'message_delta', delta: stop, usage },
    { type: 'message_stop' },
  ]
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .end(events.map(event => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
}
