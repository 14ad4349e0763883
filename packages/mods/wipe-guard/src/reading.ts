// Reads a line, and where a target depends on a variable or on a listing, finds out what those give.
import { gitCallOf } from '@modyard/git'
import type { CommandCall } from '@modyard/kit'
import {
  followLine,
  type Invocation,
  isIn,
  isKnown,
  onlyReads,
  type Outcome,
  type ReadFile,
  scriptFollower,
} from '@modyard/shell'

import { type Act, actsOf, isOpen } from './acts.js'
import { type Irreversible, programsOf } from './irreversible.js'
import type { Ports } from './ports.js'

export type Reader = {
  ports: Pick<Ports, 'places' | 'temporary' | 'run'>
  rows: readonly Irreversible[]
  read: ReadFile
}

/** Programs that list or name files. Each is run only in a form that surely changes nothing. */
const LISTERS = 'find fd ls grep rg cat dirname basename realpath readlink date whoami id which'
const MOST_VARIABLES = 8

async function outputOf({ ports }: Reader, invocation: Invocation): Promise<Outcome | undefined> {
  const { program, args, cwd, isCaptured, stdin, file } = invocation
  if (!isCaptured || file) return undefined
  if (program === 'mktemp') return { output: `${ports.temporary[0]}/mktemp.new\n` }
  const isLister = isIn(LISTERS, program) || gitCallOf(invocation)?.settings.length === 0
  if (!isLister || stdin !== undefined || ![cwd, ...args].every(isKnown) || !onlyReads(invocation))
    return undefined
  // The reader marks what it does not know with NUL, so a list that is split by NUL comes by lines.
  const output = await ports.run([program, ...args], cwd, [0, 1])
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
    name => !isIn('HOME PWD OLDPWD', name),
  )
  const assignments = names.slice(0, MOST_VARIABLES).map(async name => {
    const value =
      (await ports.run(['printenv', name], cwd))?.trimEnd() ||
      (name === 'TMPDIR' && ports.temporary[0])
    return value ? `${name}='${value.replaceAll("'", "'\\''")}'\n` : ''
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
  const acts = actsOf(
    await followLine(call.command, options, scriptFollower(reader.read)),
    reader.rows,
  )
  if (!acts.some(isOpen)) return acts
  const follow = scriptFollower(reader.read)
  const line = await followLine(
    await withEnvironment(reader, call, cwd),
    options,
    async invocation => (await outputOf(reader, invocation)) ?? follow(invocation),
  )
  return actsOf(line, reader.rows)
}
