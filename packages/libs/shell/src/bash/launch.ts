import { unknownFor } from '../limits.js'
import { programName, resolvePath } from '../paths.js'
import { guessedLaunches } from '../programs/guesses.js'
import type { Launch } from '../programs/launch.js'
import { OUTPUTS, TESTS } from '../programs/outputs.js'
import { SHELLS, dialectOfScript, launchesOf, worksToo } from '../programs/wrappers.js'
import type { Dialect, Script } from '../types.js'
import { UNKNOWN, isKnown, rowOf, shown } from '../words.js'
import { BUILTINS, setOptions } from './builtins.js'
import { textOfFile } from './redirects.js'
import {
  DONE,
  OPAQUE,
  type Recorded,
  type Result,
  type Shell,
  define,
  doubt,
  inSubshell,
  returned,
  spend,
  withSetting,
} from './shell.js'

/** Runs `body` in a new shell process, which inherits only what is exported. */
function inChild(shell: Shell, program: string, body: (child: Shell) => Result): Result {
  const fresh: Partial<Shell> = {
    variables: new Map(
      [...shell.variables].filter(([name, it]) => it.isExported || name === 'HOME'),
    ),
    wrappers: [...shell.wrappers, program],
    folderStack: [],
    errexit: false,
    pipefail: false,
    allexport: false,
    isTested: false,
  }
  return inSubshell(shell, fresh, body)
}

function runScript({ text, args = [], cwd, dialect = 'bash' }: Script, child: Shell): Result {
  define(child, '@', args)
  child.cwd = cwd ?? child.cwd
  return child.runText(text, dialect)
}

function launchScript(script: Script, program: string, shell: Shell): Result {
  return inChild(shell, program, child => runScript(script, child))
}

/**
 * Lists what a file on disk runs. Files have their own count of steps, and may return with any
 * status, so that nothing in one can hide the rest of the line.
 */
function followFile(script: Script, { program }: Recorded, shell: Shell): Result {
  const { reading, file } = shell
  const { steps, depth, isRehearsal = false } = reading
  const isSourced = ['source', '.'].includes(program)
  function body(within: Shell): Result {
    within.file = script.file
    define(within, 'BASH_SOURCE', [script.file!])
    if (isSourced) return within.runText(script.text)
    define(within, '0', [script.file!])
    return runScript(script, within)
  }
  const own = { ...shell, fatal: [] }
  let proven: Result['proven'] = []
  if (!file) reading.steps = reading.fileSteps
  try {
    ;({ proven } = isSourced ? body(own) : inChild(shell, program, body))
    Object.assign(shell, { cwd: own.cwd, functions: own.functions, variables: own.variables })
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    reading.unknowns.push({ ...unknownFor(error), file: script.file })
  }
  if (file) define(shell, 'BASH_SOURCE', [file])
  Object.assign(reading, { depth, isRehearsal }, !file && { steps, fileSteps: reading.steps })
  return { ...OPAQUE, proven }
}

/** What a program or builtin does, as far as its words and input settle that. */
function resultOf({ program, args, stdin = UNKNOWN }: Recorded, shell: Shell): Result {
  const isZshEcho = program === 'echo' && shell.dialect === 'zsh'
  const output = rowOf(OUTPUTS, program)?.(isZshEcho ? ['-e', ...args] : args, stdin)
  if (output !== undefined) return { ...(TESTS.includes(program) ? OPAQUE : DONE), output }
  const builtin = rowOf(BUILTINS, program)
  return builtin ? (builtin(args, shell) ?? DONE) : OPAQUE
}

/** Lists an invocation, and gives what is known of its result. */
function record(path: string, args: readonly string[], program: string, shell: Shell): Result {
  const { reading, variables, cwd, wrappers, branches, isCaptured, isRepeated, file } = shell
  spend(shell, variables.size >> 3)
  const env: Record<string, string> = {}
  for (const [
    name,
    {
      isExported,
      values: [value],
    },
  ] of variables)
    if (isExported && value !== undefined) env[name] = value
  const invocation: Recorded = {
    program,
    path,
    args,
    cwd,
    env,
    stdin: shell.stdin?.text,
    wrappers,
    branches,
    isCaptured,
    isRepeated,
    isStatusHidden: true,
    isGuessed: shell.isGuessed ?? false,
    file,
  }
  const position = reading.invocations.push(invocation) - 1
  if (!isKnown(program)) doubt(shell, 'program', `it runs a program named ${shown(path)}`)

  const { runs, ok, output } = (!reading.isRehearsal && reading.outcomes?.get(position)) || {}
  const result = runs
    ? runs.file
      ? followFile(runs, invocation, shell)
      : launchScript(runs, program, shell)
    : ok === false
      ? DONE
      : resultOf(invocation, shell)
  return {
    ok: ok ?? result.ok,
    output: output ?? result.output,
    proven: [invocation, ...result.proven],
    isTest: result.isTest || TESTS.includes(program),
  }
}

function dialectNamed(program: string): Dialect {
  return program === 'zsh' ? 'zsh' : 'bash'
}

/** `bash -c text`, `bash script`, or `bash` with text on its input. Undefined if no text is known. */
function runShell(args: readonly string[], program: string, child: Shell): Result | undefined {
  const [letters, words] = setOptions(args, child)
  const [first, ...rest] = words
  const dialect = dialectNamed(program)
  if (letters.includes('n')) return undefined
  if (letters.includes('c')) {
    define(child, '0', [rest.shift() ?? program])
    return runScript({ text: first ?? '', args: rest, dialect }, child)
  }
  const isPiped = first === undefined || letters.includes('s')
  const text = textOfFile(child, isPiped ? '-' : first)
  if (isPiped) child.stdin = undefined
  return text === undefined
    ? undefined
    : runScript({ text, args: isPiped ? words : rest, dialect }, child)
}

function launchWrapped(inner: Launch, program: string, shell: Shell): Result {
  const { words = [], script, cwd, env = [] } = inner
  const launchWords = (within: Shell): Result =>
    withSetting(within, 'wrappers', [...shell.wrappers, program], () => launch(words, within))
  if (inner.isInShell && !inner.isRepeated) return launchWords(shell)
  return inSubshell(shell, {}, subshell => {
    if (cwd) subshell.cwd = resolvePath(shell.cwd, cwd)
    if (inner.isRepeated) subshell.isRepeated = true
    if (inner.isGuessed) subshell.isGuessed = true
    if (inner.takesInput) subshell.stdin = undefined
    for (const [name, ...values] of env) define(subshell, name, values as string[], true)
    return script ? launchScript(script, program, subshell) : launchWords(subshell)
  })
}

/** Runs a command's words as a builtin, a wrapper, a shell or a program. */
export function launch(words: readonly string[], shell: Shell): Result {
  const [typed = '', ...args] = words
  // zsh can look a program up by `=name`.
  const path = shell.dialect === 'zsh' ? typed.replace(/^=(?=\w)/, '') : typed
  const program = programName(path)
  const input = shell.stdin?.text
  const size = words.reduce((sum, word) => sum + word.length, input?.length ?? 0)
  spend(shell, shell.wrappers.length + (size >> 10))
  const listed = (): Result => record(path, args, program, shell)
  if (path === 'eval') return shell.runText(args.join(' '))
  if (SHELLS.includes(program))
    return inChild(shell, program, child => runShell(args, program, child) ?? listed())

  const isSourced = ['source', '.'].includes(path)
  const file = isSourced ? (args[0] ?? '') : path
  const text = isSourced || path.includes('/') ? textOfFile(shell, file) : undefined
  if (text !== undefined) {
    if (isSourced) return returned(shell.runText(text), shell)
    const dialect = isKnown(text) && dialectOfScript(text)
    if (dialect) return launchScript({ text, args, dialect }, program, shell)
  }

  const launches = launchesOf(program, args, input)
  if (!launches?.length) {
    const result = launches && !worksToo(program) ? DONE : listed()
    // A caller that knows what the program runs needs no guess.
    const isFollowed = shell.reading.invocations.at(-1) !== result.proven[0]
    for (const inner of isFollowed ? [] : guessedLaunches(program, args, shell.reading.guarded))
      launchWrapped(inner, program, shell)
    return result
  }
  const own = worksToo(program) && listed()
  const results = launches.map(inner => launchWrapped(inner, program, shell))
  const output = results.map(result => result.output).join('')
  if (path === 'exec') shell.jump = 'exit'
  if (own) return { output: own.output + output, proven: own.proven }
  if (results.length === 1) return results[0]!
  return {
    ok: results.every(({ ok }) => ok) || undefined,
    output,
    proven: results.flatMap(it => it.proven),
  }
}
