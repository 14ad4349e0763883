import { execFile, execFileSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'

import {
  IS_WINDOWS,
  PATH,
  pathOfProgram,
  recordedCalls,
  stubLauncher,
  stubScript,
} from './programs.js'

/** Contents by path. A path is relative to the project, or starts with `~/` for the home. */
export type Files = Record<string, string | Uint8Array>

export type ProjectOptions = {
  files?: Files
  /** Makes the project a git repository on `main`, with `files` in its first commit. */
  git?: boolean
  /** Stub programs put first on PATH: a `sh` script, or one with its own `#!` line, by name. */
  programs?: Record<string, string>
}

const GIT_CONFIG = `[user]
name = Test
email = test@example.com
[init]
defaultBranch = main
[maintenance]
auto = false
`

/** Windows programs do not start without these. */
const SYSTEM_VARIABLES = ['SystemRoot', 'ComSpec', 'PATHEXT']

const unremoved = new Set<Project>()
process.once('exit', () => unremoved.forEach(project => project.remove()))

/** A scratch home with a project folder in it, which any number of sessions can share. */
export class Project {
  /** Holds all the rest, and has room for a test's other folders. */
  readonly root: string = realpathSync.native(mkdtempSync(join(tmpdir(), 'mod-')))
  readonly home: string = join(this.root, 'home')
  readonly dir: string = join(this.home, 'project')
  /** The whole environment of the host, and of `exec`. */
  readonly env: Record<string, string> = {
    ...Object.fromEntries(
      SYSTEM_VARIABLES.flatMap(name => (process.env[name] ? [[name, process.env[name]]] : [])),
    ),
    PATH: [join(this.root, 'bin'), PATH].join(delimiter),
    HOME: this.home,
    USERPROFILE: this.home,
    TMPDIR: join(this.root, 'tmp'),
    ...(IS_WINDOWS && { TEMP: join(this.root, 'tmp'), TMP: join(this.root, 'tmp') }),
    // Without this, the host's Bash tool is zsh wherever that is installed.
    SHELL: pathOfProgram(process.env.MODYARD_SHELL || 'bash'),
    LANG: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
  }

  constructor({ files = {}, git = false, programs = {} }: ProjectOptions = {}) {
    unremoved.add(this)
    for (const dir of [this.dir, join(this.root, 'tmp'), join(this.root, 'bin')]) {
      mkdirSync(dir, { recursive: true })
    }
    this.write({ '~/.gitconfig': GIT_CONFIG, ...files })
    if (git) {
      this.git('init', '--quiet', '--template=')
      for (const dir of ['hooks', 'info']) mkdirSync(this.path(`.git/${dir}`))
      this.commit('Start')
    }
    for (const [name, script] of Object.entries(programs)) this.stub(name, script)
  }

  path(path: string): string {
    return path.startsWith('~/') ? join(this.home, path.slice(2)) : resolve(this.dir, path)
  }

  write(files: Files): void
  write(path: string, content: string | Uint8Array): void
  write(target: Files | string, content: string | Uint8Array = ''): void {
    const files = typeof target === 'string' ? { [target]: content } : target
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true })
      writeFileSync(this.path(path), bytes)
    }
  }

  read(path: string): string {
    return readFileSync(this.path(path), 'utf8')
  }

  exists(path: string): boolean {
    return existsSync(this.path(path))
  }

  /** Runs a program in the project, and returns its output less the final line end. Throws if it fails. */
  exec(program: string, ...args: string[]): string {
    const options = { cwd: this.dir, env: this.env, maxBuffer: 2 ** 28 }
    return execFileSync(program, args, { ...options, encoding: 'utf8', stdio: 'pipe' }).trimEnd()
  }

  /** As `exec`, but leaves this process free, which a program that talks to one of its servers needs. */
  async run(program: string, ...args: string[]): Promise<string> {
    const options = { cwd: this.dir, env: this.env, maxBuffer: 2 ** 28 }
    const running = promisify(execFile)(program, args, options)
    running.child.stdin?.end()
    return (await running).stdout.trimEnd()
  }

  git(...args: string[]): string {
    return this.exec('git', ...args)
  }

  /** Commits everything. */
  commit(message = 'Change'): void {
    this.git('add', '--all')
    this.git('commit', '--quiet', '--allow-empty', '--message', message)
  }

  /** Puts a stub program on PATH, or replaces one. */
  stub(name: string, script = ''): void {
    const file = join(this.root, 'bin', name)
    const body = join(this.root, 'stubs', name)
    mkdirSync(dirname(body), { recursive: true })
    writeFileSync(body, script.startsWith('#!') ? script : `#!/bin/sh\n${script}\n`, {
      mode: 0o755,
    })
    writeFileSync(file, stubScript(body), { mode: 0o755 })
    if (IS_WINDOWS) writeFileSync(`${file}.cmd`, stubLauncher())
  }

  /** The arguments of each run of a stub program. */
  calls(name: string): string[][] {
    return recordedCalls(join(this.root, 'stubs', name))
  }

  /** Moves a closed session's transcript `ms` into the past, to resume it as after a break. */
  backdate(sessionId: string, ms: number): void {
    const saved = this.path('~/.claude/projects')
    const files = readdirSync(saved).map(folder => join(saved, folder, `${sessionId}.jsonl`))
    const file = files.find(path => existsSync(path))
    if (!file) throw new Error(`This project has no saved session ${sessionId}.`)
    const earlier = (time: string): string => new Date(Date.parse(time) - ms).toISOString()
    this.write(file, this.read(file).replace(/(?<="timestamp":")[^"]+/g, earlier))
  }

  remove(): void {
    unremoved.delete(this)
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 })
  }
}
