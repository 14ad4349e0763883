import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { createInterface } from 'node:readline'

import { type Launch, prepareLaunch, type SessionOptions } from './host/launch.js'
import { type Activity, RunningHost } from './host/running-host.js'
import { blocksOf, type Message } from './model/request.js'
import type { Step } from './model/steps.js'
import { IS_WINDOWS } from './programs.js'

/** One line of the host's stream-json output. */
export type HostEvent = { type: string; subtype?: string; [field: string]: unknown }

export type Turn = Activity & {
  /** The model's last words, a command's reply, or why the prompt was stopped. */
  text: string
  isError: boolean
  /** The session's cost so far, by the host's own ledger. */
  costUsd: number
  toasts: string[]
  logs: string[]
  events: HostEvent[]
}

const STREAM_JSON = [
  '-p',
  '--input-format',
  'stream-json',
  '--output-format',
  'stream-json',
  '--verbose',
]

function textsOf(events: HostEvent[], subtype: string): string[] {
  return events.flatMap(event =>
    event.subtype === subtype ? [typeof event.text === 'string' ? event.text : ''] : [],
  )
}

/** A headless Claude Code, as under `claude -p` or the SDK. */
export class Session extends RunningHost {
  readonly pid: number
  /** All that the host has printed. */
  readonly events: HostEvent[] = []
  /** The conversation's id, for `resume`. `/clear` changes it. */
  id: string
  /** The names of the slash commands on offer when the session started. */
  commands: string[] = []
  stderr = ''

  #child: ChildProcessWithoutNullStreams
  #openTurns = 0

  private constructor(launch: Launch) {
    super(launch)
    const { program, args, cwd, env } = launch
    this.#child = spawn(program, [...STREAM_JSON, ...args], { cwd, env, detached: !IS_WINDOWS })
    this.pid = this.#child.pid ?? Number.NaN
    this.id = launch.sessionId
    // Writing to a host that has ended is reported by whatever waits for its answer.
    this.#child.stdin.on('error', () => {})
    this.#child.stderr.on('data', (chunk: Buffer) => (this.stderr += chunk.toString()))
    this.#child.on('error', error => (this.stderr += error.message))
    this.#child.on('close', code => (this.exitCode = code ?? -1))
    createInterface(this.#child.stdout).on('line', line => this.#receive(line))
  }

  /** Starts the host without waiting for it; prompts queue until it is ready. */
  static async spawn(options: SessionOptions = {}): Promise<Session> {
    return new Session(await prepareLaunch(options))
  }

  /** Starts the host and waits until its plugins are loaded. */
  static async start(options: SessionOptions = {}): Promise<Session> {
    const session = await Session.spawn(options)
    try {
      const { commands } = await session.control({ subtype: 'initialize' })
      session.commands = (commands as { name: string }[]).map(command => command.name)
      return session
    } catch (error) {
      await session.close().catch(() => {})
      throw error
    }
  }

  get toasts(): string[] {
    return textsOf(this.events, 'ui_toast')
  }

  /** What mods wrote with `$.ui.log`. */
  get logs(): string[] {
    return textsOf(this.events, 'ui_log')
  }

  /** Each text given to `$.ui.status`; empty where it was cleared. */
  get statuses(): string[] {
    return textsOf(this.events, 'ui_status')
  }

  /** Sends a prompt or a slash command, has the model play `steps`, and waits for the turn's end. */
  prompt(text: string, steps: Step[] = []): Promise<Turn> {
    const turn = this.#playTurn(text, steps)
    // A test may leave a turn unfinished on purpose, and then end or kill the host.
    turn.catch(() => {})
    return turn
  }

  /** Runs a slash command, and returns its reply less the plugin's name that the host puts first. */
  async command(line: string, steps: Step[] = []): Promise<string> {
    const { text, events } = await this.prompt(line, steps)
    const name = line.slice(1).split(/\s/)[0] ?? ''
    if (!events.some(event => event.local_command) && !this.commands.includes(name)) {
      throw new Error([`/${name} is no command in this session.`, ...this.faults].join('\n'))
    }
    const speaker = this.plugins.find(plugin => text.startsWith(`${plugin.name}: `))
    return speaker ? text.slice(speaker.name.length + 2) : text
  }

  clear(): Promise<Turn> {
    return this.prompt('/clear')
  }

  compact(summary?: string): Promise<Turn> {
    if (summary) this.model.next('compaction', `<summary>${summary}</summary>`)
    return this.prompt('/compact')
  }

  /** Stops the running turn, as Esc does. */
  async interrupt(): Promise<void> {
    await this.control({ subtype: 'interrupt' })
  }

  /** Sends one of the SDK's control requests, and returns the host's answer. */
  async control(request: {
    subtype: string
    [field: string]: unknown
  }): Promise<Record<string, unknown>> {
    type Answer = { request_id: string; error?: string; response?: Record<string, unknown> }
    const id = randomUUID()
    const from = this.events.length
    this.#send({ type: 'control_request', request_id: id, request })
    const answers = (): (Answer | undefined)[] =>
      this.events.slice(from).map(event => event.response as Answer | undefined)
    const { error, response = {} } = await this.until(
      () => answers().find(answer => answer?.request_id === id),
      `the answer to "${request.subtype}"`,
    )
    if (error) throw new Error(`Claude Code refused "${request.subtype}": ${error}`)
    return response
  }

  protected requestExit(): void {
    if (this.#openTurns > 0)
      this.#send({ type: 'control_request', request_id: 'exit', request: { subtype: 'interrupt' } })
    this.#child.stdin.end()
  }

  protected lastOutput(): string {
    const recent = this.events.slice(-4).map(event => JSON.stringify(event).slice(0, 400))
    return [...recent, this.stderr].join('\n')
  }

  async #playTurn(text: string, steps: Step[]): Promise<Turn> {
    const uuid = randomUUID()
    const from = this.events.length
    const activity = this.beginTurn(steps)
    this.#send({
      type: 'user',
      uuid,
      message: { role: 'user', content: text },
      origin: { kind: 'human' },
    })
    this.#openTurns++
    const isOurResult = (event: HostEvent): boolean =>
      event.type === 'result' &&
      Boolean((event.user_message_uuids as string[] | undefined)?.includes(uuid))
    const result = await this.until(
      () => this.events.slice(from).find(isOurResult),
      `the end of the turn ${JSON.stringify(text.slice(0, 80))}`,
    ).finally(() => this.#openTurns--)
    const events = this.events.slice(from)
    return {
      ...activity(),
      text: typeof result.result === 'string' ? result.result : '',
      isError: result.is_error === true,
      costUsd: Number(result.total_cost_usd),
      toasts: textsOf(events, 'ui_toast'),
      logs: textsOf(events, 'ui_log'),
      events,
    }
  }

  #send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`)
  }

  #receive(line: string): void {
    if (!line.startsWith('{')) {
      this.stderr += `${line}\n`
      return
    }
    const event = JSON.parse(line) as HostEvent
    this.events.push(event)
    if (event.type === 'result') this.id = String(event.session_id)
    // The result of an interrupted call reaches no request.
    if (event.type === 'user') this.model.noteResults(blocksOf((event.message as Message).content))
  }
}
