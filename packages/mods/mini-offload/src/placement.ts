import { jobOf } from '@modyard/runners'
import { type Invocation, isKnown, type Line, onlyReads } from '@modyard/shell'

import type { Config } from './config.js'

/** Set before a command, it overrules the choice: `MINI_OFFLOAD=local` or `MINI_OFFLOAD=remote`. */
export const OVERRIDE = 'MINI_OFFLOAD'

/** Programs that shape a line's output, and mean the same on any machine. */
const PLUMBING = [
  'cd',
  'pushd',
  'popd',
  'pwd',
  'set',
  'export',
  'exit',
  'true',
  'false',
  ':',
  'test',
  '[',
  'echo',
  'printf',
  'sleep',
  'cat',
  'ls',
  'head',
  'tail',
  'grep',
  'egrep',
  'rg',
  'sed',
  'awk',
  'wc',
  'sort',
  'uniq',
  'cut',
  'tr',
]
/** Wrappers that lend a command this machine's rights or secrets, or let it outlive the line. */
const TIED_HERE = [
  'sudo',
  'doas',
  'su',
  'runuser',
  'op',
  'doppler',
  'aws-vault',
  'direnv',
  'dotenv',
  'watch',
  'nohup',
  'setsid',
]
const PREPARES =
  /^(?:npm ci|(?:source|\.) \S*\/activate$|(?:docker|podman)(?: compose)? run .*--rm)/
const IN_BACKGROUND = /(?<![&>|<])&(?![&>])/

type Role = 'heavy' | 'companion' | 'local'

export function isPlumbing(invocation: Invocation): boolean {
  const { program, env } = invocation
  return PLUMBING.includes(program) && onlyReads(invocation) && env[OVERRIDE] === undefined
}

function roleOf(invocation: Invocation, { commands, local }: Config): Role {
  const { program, args, env, wrappers } = invocation
  if (env[OVERRIDE] === 'local' || local.some(matches => matches(invocation))) return 'local'
  if (env[OVERRIDE] === 'remote' || commands.some(matches => matches(invocation))) return 'heavy'
  if (wrappers.some(wrapper => TIED_HERE.includes(wrapper))) return 'local'
  const job = jobOf(invocation)
  if (job?.doesMore) return 'local'
  if (job) return job.kind === 'test' || job.kind === 'build' ? 'heavy' : 'companion'
  return isPlumbing(invocation) || PREPARES.test([program, ...args].join(' '))
    ? 'companion'
    : 'local'
}

/** Whether the line is heavy, and does nothing that is meant for this machine. It moves whole or not at all. */
export function belongsRemote(command: string, line: Line, config: Config): boolean {
  const roles = line.invocations.map(invocation => roleOf(invocation, config))
  if (!roles.includes('heavy') || roles.includes('local')) return false
  // What a line prints of its own status is as good there as here; any other variable is this machine's.
  const usesVariables = line.invocations.some(
    ({ program, args, env }) =>
      !['echo', 'printf', 'exit', 'test', '['].includes(program) &&
      ![...args, ...Object.values(env)].every(isKnown),
  )
  const isUnread = line.unknowns.length > 0 || usesVariables
  const writesFiles = line.redirects.some(({ kind }) => kind !== 'read')
  return !isUnread && !writesFiles && !IN_BACKGROUND.test(command)
}

/** The absolute paths among a line's words, as in `cd /repo` or `--config=/etc/x`. */
export function absolutePathsIn({ invocations }: Line): string[] {
  return invocations
    .flatMap(({ path, args, env }) => [path, ...args, ...Object.values(env)])
    .map(word => word.replace(/^-[\w-]+=/, ''))
    .filter(word => /^(?:\/|[a-z]:[\\/])/i.test(word) && !/^\/(?:dev|bin|usr\/bin)\//.test(word))
}

/** The text with one folder in place of another, wherever it is a whole name. */
export function relocated(text: string, from: string, to: string): string {
  const [first = '', ...rest] = text.split(from)
  return first + rest.map(after => (/^[\w.-]/.test(after) ? from : to) + after).join('')
}

/** Whether a path reads the same in a command with quotes around it or without. */
export function isPlain(path: string): boolean {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(path)
}
