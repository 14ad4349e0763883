import { parseOptions } from '../options.js'
import { withSlashes } from '../paths.js'
import { type Row, tableOf } from '../table.js'
import { UNKNOWN, isIn, rowOf, splitPair } from '../words.js'
import { INTERPRETER, inlineLaunches } from './inline-code.js'
import type { Launch } from './launch.js'
import { quoted } from './printf.js'
import { findLaunches, gitLaunches, parallelLaunches, xargsLaunches } from './repeaters.js'

export const SHELLS = 'sh bash dash zsh ksh ash mksh'

/** What is known of a program that runs the command in its arguments. */
type Field =
  /** Options that take a value, beside those of `chdir`, `script` and `unset`. */
  | 'valued'
  /** It wraps only under one of these subcommands. */
  | 'under'
  /** How many operands come before the command. */
  | 'skip'
  /** Options whose value is the command's folder. */
  | 'chdir'
  /** Options whose value is shell text. */
  | 'script'
  /** Options whose value is a variable to unset. */
  | 'unset'
  /** Options with which the command is not run. */
  | 'inert'
  /** Options with which the command runs in folders that the line does not name. */
  | 'roams'
  /** `NAME=value` may come before the command. */
  | 'assigns'
  /** It joins its operands and gives them to a shell. */
  | 'joins'
  /** The command is a package, maybe with `@version`. */
  | 'isPackage'
  | 'isInShell'

const wrapperOf = tableOf<Field>(`
  nohup setsid unbuffer chronic busybox winpty
  builtin noglob | isInShell
  command | isInShell | inert -v -V
  exec | valued -a
  env | unset -u --unset | chdir -C --chdir | script -S --split-string | assigns
  sudo | valued -u --user -g --group -h --host -p --prompt -C -R -T -U -r -t
    | chdir -D --chdir | inert -l --list -e --edit -v -V | assigns
  doas | valued -u -C
  su | valued -s --shell -g | script -c --command | skip Infinity
  runuser | valued -u --user -g | script -c --command
  timeout gtimeout | valued -s --signal -k --kill-after | skip 1
  time | valued -f --format | inert -o --output
  nice | valued -n --adjustment
  ionice | valued -c --class -n --classdata | inert -p
  chrt taskset | skip 1 | inert -p
  stdbuf | valued -i -o -e --input --output --error
  flock | valued -w --wait --timeout -E | script -c --command | skip 1
  script | script -c --command | skip 1
  watch | valued -n --interval | joins
  strace | valued -e -o -p -s -u -E -P
  caffeinate | valued -t -w
  xvfb-run | valued -n -s -f -e --server-args --server-num
  cross-env | assigns
  dotenv | valued -e -f -c -v
  npx pnpx bunx | valued -p --package -w --workspace --prefix | script -c --call | isPackage
  uvx | valued --from --with -p --python | isPackage
  corepack | isPackage
  npm | under exec x | valued -p --package -w --workspace --prefix | script -c --call | isPackage
  pnpm | under exec dlx | valued --filter -F --package | chdir -C --dir
    | roams --filter -F -r --recursive | isPackage
  yarn | under exec dlx | valued -p --package | chdir --cwd | isPackage
  bun | under x | isPackage
  uv | under run | valued --with -p --python --project --extra --group --package --env-file
    | chdir --directory
  poetry | under run | chdir -C --directory
  pipx | under run | valued --spec
  pipenv pdm | under run
  conda | under run | valued -n --name -p --prefix | chdir --cwd
  op | under run | valued --env-file
  doppler | under run | valued -p --project -c --config | script --command
  bundle rbenv pyenv asdf | under exec
  direnv aws-vault | under exec | skip 1
`)

function unwrap(wrapper: Row<Field>, args: readonly string[]): Launch | undefined {
  const { valued, under, skip, chdir = '', script = '', unset = '', inert, roams = '' } = wrapper
  const allValued = [valued, chdir, script, unset].join(' ')
  // Options may come before the subcommand, after it, and after the skipped operands.
  const stages = [parseOptions(args, allValued, skip !== 'Infinity')]
  let words = stages[0]!.operands
  if (under && !isIn(under, words[0] ?? '')) return undefined
  for (const count of [under && 1, Number(skip)]) {
    if (!count) continue
    stages.push(parseOptions(words.slice(count), allValued, true))
    words = stages.at(-1)!.operands
  }
  const has = (names: string): boolean => stages.some(stage => stage.has(names))
  const values = (names: string): string[] => stages.flatMap(stage => stage.values(names))
  if (has(`${inert} --help --version`)) return undefined

  const env = values(unset).map((name): [string, string?] => [name])
  let at = words[0] === '-' ? 1 : 0
  while (wrapper.assigns && /^[\w.]+=/.test(words[at] ?? '')) env.push(splitPair(words[at++]!))
  words = words.slice(at)
  const cwd = has(roams) ? UNKNOWN : values(chdir).at(-1)
  const text = values(script).at(-1)
  if (text !== undefined)
    return { script: { text: [text, ...words.map(quoted)].join(' ') }, env, cwd }
  if (words.length === 0) return undefined
  if (wrapper.joins) return { script: { text: words.join(' ') }, isRepeated: true }
  if (wrapper.isPackage) words = words.with(0, words[0]!.replace(/(?<=.)@[^/]*$/, ''))
  return { words, env, cwd, isInShell: Boolean(wrapper.isInShell) }
}

type Launcher = (args: readonly string[], input?: string) => Launch[] | undefined

const powerShellLaunches: Launcher = (args, input = '') => {
  const at = args.findIndex(arg => /^-c(?:om(?:m(?:a(?:nd?)?)?)?)?$/i.test(arg))
  if (at < 0 && !args[0]?.includes(' ')) return undefined
  const text = args.slice(at + 1).join(' ')
  return [{ script: { text: text === '-' ? input : text, dialect: 'powershell' } }]
}

const cmdLaunches: Launcher = args => {
  const at = args.findIndex(arg => /^\/\/?[ck]$/i.test(arg))
  const text = withSlashes(args.slice(at + 1).join(' '))
    .replace(/%\w+%/g, UNKNOWN)
    .replace(/\bcd \/d /gi, 'cd ')
    .replace(/(?<![&>])&(?!&)/g, ';')
  return at < 0 ? undefined : [{ script: { text } }]
}

/** Programs whose way of starting commands fits no row. */
const LAUNCHERS: Readonly<Record<string, Launcher>> = {
  xargs: xargsLaunches,
  parallel: parallelLaunches,
  find: findLaunches,
  git: gitLaunches,
  pwsh: powerShellLaunches,
  powershell: powerShellLaunches,
  cmd: cmdLaunches,
}

/** The commands that this program starts, if it is one that starts others. */
export function launchesOf(
  program: string,
  args: readonly string[],
  input?: string,
): Launch[] | undefined {
  if (INTERPRETER.test(program)) return inlineLaunches(args, input)
  const wrapper = wrapperOf(program)
  const inner = wrapper && unwrap(wrapper, args)
  return inner ? [inner] : rowOf(LAUNCHERS, program)?.(args, input)
}

/** Whether a program that starts others does work of its own, and so is listed beside them. */
export function worksToo(program: string): boolean {
  return isIn('find git', program) || INTERPRETER.test(program)
}
