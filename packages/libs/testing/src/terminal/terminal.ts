import { setTimeout as sleep } from 'node:timers/promises'

import type { IPty } from '@lydell/node-pty'

import { type Launch, prepareLaunch, type SessionOptions } from '../host/launch.js'
import { type Activity, RunningHost } from '../host/running-host.js'
import type { Step } from '../model/steps.js'
import { contains, type Pattern } from '../wait.js'
import { skipFirstRun } from './first-run.js'
import { bytesOfKey, mouseReport, type Position } from './keys.js'
import type { Theme } from '../picture/picture.js'
import { saveRows } from './save.js'
import type { Cell, Screen } from './screen.js'
import { findHostPid, type HostStatus, readStatus } from './status.js'

export type TerminalOptions = SessionOptions & {
  columns?: number
  rows?: number
  /** The fullscreen layout, with panes and the mouse, is the default. */
  fullscreen?: boolean
  theme?: Theme
  /** A program and arguments to start the host under, such as tmux. */
  under?: string[]
}

/** Rows to keep, both ends included: a row's number, or text in it. Blank ends are dropped. */
export type Crop = { from?: number | Pattern; to?: number | Pattern }

const PROMPT_LINE = /^❯/
/** A dialog ignores keys at first, so that typing cannot answer it by accident. */
const DIALOG_DEAF_MS = 500
const QUIET_MS = 60
const LONGEST_SETTLE_MS = 600

/** An interactive Claude Code in a pseudo-terminal. */
export class Terminal extends RunningHost {
  readonly pid: number
  /** Every byte that the host has written to the terminal. */
  raw = ''

  #pty: IPty
  #screen: Screen
  #theme: Theme
  #unparsedChunks = 0
  #lastOutputAt = 0
  #hostPid: number | undefined
  #listeningDialog: number | undefined
  #listeners = new Set<(chunk: string) => void>()

  private constructor(launch: Launch, pty: IPty, screen: Screen, theme: Theme) {
    super(launch)
    this.pid = pty.pid
    this.#pty = pty
    this.#screen = screen
    this.#theme = theme
    pty.onData(chunk => {
      this.raw += chunk
      this.#lastOutputAt = Date.now()
      this.#unparsedChunks++
      screen.emulator.write(chunk, () => this.#unparsedChunks--)
      for (const listener of this.#listeners) listener(chunk)
    })
    pty.onExit(({ exitCode }) => (this.exitCode = exitCode))
    screen.emulator.onData(answer => this.write(answer))
  }

  /** Starts the host and does not wait for it, for a benchmark of the start. */
  static async spawn(options: TerminalOptions = {}): Promise<Terminal> {
    const { columns = 80, rows = 24, fullscreen = true, theme = 'dark', under = [] } = options
    // Loaded here so that headless tests do not pay for them.
    const [{ spawn }, { Screen }] = await Promise.all([
      import('@lydell/node-pty'),
      import('./screen.js'),
    ])
    const launch = await prepareLaunch({
      ...options,
      settings: { theme, spinnerTipsEnabled: false, ...options.settings },
      env: {
        TERM: 'xterm-256color',
        COLORTERM: 'truecolor',
        CLAUDE_CODE_NO_FLICKER: fullscreen ? '1' : '0',
        ...options.env,
      },
    })
    skipFirstRun(launch)
    const [program = '', ...args] = [...under, launch.program, ...launch.args]
    const pty = spawn(program, args, { cols: columns, rows, cwd: launch.cwd, env: launch.env })
    return new Terminal(launch, pty, new Screen(columns, rows), theme)
  }

  /** Starts the host and waits for its prompt. */
  static async open(options: TerminalOptions = {}): Promise<Terminal> {
    const terminal = await Terminal.spawn(options)
    try {
      terminal.#hostPid = await terminal.until(
        () => terminal.find(PROMPT_LINE) && findHostPid(terminal.launch, terminal.pid),
        'the prompt',
      )
      await terminal.settle()
      return terminal
    } catch (error) {
      await terminal.close().catch(() => {})
      throw error
    }
  }

  /** The conversation's id, for `resume`. */
  get id(): string {
    return this.requestsOf('main').at(-1)?.sessionId ?? this.launch.sessionId
  }

  /** The visible rows. */
  get lines(): string[] {
    return this.#screen.lines()
  }

  /** The visible screen. */
  get text(): string {
    return this.lines.join('\n').trimEnd()
  }

  /** The screen and all that has scrolled off it, outside the fullscreen layout. */
  get scrollback(): string {
    return this.#screen.lines(0).join('\n').trimEnd()
  }

  /** The lowest row that holds `pattern`. */
  line(pattern: Pattern): string | undefined {
    return this.lines.findLast(line => contains(line, pattern))
  }

  /** Where the lowest match starts. */
  find(pattern: Pattern): Position | undefined {
    return this.#screen.find(pattern)
  }

  /** The character and colours at a position, or at the start of the lowest match. */
  cell(target: Position | Pattern): Cell {
    const { row, column } = this.#locate(target)
    const cell = this.#screen.cells(row)[column]
    if (!cell) throw new Error(`Row ${row}, column ${column} is off the screen.`)
    return cell
  }

  cells(row: number): Cell[] {
    return this.#screen.cells(row)
  }

  /** Waits until the screen shows `pattern`, and returns the screen. */
  waitFor(pattern: Pattern): Promise<string> {
    return this.#waitForScreen(
      text => contains(text, pattern),
      `the screen to show ${String(pattern)}`,
    )
  }

  waitForAbsence(pattern: Pattern): Promise<string> {
    return this.#waitForScreen(
      text => !contains(text, pattern),
      `${String(pattern)} to leave the screen`,
    )
  }

  /** Waits for a pause in the output; an animation is waited for only briefly. */
  async settle(): Promise<void> {
    const start = Date.now()
    const isQuiet = (): boolean => Date.now() - Math.max(start, this.#lastOutputAt) >= QUIET_MS
    while (!isQuiet() && Date.now() - start < LONGEST_SETTLE_MS) await sleep(QUIET_MS / 3)
    await this.until(() => this.#isDrawn(), 'the end of a frame')
  }

  /** Sends raw bytes as input. */
  write(bytes: string): void {
    if (this.exitCode === undefined) this.#pty.write(bytes)
  }

  /** Calls `listener` with each piece of output from now on. */
  onOutput(listener: (chunk: string) => void): void {
    this.#listeners.add(listener)
  }

  /** Types text without Enter, and waits until it shows. Several lines go in as a paste. */
  async type(text: string): Promise<void> {
    await this.#waitForDialogToListen()
    const tail = text.replace(/\s/g, '').slice(-8)
    const before = this.text
    this.write(text.includes('\n') ? `\x1b[200~${text}\x1b[201~` : text)
    await this.#waitForScreen(
      now =>
        now !== before && (now.replace(/\s/g, '').includes(tail) || now.includes('[Pasted text')),
      `the screen to show the typed ${JSON.stringify(text.slice(0, 80))}`,
    )
    await this.settle()
  }

  /** Presses keys in turn: `enter`, `escape`, `tab`, `up`, `ctrl+x`, `r` and the like. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.#waitForDialogToListen()
      this.write(bytesOfKey(key))
      await this.settle()
    }
  }

  /** Waits for a label and clicks it, in the fullscreen layout. */
  async click(target: Position | Pattern): Promise<void> {
    const at = await this.#waitToPoint(target)
    this.write(mouseReport(35, at) + mouseReport(0, at) + mouseReport(0, at, true))
    await this.settle()
  }

  async hover(target: Position | Pattern): Promise<void> {
    this.write(mouseReport(35, await this.#waitToPoint(target)))
    await this.settle()
  }

  /** Turns the wheel over a label: down, or up for a negative count. */
  async scroll(target: Position | Pattern, notches: number): Promise<void> {
    const at = await this.#waitToPoint(target)
    this.write(mouseReport(notches < 0 ? 64 : 65, at).repeat(Math.abs(notches)))
    await this.settle()
  }

  /** Waits for a question or a permission dialog, and picks the numbered choice with this label. */
  async answer(label: Pattern): Promise<void> {
    const choice = (): string | undefined =>
      this.lines
        .map(line => /^[\s│❯]*(\d)\. (.*)/.exec(line))
        .findLast(match => match && contains(match[2] ?? '', label))?.[1]
    await this.until(() => this.#isDrawn() && choice(), `the choice ${String(label)}`)
    await sleep(DIALOG_DEAF_MS)
    this.#listeningDialog = this.#status()?.statusUpdatedAt
    await this.press(await this.until(choice, `the choice ${String(label)}`))
  }

  /** Goes back to before the last prompt, with that choice of `/rewind`. */
  async rewind(choice: Pattern = 'Restore conversation'): Promise<void> {
    await this.command('/rewind')
    await this.waitFor('(current)')
    await this.press('up', 'enter')
    await this.answer(choice)
  }

  async resize(columns: number, rows: number): Promise<void> {
    const written = this.raw.length
    const { emulator } = this.#screen
    if (emulator.cols === columns && emulator.rows === rows) return
    emulator.resize(columns, rows)
    this.#pty.resize(columns, rows)
    await this.until(() => this.raw.length > written, 'a redraw at the new size')
    await this.settle()
  }

  /** Types a prompt or a command and presses Enter, without waiting for what follows. */
  async send(text: string, steps: Step[] = []): Promise<void> {
    await this.type(text)
    this.model.beginTurn(steps)
    const typed = this.text
    this.write('\r')
    await this.#waitForScreen(now => now !== typed, `${JSON.stringify(text)} to be sent`)
  }

  /** Runs a slash command that takes no model turn. Wait for what it shows with `waitFor`. */
  async command(line: string): Promise<void> {
    await this.send(line)
    await this.settle()
  }

  /** Sends a prompt, has the model play `steps`, and waits for the turn's end. */
  prompt(text: string, steps: Step[] = []): Promise<Activity> {
    const turn = this.#playTurn(text, steps)
    // A test may leave a turn unfinished on purpose, and then end or kill the host.
    turn.catch(() => {})
    return turn
  }

  /** Waits until no turn is running. */
  async waitForIdle(): Promise<void> {
    // The status follows the screen, and stays `idle` through a turn that is over within a frame.
    const isIdle = (): boolean =>
      (this.#status()?.status ?? 'busy') !== 'busy' && this.#lastOutputAt >= this.model.turnEndedAt
    await this.until(async () => isIdle() && (await this.settle().then(isIdle)), 'the turn to end')
  }

  /** Saves the screen: as a picture if `path` ends in `.png`, otherwise as text. */
  async save(path: string, { from = 0, to = this.lines.length - 1 }: Crop = {}): Promise<void> {
    await this.settle()
    const [first = 0, last = 0] = [from, to].map(edge =>
      typeof edge === 'number' ? edge : this.#locate(edge).row,
    )
    await saveRows(this.#screen, path, { first, last, theme: this.#theme })
  }

  /** Saves a README's picture, only when MODYARD_PICTURES=1 asks for it. */
  async picture(path: string, crop?: Crop): Promise<void> {
    if (process.env.MODYARD_PICTURES === '1') await this.save(path, crop)
  }

  protected requestExit(): void {
    try {
      process.kill(this.#hostPid ?? this.pid, 'SIGTERM')
    } catch {
      this.#pty.kill()
    }
  }

  protected lastOutput(): string {
    return `The screen:\n${this.text}`
  }

  async #playTurn(text: string, steps: Step[]): Promise<Activity> {
    const activity = this.beginTurn([])
    const { endedTurns } = this.model
    await this.send(text, steps)
    await this.until(() => this.model.endedTurns > endedTurns, 'the last reply of the turn')
    await this.waitForIdle()
    return activity()
  }

  #status(): HostStatus | undefined {
    return readStatus(this.project, this.#hostPid)
  }

  async #waitForDialogToListen(): Promise<void> {
    const { status, statusUpdatedAt } = this.#status() ?? {}
    if (status !== 'waiting' || statusUpdatedAt === this.#listeningDialog) return
    await sleep(DIALOG_DEAF_MS)
    this.#listeningDialog = statusUpdatedAt
  }

  #isDrawn(): boolean {
    if (this.#unparsedChunks > 0) return false
    return this.exitCode !== undefined || !this.#screen.emulator.modes.synchronizedOutputMode
  }

  async #waitForScreen(check: (text: string) => boolean, what: string): Promise<string> {
    let text = ''
    await this.until(() => this.#isDrawn() && check((text = this.text)), what)
    return text
  }

  #locate(target: Position | Pattern): Position {
    if (typeof target === 'object' && 'row' in target) return target
    const position = this.find(target)
    if (!position) throw new Error(`${String(target)} is not shown. ${this.lastOutput()}`)
    return position
  }

  async #waitToPoint(target: Position | Pattern): Promise<Position> {
    if (typeof target === 'string' || target instanceof RegExp) {
      await this.until(() => this.find(target), `the screen to show ${String(target)}`)
      await this.settle()
    }
    await this.#waitForDialogToListen()
    if (this.#screen.emulator.modes.mouseTrackingMode === 'none') {
      throw new Error('The host reads the mouse only in the fullscreen layout. Use press() here.')
    }
    return this.#locate(target)
  }
}
