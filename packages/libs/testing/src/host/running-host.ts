import { readFileSync } from 'node:fs'

import { cacheBreaks } from '../model/cache.js'
import type { Model, ToolResult } from '../model/model.js'
import type { ModelRequest } from '../model/request.js'
import { fits, type RequestMatch } from '../model/script.js'
import type { Step, ToolCall } from '../model/steps.js'
import { IS_WINDOWS } from '../programs.js'
import type { Project } from '../project.js'
import { contains, type Truthy, until } from '../wait.js'
import { faultsIn } from './faults.js'
import type { Launch } from './launch.js'
import type { Plugin } from './plugins.js'

export type Activity = {
  /** The requests of this turn, of every kind. */
  requests: ModelRequest[]
  /** The results of this turn's tool calls, subagents' too, in the order of the calls. */
  results: ToolResult[]
}

const EXIT_GRACE_MS = 15_000

const running = new Set<RunningHost>()
process.prependOnceListener('exit', () => running.forEach(host => host.signal('SIGKILL')))

/** What a headless session and a terminal have in common. */
export abstract class RunningHost {
  readonly project: Project
  readonly model: Model
  /** The plugins as loaded; `dir` is the copy that the host reads. */
  readonly plugins: Plugin[]
  /** `performance.now()` when the host was started; a request's `at` is on the same clock. */
  readonly startedAt: number = performance.now()
  /** Set once the host has ended. */
  exitCode: number | undefined
  abstract readonly pid: number

  protected readonly launch: Launch
  #closed: Promise<void> | undefined
  #finalLog: string | undefined

  constructor(launch: Launch) {
    this.launch = launch
    this.project = launch.project
    this.model = launch.model
    this.plugins = launch.plugins
    running.add(this)
  }

  abstract prompt(text: string, steps?: Step[]): Promise<Activity>
  /** Asks the host to end as a user would. */
  protected abstract requestExit(): void
  /** What the host last showed, for a failure's message. */
  protected abstract lastOutput(): string

  get requests(): ModelRequest[] {
    return this.model.requests
  }

  get debugLog(): string {
    return this.#finalLog ?? readFileSync(this.launch.debugFile, 'utf8')
  }

  /** Hooks that were skipped or crashed, and modules that did not load. Complete after `close()`. */
  get faults(): string[] {
    return faultsIn(this.debugLog)
  }

  requestsOf(match: RequestMatch): ModelRequest[] {
    return this.requests.filter(request => fits(request, match))
  }

  /** Has the model make one call in a turn of its own, and returns what came of it. */
  async call(call: ToolCall, prompt = 'Go on.'): Promise<ToolResult> {
    const [result] = (await this.prompt(prompt, [call])).results
    if (!result) throw new Error(`The call of ${call.tool} got no result.\n${this.lastOutput()}`)
    return result
  }

  /** Resolves to the first truthy value of `check`; fails at once if the host ends first. */
  until<T>(check: () => T | Promise<T>, what: string = check.toString()): Promise<Truthy<T>> {
    const explain = (): string =>
      [`still waiting for ${what}`, ...this.faults, this.lastOutput()].join('\n')
    const checkWhileRunning = async (): Promise<T> => {
      const hadEnded = this.exitCode !== undefined
      const value = await check()
      if (value || !hadEnded) return value
      throw new Error(`Claude Code ended with ${this.exitCode}, ${explain()}`)
    }
    return until(checkWhileRunning, explain, this.launch.options.timeoutMs)
  }

  /** The first request that matches, sent already or still to come. */
  waitForRequest(match: RequestMatch): Promise<ModelRequest> {
    const what = `a request like ${typeof match === 'object' ? JSON.stringify(match) : String(match)}`
    return this.until(() => this.requests.find(request => fits(request, match)), what)
  }

  /** Throws if any request changed bytes that its conversation had already sent. */
  assertCacheSafe(): void {
    const breaks = cacheBreaks(this.requests)
    if (breaks.length > 0) throw new Error(`The prompt cache was broken.\n${breaks.join('\n')}`)
  }

  /** Signals the host and the programs in its process group. */
  signal(name: NodeJS.Signals): void {
    if (this.exitCode !== undefined) return
    try {
      process.kill(IS_WINDOWS ? this.pid : -this.pid, name)
    } catch {
      // It has just ended by itself.
    }
  }

  /** Ends the host with no chance to tidy up, as `kill -9` does. */
  async kill(): Promise<void> {
    this.signal('SIGKILL')
    await this.#ended()
  }

  /** Ends the host in good order. Throws if a hook faulted or the script threw. */
  close(): Promise<void> {
    // A second call only waits: the faults have been reported.
    if (this.#closed) return this.#closed.catch(() => {})
    return (this.#closed = this.#close())
  }

  /** Returns a function that gives all that has happened since this call. */
  protected beginTurn(steps: Step[]): () => Activity {
    const { callCount } = this.model
    const requestCount = this.requests.length
    this.model.beginTurn(steps)
    return () => ({
      requests: this.requests.slice(requestCount),
      results: this.model.resultsSince(callCount),
    })
  }

  #ended(timeoutMs?: number): Promise<unknown> {
    return until(
      () => this.exitCode !== undefined,
      () => 'Claude Code still runs',
      timeoutMs,
    )
  }

  async #close(): Promise<void> {
    if (this.exitCode === undefined) this.requestExit()
    await this.#ended(EXIT_GRACE_MS).catch(() => this.kill())
    running.delete(this)
    this.model.close()
    this.#finalLog = this.debugLog
    const { project, allowFaults = [] } = this.launch.options
    if (!project) this.project.remove()

    if (this.model.errors.length > 0) throw this.model.errors[0]
    if (allowFaults === true) return
    const faults = this.faults.filter(fault => !allowFaults.some(one => contains(fault, one)))
    if (faults.length > 0) throw new Error(`A mod faulted in Claude Code:\n${faults.join('\n')}`)
  }
}
