import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export const IS_WINDOWS: boolean = process.platform === 'win32'

/** Git for Windows has `sh` and the POSIX tools, and keeps them off PATH. */
function gitTools(): string {
  const core = execFileSync('git', ['--exec-path'], { encoding: 'utf8' }).trim()
  return join(core, '../../../usr/bin')
}

/** Where programs are looked for. */
export const PATH: string = [...(IS_WINDOWS ? [gitTools()] : []), process.env.PATH].join(delimiter)

export function findProgram(name: string): string | undefined {
  return PATH.split(delimiter)
    .flatMap(dir => [join(dir, name), join(dir, `${name}.exe`)])
    .find(file => existsSync(file))
}

export function hasProgram(name: string): boolean {
  return findProgram(name) !== undefined
}

export function pathOfProgram(name: string): string {
  const file = findProgram(name)
  if (!file) throw new Error(`${name} is not on PATH.`)
  return file
}

/** The start of a command that edits files in place: `sed -i`, or for BSD's sed, `sed -i ''`. */
export function sedInPlace(): string {
  return spawnSync(pathOfProgram('sed'), ['--version']).status === 0 ? 'sed -i' : "sed -i ''"
}

export function shellQuoted(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`
}

/** Appends the count of its arguments, then each one, to a log beside `body`, and runs `body`. */
export function stubScript(body: string): string {
  const quoted = shellQuoted(body)
  return `#!/bin/sh\nprintf '%s\\0' "$#" "$@" >> ${quoted}.calls\nexec ${quoted} "$@"\n`
}

/** Windows reads no `#!` line, so outside Git Bash this `NAME.cmd` runs the stub beside it. */
export function stubLauncher(): string {
  return `@"${pathOfProgram('sh')}" "%~dpn0" %*\r\n`
}

export function recordedCalls(body: string): string[][] {
  if (!existsSync(`${body}.calls`)) return []
  const fields = readFileSync(`${body}.calls`, 'utf8').split('\0').slice(0, -1)
  const calls: string[][] = []
  for (let at = 0; at < fields.length; at += Number(fields[at]) + 1) {
    calls.push(fields.slice(at + 1, at + 1 + Number(fields[at])))
  }
  return calls
}
