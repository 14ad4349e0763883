import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

import {
  type Block,
  blocksOf,
  type ModelRequest,
  newMessages,
  parseRequest,
  textOf,
} from './request.js'
import { type RequestMatch, Script } from './script.js'
import { type Limits, replyOf, type Step, type ToolCall, type Usage } from './steps.js'
import { sendError, sendJson, sendReply } from './wire.js'

export type ToolResult = {
  id: string
  tool: string
  input: Record<string, unknown>
  text: string
  isError: boolean
  /** All the news in the request that carried this result, a mod's added context included. */
  news: string
  /** Set when a subagent made the call. */
  agentId?: string
}

type Call = Pick<ToolResult, 'tool' | 'input' | 'agentId'>

/** The Messages API on loopback, playing a script. */
export class Model {
  /** Every request so far, in order. */
  readonly requests: ModelRequest[] = []
  /** Addresses off this machine that the host or its programs asked for. Each was refused. */
  readonly outbound: string[] = []
  /** What scripted functions threw. */
  readonly errors: unknown[] = []
  /** The usage of replies that state none. */
  usage: Usage = {}
  /** The rate limits of replies that state none. */
  limits: Limits = {}
  /** How many replies have ended a turn of the main conversation, and when the last one did. */
  endedTurns = 0
  turnEndedAt = 0

  #script = new Script()
  #calls = new Map<string, Call>()
  #results = new Map<string, ToolResult>()
  /** Where a step's relative path starts. */
  cwd: string
  #server = createServer((incoming, response) => {
    this.#serve(incoming, response).catch((error: unknown) => {
      if (incoming.complete) this.errors.push(error)
      sendError(response, 400, `The script threw: ${String(error)}`)
    })
  })

  private constructor(cwd: string) {
    this.cwd = cwd
    // The host's proxy settings point here too, which keeps it off the network.
    this.#server.on('connect', ({ url = '' }, socket) => {
      this.outbound.push(url)
      socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n')
    })
    // Closing an idle connection would race with the host's next request on it.
    this.#server.keepAliveTimeout = 0
  }

  static async start(cwd: string): Promise<Model> {
    const model = new Model(cwd)
    await once(model.#server.listen(0, '127.0.0.1').unref(), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Every tool result so far, subagents' too, in the order of the calls. */
  get results(): ToolResult[] {
    return this.resultsSince(0)
  }

  get callCount(): number {
    return this.#calls.size
  }

  resultsSince(callCount: number): ToolResult[] {
    return [...this.#calls.keys()].slice(callCount).flatMap(id => this.#results.get(id) ?? [])
  }

  /** Answers the next requests that match, one step each. */
  next(match: RequestMatch, ...steps: Step[]): this {
    this.#script.queue(match, steps)
    return this
  }

  /** Answers every matching request that has no step left. The newest rule wins. */
  always(match: RequestMatch, step: Step): this {
    this.#script.stand(match, step)
    return this
  }

  beginTurn(steps: Step[]): void {
    this.#script.beginTurn(steps)
  }

  /** Takes the tool results among `blocks`. Those that a request carried, with its news, stand. */
  noteResults(blocks: Block[], news = ''): void {
    for (const { tool_use_id: id = '', content, is_error: isError = false } of blocks) {
      const call = this.#calls.get(id)
      if (!call || this.#results.get(id)?.news) continue
      this.#results.set(id, { id, ...call, text: textOf(content), isError, news })
    }
  }

  close(): void {
    this.#server.close().closeAllConnections()
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = incoming.url ?? ''
    const bytes = await buffer(incoming)
    const [path] = url.split('?')
    if (path === '/v1/messages/count_tokens') {
      return sendJson(response, 200, { input_tokens: Math.ceil(bytes.length / 4) })
    }
    if (path !== '/v1/messages') {
      if (!url.startsWith('/')) this.outbound.push(url)
      return sendError(response, 404, 'Only the Messages API is scripted')
    }

    const request = parseRequest(incoming.headers, bytes)
    this.requests.push(request)
    if (request.kind === 'main' || request.kind === 'subagent') {
      const blocks = newMessages(request.body).flatMap(message => blocksOf(message.content))
      this.noteResults(blocks, request.news)
    }

    const step = await replyOf(this.#script.next(request), request)
    const reply = { ...step, usage: step.usage ?? this.usage, limits: step.limits ?? this.limits }
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false })
    const calls = (reply.calls ?? []).map(call => this.#toolUse(call, request))
    const text = reply.text ?? (calls.length > 0 ? '' : 'OK.')
    // The host shows nothing of a reply that it has stopped waiting for.
    const repliedAt = response.destroyed ? this.turnEndedAt : Date.now()
    sendReply(response, request.body, reply, text ? [{ type: 'text', text }, ...calls] : calls)
    if (request.kind === 'main' && calls.length === 0) {
      this.endedTurns++
      this.turnEndedAt = repliedAt
    }
  }

  #toolUse(call: ToolCall, { agentId }: ModelRequest): Block {
    const id = `toolu_${randomUUID().replaceAll('-', '')}`
    const input = { ...call.input }
    for (const field of ['file_path', 'notebook_path']) {
      const path = input[field]
      if (typeof path === 'string' && !/^([/\\~]|[a-z]:)/i.test(path)) {
        input[field] = resolve(this.cwd, path)
      }
    }
    if (call.subagent) this.#script.expectAgent(String(input.prompt), call.subagent)
    this.#calls.set(id, { tool: call.tool, input, agentId })
    return { type: 'tool_use', id, name: call.tool, input }
  }
}
