import { posix } from 'node:path'

import { type Dialect, type Invocation, type Line, readLine, UNKNOWN } from '@modyard/shell'

import { hasNetworkSubcommands, isNetworkProgram, OFFLINE } from '../network.js'
import { INTERPRETER, ONLY_TEXT } from '../programs.js'
import { fieldsOf, stringsIn } from './configs.js'
import { addressEvidence, type Evidence, found, URL_START } from './evidence.js'
import { type PluginFiles, ROOT } from './files.js'
import { pythonEvidence } from './python.js'

/** The shell's reader gives up on text that holds `UNKNOWN`, and takes this for a letter. */
const STAND_IN = '\uE000'

const BUILTINS = new Set(
  ': . [ [[ alias break builtin cd command continue declare disown echo eval exec exit export false getopts hash let local mapfile popd printf pushd pwd read readarray readonly return set shift shopt source test trap true type typeset ulimit umask unset wait'.split(
    ' ',
  ),
)
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/
const SOCKET = /\/dev\/(?:tcp|udp)\/(?:([\w.-]+)\/)?/g
const MAX_SOURCE_DEPTH = 8
const TASKS = 'package.json'
const SYSTEM_PATH = /^(?:\/(?:usr|s?bin|opt|System)\/|[^/\\]*$)/
const OPTIONS_WITH_VALUES = new Set(['-C', '-c', '--git-dir', '--work-tree', '--prefix', '--cwd'])
const CODE_FILE =
  /\.(?:sh|bash|zsh|fish|ps1|cmd|bat|[cm]?[jt]sx?|py|rb|pl|php|lua|r|go|jar|swift|applescript|exe|wasm|mcpb|dxt)$/i

export function isCodeFile(path: string, files: PluginFiles): boolean {
  if (CODE_FILE.test(path)) return !path.endsWith('.d.ts')
  return !posix.basename(path).includes('.') && (files.text(path)?.startsWith('#!') ?? true)
}

/** The plugin's files that a word may name. `"$(dirname "$0")/a.sh"` is known by its end. */
function filesNamedBy(word: string, files: PluginFiles, place: string): string[] {
  if (word.startsWith(`${ROOT}/`) && !word.includes(UNKNOWN))
    return [posix.normalize(word.slice(ROOT.length + 1))].filter(files.has)
  const end = posix.normalize(word.slice(word.lastIndexOf(UNKNOWN) + 1)).replace(/^(?:\.*\/)+/, '')
  const beside = posix.join(posix.dirname(place), end)
  if (files.has(beside)) return [beside]
  return word.includes(UNKNOWN) ? files.paths.filter(path => `/${path}`.endsWith(`/${end}`)) : []
}

/** The same for a word of a command, which may follow a `cd`. */
function filesMeantBy(
  word: string,
  { cwd }: Invocation,
  files: PluginFiles,
  place: string,
): string[] {
  const isMoved = cwd !== '.' && !word.startsWith('/') && !word.startsWith(UNKNOWN)
  const there = isMoved ? filesNamedBy(`${cwd}/${word}`, files, place) : []
  return there.length > 0 ? there : filesNamedBy(word, files, place)
}

/** The line behind `npm --prefix ROOT run start`. */
function taskAmong(args: string[], files: PluginFiles): string | undefined {
  const tasks = Object.entries(fieldsOf(fieldsOf(files.json(TASKS)).scripts))
  return stringsIn(tasks.find(([name]) => args.includes(name))?.[1])[0]
}

function nameOf(program: string, args: string[]): string {
  if (!/^\w[\w.+@-]*$/.test(program)) return '?'
  if (OFFLINE.has(`${program} ${args[0]}`)) return `${program} ${args[0]}`
  if (!hasNetworkSubcommands(program)) return program
  const subcommand = args.find(
    (word, at) => !word.startsWith('-') && !OPTIONS_WITH_VALUES.has(args[at - 1] ?? ''),
  )
  if (subcommand?.includes(UNKNOWN)) return `${program} ?`
  return isNetworkProgram(`${program} ${subcommand}`) ? `${program} ${subcommand}` : program
}

function hostEvidence(name: string, args: string[], place: string): Evidence[] {
  const words = args.map(word => word.replace(/^--?[\w-]+=/, ''))
  const urls = words.filter(word => URL_START.test(word))
  if (!isNetworkProgram(name))
    return ONLY_TEXT.has(name) ? [] : urls.flatMap(url => addressEvidence(url, place))
  const logins = words.flatMap(
    word => /^[\w.-]+@([a-z][\w-]*(?:\.[\w-]+)+)(?::|$)/i.exec(word)?.[1] ?? [],
  )
  const named = [
    ...urls,
    ...(/^(?:ssh|scp|sftp|rsync|git)\b/.test(name) ? logins.map(host => `ssh://${host}`) : []),
  ]
  return (named.length > 0 ? named : [UNKNOWN]).flatMap(url => addressEvidence(url, place))
}

function invocationEvidence(invocation: Invocation, files: PluginFiles, place: string): Evidence[] {
  const [program = '', path = '', ...args] = [
    invocation.program,
    invocation.path,
    ...invocation.args,
  ].map(word => word.replaceAll(STAND_IN, UNKNOWN))
  const isInterpreter = INTERPRETER.test(program)
  const wrappers = invocation.wrappers.filter(each => each === 'sudo' || isNetworkProgram(each))
  const named = (word: string): string[] => filesMeantBy(word, invocation, files, place)
  const own = path.includes('/') ? named(path) : []
  const isData = !isInterpreter && (BUILTINS.has(program) || ONLY_TEXT.has(program))
  const given = isData
    ? []
    : args.flatMap(word => named(word).filter(file => isCodeFile(file, files)))
  const evidence = [
    ...[...own, ...given].map(file => found('script', file, place)),
    ...wrappers.map(wrapper => found('program', wrapper, place)),
    ...(wrappers.some(isNetworkProgram) ? [found('host', '?', place)] : []),
  ]
  const task =
    PACKAGE_MANAGER.test(program) && place !== TASKS && [...args, invocation.cwd].includes(ROOT)
      ? taskAmong(args, files)
      : undefined
  if (task !== undefined)
    return [found('program', program, place), ...shellEvidence(task, files, TASKS)]
  const asksItsVersion = args.length === 1 && /^(?:-[vV]|--version)$/.test(args[0] ?? '')
  const runsOtherCode = isInterpreter
    ? given.length === 0 && !asksItsVersion
    : own.length === 0 && !SYSTEM_PATH.test(path)
  if (runsOtherCode) evidence.push(found('program', '?', place))
  if (runsOtherCode && program.startsWith('py'))
    evidence.push(...pythonEvidence([...args, invocation.stdin ?? ''].join('\n'), files, place))
  if (BUILTINS.has(program)) return evidence
  const name = nameOf(program, args)
  return [
    ...evidence,
    ...(own.length > 0 ? [] : [found('program', name, place)]),
    ...hostEvidence(name, args, place),
  ]
}

function withStandIns(text: string): string {
  return text
    .replace(/\$\{CLAUDE_PLUGIN_ROOT(?::?-[^{}]*)?\}|\$(?:env:)?CLAUDE_PLUGIN_ROOT\b/g, ROOT)
    .replace(/\$\{user_config\.\w+\}/g, STAND_IN)
    .replaceAll(UNKNOWN, STAND_IN)
}

/** A function is read only where it is called, so the files that a script sources go before it. */
function readWithSourced(text: string, files: PluginFiles, place: string, dialect: Dialect): Line {
  const sourced = new Set<string>()
  for (let depth = 0; ; depth++) {
    const texts = [...[...sourced].toReversed().map(file => files.text(file) ?? ''), text]
    const line = readLine(withStandIns(texts.join('\n')), { dialect })
    const more = line.invocations
      .filter(({ program }) => program === 'source' || program === '.')
      .flatMap(each => filesMeantBy(each.args[0] ?? '', each, files, place))
      .filter(file => file !== place && !sourced.has(file))
    if (more.length === 0) return line
    if (depth === MAX_SOURCE_DEPTH) throw new Error('Too many files source one another.')
    for (const file of more) sourced.add(file)
  }
}

/** What a command line or a shell script runs and reaches. */
export function shellEvidence(
  text: string,
  files: PluginFiles,
  place: string,
  dialect: Dialect = 'bash',
): Evidence[] {
  let read: Line
  try {
    read = readWithSourced(text, files, place, dialect)
  } catch {
    // A stranger's script must not be able to stop its own audit.
    return [found('program', '?', place)]
  }
  const { invocations, unknowns } = read
  const isCmdlet = ({ program }: Invocation): boolean =>
    dialect === 'powershell' && /^[a-z]+-[a-z]+$/.test(program) && !isNetworkProgram(program)
  return [
    ...invocations
      .filter(each => !isCmdlet(each))
      .flatMap(each => invocationEvidence(each, files, place)),
    ...(unknowns.length > 0 ? [found('program', '?', place)] : []),
    ...[...text.matchAll(SOCKET)].map(([, host]) => found('host', host ?? '?', place)),
  ]
}

/** The same for a list of arguments, which may give a shell its line. */
export function argvEvidence(argv: string[], files: PluginFiles, place: string): Evidence[] {
  return shellEvidence(
    argv.map(word => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(' '),
    files,
    place,
  )
}
