import { afterOptions, parseOptions } from '../options.js'
import { withSlashes } from '../paths.js'
import type { Dialect } from '../types.js'
import { UNKNOWN, rowOf, rowsByName, splitPair } from '../words.js'
import { INTERPRETER, inlineLaunches } from './inline-code.js'
import type { Launch } from './launch.js'
import { quoted } from './printf.js'
import { findLaunches, gitLaunches, parallelLaunches, xargsLaunches } from './repeaters.js'

export const SHELLS = ['sh', 'bash', 'dash', 'zsh', 'ksh', 'ash', 'mksh']

/** The shell that a script's first line names, or undefined for another language. */
export function dialectOfScript(text: string): Dialect | undefined {
  const [isShell, kind] = /^(?!#!)|^#!.*\b(ba|da|z|k|)sh\b/.exec(text) ?? []
  return isShell === undefined ? undefined : kind === 'z' ? 'zsh' : 'bash'
}

/** What is known of a program that runs the command in its arguments. Options are listed as for `parseOptions`. */
interface Wrapper {
  /** Options that take a value, beside those of `chdir`, `script` and `unset`. */
  readonly valued?: string
  /** It wraps only under one of these subcommands. */
  readonly under?: readonly string[]
  /** How many operands come before the command. */
  readonly skip?: number
  /** The command is all that follows the first of these words. */
  readonly after?: readonly string[]
  /** Options whose value is the command's folder. */
  readonly chdir?: string
  /** Options whose value is shell text. */
  readonly script?: string
  /** Options whose value is a variable to unset. */
  readonly unset?: string
  /** Options with which the command is not run. */
  readonly inert?: string
  /** Options with which the command runs in folders that the line does not name. */
  readonly roams?: string
  /** `NAME=value` may come before the command. */
  readonly assigns?: true
  /** It joins its operands and gives them to a shell. */
  readonly joins?: true
  readonly repeats?: true
  /** The command is a package, maybe with `@version`. */
  readonly isPackage?: true
  readonly isInShell?: true
}

const NPX: Wrapper = {
  valued: '-p --package -w --workspace --prefix',
  script: '-c --call',
  isPackage: true,
}

const WRAPPERS = rowsByName<Wrapper>({
  'nohup setsid unbuffer chronic busybox winpty fakeroot eatmydata torsocks': {},
  'builtin noglob nocorrect -': { isInShell: true },
  command: { isInShell: true, inert: '-v -V' },
  repeat: { skip: 1, repeats: true, isInShell: true },
  exec: { valued: '-a' },
  env: { unset: '-u --unset', chdir: '-C --chdir', script: '-S --split-string', assigns: true },
  sudo: {
    valued: '-u --user -g --group -h --host -p --prompt -C -R -T -U -r -t',
    chdir: '-D --chdir',
    inert: '-l --list -e --edit -v -V',
    assigns: true,
  },
  doas: { valued: '-u -C' },
  su: { valued: '-s --shell -g', script: '-c --command', skip: Infinity },
  runuser: { valued: '-u --user -g', script: '-c --command' },
  'timeout gtimeout': { valued: '-s --signal -k --kill-after', skip: 1 },
  time: { valued: '-f --format', inert: '-o --output' },
  nice: { valued: '-n --adjustment' },
  ionice: { valued: '-c --class -n --classdata', inert: '-p' },
  'chrt taskset': { skip: 1, inert: '-p' },
  stdbuf: { valued: '-i -o -e --input --output --error' },
  flock: { valued: '-w --wait --timeout -E', script: '-c --command', skip: 1 },
  script: { script: '-c --command', skip: 1 },
  watch: { valued: '-n --interval', joins: true, repeats: true },
  strace: { valued: '-e -p -s -u -E -P', inert: '-o' },
  caffeinate: { valued: '-t -w' },
  arch: { valued: '-e -d -arch' },
  'proxychains proxychains4': { valued: '-f' },
  sshpass: { valued: '-p -f -d -P' },
  'xvfb-run': { valued: '-n -s -f -e --server-args --server-num' },
  'cross-env': { assigns: true },
  dotenv: { valued: '-e -f -c -v' },
  'npx pnpx bunx': NPX,
  npm: { ...NPX, under: ['exec', 'x'] },
  uvx: { valued: '--from --with -p --python', isPackage: true },
  corepack: { isPackage: true },
  pnpm: {
    under: ['exec', 'dlx'],
    valued: '--filter -F --package',
    chdir: '-C --dir',
    roams: '--filter -F -r --recursive',
    isPackage: true,
  },
  yarn: { under: ['exec', 'dlx'], valued: '-p --package', chdir: '--cwd', isPackage: true },
  bun: { under: ['x'], isPackage: true },
  uv: {
    under: ['run'],
    valued: '--with -p --python --project --extra --group --package --env-file',
    chdir: '--directory',
  },
  poetry: { under: ['run'], chdir: '-C --directory' },
  pipx: { under: ['run'], valued: '--spec' },
  'pipenv pdm': { under: ['run'] },
  'conda mamba micromamba': { under: ['run'], valued: '-n --name -p --prefix', chdir: '--cwd' },
  op: { under: ['run'], valued: '--env-file' },
  doppler: { under: ['run'], valued: '-p --project -c --config', script: '--command' },
  'bundle rbenv pyenv asdf nodenv goenv': { under: ['exec'] },
  'direnv aws-vault': { under: ['exec'], skip: 1 },
  'mise rtx': { under: ['exec', 'x'], after: ['--'], chdir: '-C --cd', script: '-c --command' },
  nix: { under: ['develop', 'shell'], after: ['-c', '--command'] },
  'nix-shell': { script: '--run --command', skip: Infinity },
  'dotenvx infisical': { under: ['run'], after: ['--'] },
  'flox guix': { under: ['activate', 'shell'], after: ['--'] },
  devbox: { under: ['run'], after: ['--'] },
  devenv: { under: ['shell'] },
  pueue: { under: ['add'], valued: '-g --group -l --label -d --delay', joins: true },
  fnm: { under: ['exec'], valued: '--using' },
  volta: { under: ['run'], valued: '--node --npm --yarn --pnpm --env' },
  rustup: { under: ['run'], skip: 1 },
})

function unwrap(wrapper: Wrapper, typed: readonly string[]): Launch | undefined {
  const { valued, under, skip, chdir = '', script = '', unset = '', inert, roams = '' } = wrapper
  const mark = typed.findIndex(word => wrapper.after?.includes(word))
  const args = mark < 0 ? typed : typed.slice(0, mark)
  const allValued = [valued, chdir, script, unset].join(' ')
  // Options may come before the subcommand, after it, and after the skipped operands.
  const stages = [parseOptions(args, allValued, skip !== Infinity && !wrapper.after)]
  let words = stages[0]!.operands
  if (under && !under.includes(words[0] ?? '')) return undefined
  for (const count of [under && 1, skip]) {
    if (!count) continue
    stages.push(parseOptions(words.slice(count), allValued, true))
    words = stages.at(-1)!.operands
  }
  const has = (names: string): boolean => stages.some(stage => stage.has(names))
  const values = (names: string): string[] => stages.flatMap(stage => stage.values(names))
  if (has(`${inert} --help --version`)) return undefined

  if (wrapper.after) words = mark < 0 ? [] : typed.slice(mark + 1)
  const env = values(unset).map((name): [string, string?] => [name])
  let at = words[0] === '-' ? 1 : 0
  while (wrapper.assigns && /^[\w.]+=/.test(words[at] ?? '')) env.push(splitPair(words[at++]!))
  words = words.slice(at)
  const cwd = has(roams) ? UNKNOWN : values(chdir).at(-1)
  const text = values(script).at(-1)
  if (text !== undefined)
    return { script: { text: [text, ...words.map(quoted)].join(' ') }, env, cwd }
  if (words.length === 0) return undefined
  const isRepeated = wrapper.repeats && stages[0]!.operands[0] !== '1'
  if (wrapper.joins) return { script: { text: words.join(' ') }, isRepeated }
  if (wrapper.isPackage) words = words.with(0, words[0]!.replace(/(?<=.)@[^/]*$/, ''))
  return { words, env, cwd, isRepeated, isInShell: wrapper.isInShell }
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

/** `at` and `batch` run their input later. */
const scheduledLaunches: Launcher = (_, text) =>
  text === undefined ? undefined : [{ script: { text }, takesInput: true }]

/** rtk's own subcommands, as the programs that they stand for. Any other names a program. */
const RTK = rowsByName<readonly string[]>({
  'proxy err test summary': [],
  read: ['cat'],
  lint: ['eslint'],
})

const rtkLaunches: Launcher = args => {
  const [first = 'help', ...rest] = afterOptions(args)
  if (
    [
      'help',
      'init',
      'gain',
      'discover',
      'config',
      'env',
      'deps',
      'json',
      'log',
      'smart',
      'rewrite',
    ].includes(first)
  )
    return undefined
  const words = [...(RTK.get(first) ?? [first]), ...rest]
  return [words[0]?.includes(' ') ? { script: { text: words.join(' ') } } : { words }]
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
  rtk: rtkLaunches,
  at: scheduledLaunches,
  batch: scheduledLaunches,
}

/** The commands that this program starts, if it is one that starts others. */
export function launchesOf(
  program: string,
  args: readonly string[],
  input?: string,
): Launch[] | undefined {
  if (INTERPRETER.test(program)) return inlineLaunches(args, input)
  const wrapper = WRAPPERS.get(program)
  const inner = wrapper && unwrap(wrapper, args)
  return inner ? [inner] : rowOf(LAUNCHERS, program)?.(args, input)
}

/** Whether a program that starts others does work of its own, and so is listed beside them. */
export function worksToo(program: string): boolean {
  return ['find', 'git', 'at', 'batch'].includes(program) || INTERPRETER.test(program)
}
