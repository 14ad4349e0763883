import type { Function as FunctionNode, ParsedScript, SyntaxNode } from 'unbash'

import { LIMITS, PastLimit, withinSize } from '../limits.js'
import type { Branch, Dialect, Invocation, Outcome, Redirect, Unknown } from '../types.js'
import { UNKNOWN } from '../words.js'

export type Recorded = { -readonly [Key in keyof Invocation]: Invocation[Key] }

export interface Result {
  /** Undefined where only running it would tell. */
  readonly ok?: boolean | undefined
  readonly output: string
  /** The invocations that ran and succeeded if this did. */
  readonly proven: readonly Recorded[]
  /** It asks a question, so failing is as usual as succeeding. */
  readonly isTest?: boolean | undefined
}

export const DONE: Result = { ok: true, output: '', proven: [] }
export const OPAQUE: Result = { output: UNKNOWN, proven: [] }

/** The result of a test, such as `[`, that prints nothing. */
export function verdict(ok?: boolean): Result {
  return { ...DONE, ok, isTest: true }
}

/** The later result, with the output of both. */
export function after(earlier: Result, later: Result): Result {
  return earlier.output ? { ...later, output: withinSize(earlier.output + later.output) } : later
}

/** What all the shells of one line share. */
export interface Reading {
  readonly invocations: Recorded[]
  readonly redirects: Redirect[]
  readonly unknowns: Unknown[]
  readonly globs: Map<string, string>
  /** The text of the files that the line has written so far. */
  readonly files: Map<string, string>
  readonly outcomes: ReadonlyMap<number, Outcome> | undefined
  readonly scripts: Map<string, ParsedScript>
  readonly guarded: readonly string[]
  steps: number
  /** Where the count stands for followed files. */
  fileSteps: number
  depth: number
  forks: number
  /** Set during a trial pass over a loop, whose findings are thrown away. */
  isRehearsal?: boolean
}

export interface Variable {
  /** An array's elements; one for a plain variable, none once it is unset. */
  readonly values: readonly string[]
  readonly isExported?: boolean | undefined
  /** The glob that a loop variable runs over. */
  readonly glob?: string | undefined
  /** zsh indexes an array by element, and any other value by character. */
  readonly isArray?: boolean | undefined
}

export interface Shell {
  readonly reading: Reading
  /** The ways back into the walk, for substitutions and nested shells. */
  readonly run: (node: SyntaxNode, shell: Shell) => Result
  runText(text: string, dialect?: Dialect): Result
  /** Positional parameters are the variable `@`. */
  variables: Map<string, Variable>
  functions: ReadonlyMap<string, FunctionNode>
  aliases: ReadonlyMap<string, string | undefined>
  /** The values that `local` hid in the running function. */
  hidden?: Map<string, Variable | undefined> | undefined
  dialect: Dialect
  cwd: string
  folderStack: readonly string[]
  /** Shared with subshells, because what one reads is gone for the next. */
  stdin?: { text: string } | undefined
  wrappers: readonly string[]
  branches: readonly Branch[]
  isCaptured: boolean
  isRepeated: boolean
  isGuessed?: boolean | undefined
  /** The followed file whose text is running. */
  file?: string | undefined
  /** In a condition, where `set -e` does not apply. */
  isTested?: boolean
  errexit?: boolean | undefined
  pipefail?: boolean | undefined
  allexport?: boolean
  lastOk?: boolean | undefined
  /** The last command substitution, whose status is that of a command without a name. */
  substituted?: Result
  jump?: 'exit' | 'return' | 'break' | 'continue' | undefined
  /** The invocations whose failure ends this shell with a failure. */
  fatal: Recorded[]
}

export function spend({ reading }: Shell, steps = 1): void {
  if ((reading.steps += steps) > LIMITS.steps) throw new PastLimit('steps')
}

export function doubt({ reading, file }: Shell, kind: Unknown['kind'], reason: string): void {
  reading.unknowns.push({ kind, reason, file })
}

/** A shell whose changes, `exit` and failures stay there. */
export function copyOf(shell: Shell, changes?: Partial<Shell>): Shell {
  spend(shell, shell.variables.size >> 4)
  return { ...shell, variables: new Map(shell.variables), fatal: [], ...changes }
}

export function inSubshell(
  shell: Shell,
  changes: Partial<Shell>,
  body: (subshell: Shell) => Result,
): Result {
  const subshell = copyOf(shell, changes)
  subshell.hidden = undefined
  const result = body(subshell)
  // Under `set -e` both lists hold the last command, which would double at each level.
  return subshell.fatal.length > 0
    ? { ...result, proven: [...new Set(subshell.fatal.concat(result.proven))] }
    : result
}

export function runApart(node: SyntaxNode, shell: Shell, changes: Partial<Shell> = {}): Result {
  return inSubshell(shell, changes, subshell => shell.run(node, subshell))
}

/** Runs `body` with one setting changed, and puts it back. */
export function withSetting<Key extends keyof Shell>(
  shell: Shell,
  key: Key,
  value: Shell[Key],
  body: () => Result,
): Result {
  const before = shell[key]
  shell[key] = value
  const result = body()
  shell[key] = before
  return result
}

/** Runs a condition, to which `set -e` does not apply. */
export function runTested(node: SyntaxNode, shell: Shell): Result {
  const result = withSetting(shell, 'isTested', true, () => shell.run(node, shell))
  shell.lastOk = result.ok
  return result
}

/** The end of a function or a sourced file, where `return` leads. */
export function returned(result: Result, shell: Shell): Result {
  if (shell.jump === 'return') shell.jump = undefined
  return result
}

export function valuesOf(shell: Shell, name: string): readonly string[] {
  if (name === 'PWD') return [shell.cwd]
  return shell.variables.get(name)?.values ?? [UNKNOWN]
}

export function assign(
  shell: Shell,
  name: string,
  values: readonly string[],
  more?: Pick<Variable, 'glob' | 'isArray'>,
): void {
  const isExported = shell.variables.get(name)?.isExported || shell.allexport
  shell.variables.set(name, { values, isExported, ...more })
}

/** Sets a variable whatever it was before, exported or not. */
export function define(
  shell: Shell,
  name: string,
  values: readonly string[],
  isExported?: boolean,
): void {
  shell.variables.set(name, { values, isExported })
}
