// Reads a line, and where a target depends on a variable or on a listing, finds out what those give.
import { aliasOutcome, gitCallOf } from '@modyard/git'
import { type CommandCall, mapInBatches } from '@modyard/kit'
import {
  followLine,
  type Invocation,
  isKnown,
  type Line,
  onlyReads,
  type Outcome,
  quoted,
  type ReadFile,
  resolvePath,
  scriptFollower,
} from '@modyard/shell'

import { type Act, actsOf, isOpen } from './acts.js'
import { type Irreversible, programsOf } from './irreversible.js'
import { patternsOf } from './overwrites.js'
import type { Ports } from './ports.js'
import { submodulesIn } from './repository.js'
import { pathsOf } from './write-stakes.js'

export type Reader = {
  ports: Ports
  rows: readonly Irreversible[]
  read: ReadFile
}

/** Programs that list or name files. Each is run only in a form that surely changes nothing. */
const LISTERS = [
  'find',
  'fd',
  'ls',
  'grep',
  'rg',
  'cat',
  'dirname',
  'basename',
  'realpath',
  'readlink',
  'date',
  'whoami',
  'id',
  'which',
]
const MOST_VARIABLES = 8
const MOST_EXPANDED = 20

/** What git runs for an alias, or for `submodule foreach`. */
async function runByGit(ports: Ports, invocation: Invocation): Promise<Outcome | undefined> {
  const call = gitCallOf(invocation)
  if (!call || invocation.file || !isKnown(call.cwd)) return undefined
  const { subcommand, args, cwd } = call
  if (subcommand === 'submodule' && args.includes('foreach')) {
    const words = args.slice(
      args.findIndex((word, at) => at > args.indexOf('foreach') && !word.startsWith('-')),
    )
    const body = words.length === 1 ? words.join() : words.map(quoted).join(' ')
    const lines = (await submodulesIn(ports, cwd)).map(top => `(cd ${quoted(top)}\n${body}\n)`)
    return { runs: { text: lines.join('\n') } }
  }
  return aliasOutcome(call, ports.git)
}

/** Decides `[ -f .env ] || cp …` where the file is there. One that is not may be made by then. */
async function existence(
  ports: Ports,
  { program, args, cwd, file }: Invocation,
): Promise<Outcome | undefined> {
  if (file || !['test', '[', '[['].includes(program)) return undefined
  const isNegated = args[0] === '!'
  const [flag, word, ...more] = args
    .slice(Number(isNegated))
    .filter(arg => ![']', ']]'].includes(arg))
  const path = word && more.length === 0 ? resolvePath(cwd, word) : undefined
  const kind =
    path && isKnown(path) ? (await ports.stat(path).catch(() => undefined))?.kind : undefined
  const isThere = kind && (flag === '-e' || flag === { file: '-f', dir: '-d', other: '' }[kind])
  return isThere ? { ok: !isNegated } : undefined
}

/** Follows scripts and aliases, and decides tests until the line has removed or moved something. */
function visitor({
  ports,
  read,
}: Reader): (invocation: Invocation) => Promise<Outcome | undefined> {
  const follow = scriptFollower(read)
  let [expanded, isIntact] = [0, true]
  return async invocation => {
    isIntact &&= !['rm', 'mv', 'git', 'find'].includes(invocation.program) || onlyReads(invocation)
    const byGit = expanded < MOST_EXPANDED ? await runByGit(ports, invocation) : undefined
    if (byGit) expanded++
    return (
      byGit ?? (isIntact ? await existence(ports, invocation) : undefined) ?? follow(invocation)
    )
  }
}

/** The invocation as the shell starts it, with each pattern's matches in its place. */
async function withMatches(ports: Ports, line: Line, invocation: Invocation): Promise<Invocation> {
  const { args, cwd } = invocation
  const patterns = patternsOf(line, invocation)
  const words = args.map(async arg => {
    const path = resolvePath(cwd, arg)
    const glob = line.globs.has(arg) ? patterns.get(path) : undefined
    const matches = glob ? await pathsOf(ports, { glob, path }) : [path]
    if (matches[0] === path) return [arg]
    return matches.map(
      match => (arg.startsWith('/') ? undefined : ports.places.paths.beneath(cwd, match)) ?? match,
    )
  })
  return { ...invocation, args: (await Promise.all(words)).flat() }
}

async function outputOf(
  { ports }: Reader,
  line: Line,
  invocation: Invocation,
): Promise<Outcome | undefined> {
  const { program, args, cwd, isCaptured, stdin, file } = invocation
  if (!isCaptured || file) return undefined
  if (program === 'mktemp') return { output: `${ports.temporary[0]}/mktemp.new\n` }
  const isLister = LISTERS.includes(program) || gitCallOf(invocation)?.settings.length === 0
  if (!isLister || stdin !== undefined || ![cwd, ...args].every(isKnown) || !onlyReads(invocation))
    return undefined
  // The reader marks what it does not know with NUL, so a list that is split by NUL comes by lines.
  const output = await ports.run(
    [program, ...(await withMatches(ports, line, invocation)).args],
    cwd,
  )
  return output === undefined ? undefined : { output: output.replaceAll('\0', '\n') }
}

/** The line, after assignments of the environment's variables that it uses. */
async function withEnvironment(
  { ports }: Reader,
  { command, dialect }: CommandCall,
  cwd: string,
): Promise<string> {
  if (dialect === 'powershell')
    return `$env:TEMP = '${ports.temporary[0]?.replaceAll("'", "''")}'\n${command}`
  const names = [...new Set(command.match(/(?<=\$\{?)[A-Z][A-Z\d_]+/g))].filter(
    name => !['HOME', 'PWD', 'OLDPWD'].includes(name),
  )
  const assignments = names.slice(0, MOST_VARIABLES).map(async name => {
    const value =
      (await ports.run(['printenv', name], cwd))?.trimEnd() ||
      (name === 'TMPDIR' && ports.temporary[0])
    return value ? `${name}=${quoted(value)}\n` : ''
  })
  return (
    (await Promise.all(assignments)).join('') +
    command.replace(/\bxargs((?: -\w+)*?) (?:-0|--null)\b/g, "xargs$1 -d '\\n'")
  )
}

export async function readActs(reader: Reader, call: CommandCall, cwd: string): Promise<Act[]> {
  const options = {
    dialect: call.dialect,
    cwd,
    home: reader.ports.places.home,
    guarded: programsOf(reader.rows),
  }
  let line = await followLine(call.command, options, visitor(reader))
  let acts = actsOf(line, reader.rows)
  if (acts.some(isOpen)) {
    const [first, follow] = [line, visitor(reader)]
    line = await followLine(
      await withEnvironment(reader, call, cwd),
      options,
      async invocation => (await outputOf(reader, first, invocation)) ?? follow(invocation),
    )
    acts = actsOf(line, reader.rows)
  }
  return mapInBatches(acts, async act =>
    'invocation' in act
      ? { ...act, invocation: await withMatches(reader.ports, line, act.invocation) }
      : act,
  )
}
