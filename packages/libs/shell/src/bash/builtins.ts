import { afterOptions, parseOptions } from '../options.js'
import { resolvePath } from '../paths.js'
import { printf } from '../programs/printf.js'
import { UNKNOWN, isKnown, splitPair } from '../words.js'
import { testArguments } from './conditions.js'
import { breakPattern, separatorsOf } from './expand.js'
import { rememberFile, textOfFile } from './redirects.js'
import {
  DONE,
  OPAQUE,
  type Result,
  type Shell,
  assign,
  define,
  inSubshell,
  spend,
  valuesOf,
  verdict,
} from './shell.js'

/** One that gives no result succeeds in silence. */
type Builtin = (args: readonly string[], shell: Shell) => Result | void

const FAILED: Result = { ...DONE, ok: false }

function located(shell: Shell, folder: string): string {
  return shell.reading.globs.has(folder) ? UNKNOWN : resolvePath(shell.cwd, folder)
}

function moveTo(shell: Shell, cwd = UNKNOWN): Result {
  assign(shell, 'OLDPWD', [shell.cwd])
  shell.cwd = cwd
  return OPAQUE
}

function cd(args: readonly string[], shell: Shell): Result {
  const [folder, other] = afterOptions(args)
  if (other !== undefined) return moveTo(shell)
  if (folder === '-') return moveTo(shell, valuesOf(shell, 'OLDPWD')[0])
  moveTo(shell, folder === undefined ? valuesOf(shell, 'HOME')[0] : located(shell, folder))
  return { ...OPAQUE, output: '' }
}

function pushd([folder]: readonly string[], shell: Shell): Result {
  const { cwd } = shell
  if (folder === undefined) popd([], shell)
  else moveTo(shell, /^[+-]/.test(folder) ? UNKNOWN : located(shell, folder))
  shell.folderStack = [cwd, ...shell.folderStack]
  return OPAQUE
}

function popd(args: readonly string[], shell: Shell): Result {
  const [top, ...rest] = shell.folderStack
  shell.folderStack = rest
  return moveTo(shell, args.length > 0 ? UNKNOWN : top)
}

/** Applies options such as `-euo pipefail`, and returns the letters and what follows them. */
export function setOptions(
  args: readonly string[],
  shell: Shell,
): [letters: string, rest: readonly string[]] {
  let [at, letters] = [0, '']
  while (/^[-+]./.test(args[at] ?? '')) {
    const arg = args[at++]!
    if (arg === '--') return [`${letters}-`, args.slice(at)]
    if (/^--(?:rcfile|init-file)$/.test(arg)) at++
    if (arg.startsWith('--')) continue
    const isOn = arg.startsWith('-')
    const name = /o/i.test(arg) && args[at++]
    if (arg.includes('e') || name === 'errexit') shell.errexit = isOn
    if (arg.includes('a') || name === 'allexport') shell.allexport = isOn
    if (name === 'pipefail') shell.pipefail = isOn
    if (isOn) letters += arg.slice(1)
  }
  return [letters, args.slice(at)]
}

function forget(names: readonly string[], shell: Shell): Result {
  for (const name of names) assign(shell, name, [UNKNOWN])
  return verdict()
}

function read(args: readonly string[], shell: Shell): Result {
  const { operands, has, value } = parseOptions(args, '-a -d -n -N -p -t -u -i')
  const array = has('-A') ? operands[0] : value('-a')
  const names = array ? [array] : operands.length > 0 ? operands : ['REPLY']
  const { stdin = { text: UNKNOWN } } = shell
  const [whole, line, newline] = /^([^\n]*)(\n?)/.exec(stdin.text) as unknown as [
    string,
    string,
    string,
  ]
  if (!isKnown(line) || (line.includes('\\') && !has('-r')) || has('-d -n -N -u')) {
    stdin.text = UNKNOWN
    return forget(names, shell)
  }
  stdin.text = stdin.text.slice(whole.length)
  const separators = separatorsOf(shell)
  // Fields and the breaks between them alternate.
  const pieces = (separators.includes(' ') ? line.trim() : line).split(breakPattern(separators))
  if (array)
    assign(shell, array, line ? pieces.filter((_, at) => at % 2 === 0) : [], { isArray: true })
  else
    for (const [at, name] of names.entries())
      assign(shell, name, [
        at < names.length - 1 ? (pieces[at * 2] ?? '') : pieces.slice(at * 2).join(''),
      ])
  return newline ? DONE : FAILED
}

function mapfile(args: readonly string[], shell: Shell): Result {
  return forget([afterOptions(args, '-d -n -O -s -u -C -c')[0] ?? 'MAPFILE'], shell)
}

function leave(jump: 'exit' | 'return'): Builtin {
  return ([status = UNKNOWN], shell) => {
    shell.jump = jump
    // An unknown status is nearly always `$?`, passed on.
    return { ...DONE, ok: isKnown(status) ? status === '0' : shell.lastOk }
  }
}

/** The commands that change the shell or need to see into it. */
export const BUILTINS: Readonly<Record<string, Builtin>> = {
  ':'() {},
  true() {},
  false: () => FAILED,
  test: args => verdict(testArguments(args)),
  '[': args => verdict(testArguments(args.slice(0, -1))),
  cd,
  pushd,
  popd,
  pwd: (_, { cwd }) => ({ ...DONE, output: `${cwd}\n` }),
  read,
  mapfile,
  readarray: mapfile,
  exit: leave('exit'),
  return: leave('return'),
  break: (_, shell) => void (shell.jump = 'break'),
  continue: (_, shell) => void (shell.jump = 'continue'),
  let: (args, shell) => shell.runText(args.map(arg => `((${arg}))`).join(';'), 'bash'),
  getopts: ([, name = ''], shell) => forget([name, 'OPTARG', 'OPTIND'], shell),
  set(args, shell) {
    const [letters, rest] = setOptions(args, shell)
    if (rest.length > 0 || letters.endsWith('-')) define(shell, '@', rest)
  },
  setopt(args, shell) {
    const names = args.map(name => name.toLowerCase().replaceAll('_', ''))
    shell.errexit ||= names.includes('errexit')
    shell.pipefail ||= names.includes('pipefail')
    if (names.includes('shwordsplit')) shell.dialect = 'bash'
  },
  emulate(args, shell) {
    if (args.some(name => /^(?:ba|k)?sh$/.test(name))) shell.dialect = 'bash'
  },
  shift([count = '1'], shell) {
    const params = valuesOf(shell, '@')
    const rest = params.slice(Number(count))
    const isOpen = !isKnown(count) || (rest.length === 0 && params.at(-1) === UNKNOWN)
    define(shell, '@', isOpen ? [UNKNOWN] : rest)
  },
  alias(args, shell) {
    for (const [name, text] of args.map(splitPair)) {
      spend(shell, shell.aliases.size >> 4)
      shell.aliases = new Map(shell.aliases).set(name, text ?? shell.aliases.get(name))
    }
  },
  unset(args, shell) {
    const { has, operands } = parseOptions(args)
    if (has('-f'))
      shell.functions = new Map([...shell.functions].filter(([name]) => !operands.includes(name)))
    else for (const name of operands) define(shell, name, [])
  },
  trap(args, shell) {
    const [text, signal] = afterOptions(args)
    if (text !== '-' && signal !== undefined)
      inSubshell(shell, {}, subshell => subshell.runText(text!))
  },
  printf(args, shell) {
    const { operands, value } = parseOptions(args, '-v', true)
    const [output, name] = [printf(operands), value('-v')]
    return name === undefined ? { ...DONE, output } : assign(shell, name, [output])
  },
  cat(args, shell) {
    const { given, operands } = parseOptions(args)
    const texts = (operands.length > 0 ? operands : ['-']).map(
      word => textOfFile(shell, word) ?? UNKNOWN,
    )
    return given.length > 0 ? OPAQUE : { ...OPAQUE, output: texts.join('') }
  },
  tee(args, shell) {
    const { operands, has } = parseOptions(args)
    const output = shell.stdin?.text ?? UNKNOWN
    for (const word of operands)
      rememberFile(shell, resolvePath(shell.cwd, word), output, has('-a --append'))
    return { ...OPAQUE, output }
  },
}
