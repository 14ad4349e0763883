import { programName, resolvePath } from '../paths.js'
import type { Launch } from '../programs/launch.js'
import { OUTPUTS, TESTS } from '../programs/outputs.js'
import { SHELLS, launchesOf, worksToo } from '../programs/wrappers.js'
import type { Script } from '../types.js'
import { UNKNOWN, isIn, isKnown, rowOf, shown } from '../words.js'
import { BUILTINS, setOptions } from './builtins.js'
import { textOfFile } from './redirects.js'
import {
  DONE,
  OPAQUE,
  type Recorded,
  type Result,
  type Shell,
  define,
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

/** What a program or builtin does, as far as its words and input settle that. */
function resultOf({ program, args, stdin = UNKNOWN }: Recorded, shell: Shell): Result {
  const output = rowOf(OUTPUTS, program)?.(args, stdin)
  if (output !== undefined) return { ...(isIn(TESTS, program) ? OPAQUE : DONE), output }
  const builtin = rowOf(BUILTINS, program)
  return builtin ? (builtin(args, shell) ?? DONE) : OPAQUE
}

/** Lists an invocation, and gives what is known of its result. */
function record(path: string, args: readonly string[], program: string, shell: Shell): Result {
  const { reading, variables, cwd, wrappers, branches, isCaptured, isRepeated } = shell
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
  }
  const position = reading.invocations.push(invocation) - 1
  if (!isKnown(program))
    reading.unknowns.push({ kind: 'program', reason: `it runs a program named ${shown(path)}` })

  const { runs, ok, output } = (!reading.isRehearsal && reading.outcomes?.get(position)) || {}
  const result = runs
    ? launchScript(runs, program, shell)
    : ok === false
      ? DONE
      : resultOf(invocation, shell)
  return {
    ok: ok ?? result.ok,
    output: output ?? result.output,
    proven: [invocation, ...result.proven],
    isTest: result.isTest || isIn(TESTS, program),
  }
}

/** `bash -c text`, `bash script`, or `bash` with text on its input. Undefined if no text is known. */
function runShell(args: readonly string[], program: string, child: Shell): Result | undefined {
  const [letters, words] = setOptions(args, child)
  const [first, ...rest] = words
  if (letters.includes('n')) return undefined
  if (letters.includes('c')) {
    define(child, '0', [rest.shift() ?? program])
    return runScript({ text: first ?? '', args: rest }, child)
  }
  const isPiped = first === undefined || letters.includes('s')
  const text = textOfFile(child, isPiped ? '-' : first)
  if (isPiped) child.stdin = undefined
  return text === undefined ? undefined : runScript({ text, args: isPiped ? words : rest }, child)
}

function launchWrapped(inner: Launch, program: string, shell: Shell): Result {
  const { words = [], script, cwd, env = [] } = inner
  const launchWords = (within: Shell): Result =>
    withSetting(within, 'wrappers', [...shell.wrappers, program], () => launch(words, within))
  if (inner.isInShell) return launchWords(shell)
  return inSubshell(shell, {}, subshell => {
    if (cwd) subshell.cwd = resolvePath(shell.cwd, cwd)
    if (inner.isRepeated) subshell.isRepeated = true
    if (inner.takesInput) subshell.stdin = undefined
    for (const [name, ...values] of env) define(subshell, name, values as string[], true)
    return script ? launchScript(script, program, subshell) : launchWords(subshell)
  })
}

/** Runs a command's words as a builtin, a wrapper, a shell or a program. */
export function launch(words: readonly string[], shell: Shell): Result {
  const [path = '', ...args] = words
  const program = programName(path)
  const input = shell.stdin?.text
  const size = words.reduce((sum, word) => sum + word.length, input?.length ?? 0)
  spend(shell, shell.wrappers.length + (size >> 10))
  const listed = (): Result => record(path, args, program, shell)
  if (path === 'eval') return shell.runText(args.join(' '))
  if (isIn(SHELLS, program))
    return inChild(shell, program, child => runShell(args, program, child) ?? listed())

  const isSourced = isIn('source .', path)
  const file = isSourced ? (args[0] ?? '') : path
  const text = isSourced || path.includes('/') ? textOfFile(shell, file) : undefined
  if (text !== undefined) {
    if (isSourced) return returned(shell.runText(text), shell)
    if (isKnown(text) && /^(?!#!)|^#!.*\b(?:ba|da|z|k)?sh\b/.test(text))
      return launchScript({ text, args }, program, shell)
  }

  const launches = launchesOf(program, args, input)
  if (!launches) return listed()
  const own = worksToo(program) && listed()
  const results = launches.map(inner => launchWrapped(inner, program, shell))
  const output = results.map(result => result.output).join('')
  if (path === 'exec') shell.jump = 'exit'
  if (own) return results.length > 0 ? { output: own.output + output, proven: own.proven } : own
  if (results.length === 1) return results[0]!
  return {
    ok: results.every(({ ok }) => ok) || undefined,
    output,
    proven: results.flatMap(it => it.proven),
  }
}
