import { type Outcome, isKnown, onlyReads } from '@modyard/shell'

import { type Context, DETACHED, headsOf } from './repository.js'

/** Subcommands that are quick, local and run nothing that the repository names. */
const SAFE = [
  'rev-parse',
  'symbolic-ref',
  'config',
  'branch',
  'tag',
  'for-each-ref',
  'show-ref',
  'remote',
  'describe',
  'merge-base',
]

const HEAD_NAME =
  /^(?:branch --show-current|rev-parse (?:--symbolic-full-name )?--abbrev-ref (?:HEAD|@)|symbolic-ref (?:--short HEAD|HEAD --short))$/
const HEAD_REF = /^(?:rev-parse --symbolic-full-name|symbolic-ref) HEAD$/

/** The output of a git query inside a substitution or a pipe. */
export async function answer(context: Context): Promise<Outcome | undefined> {
  const { subcommand, args, settings, invocation, worktree, isUnchanged } = context
  const words = [subcommand, ...args]
  const query = words.filter(word => !['-q', '--quiet'].includes(word)).join(' ')
  if (HEAD_NAME.test(query) || HEAD_REF.test(query)) {
    const [head, other] = headsOf(context)
    if (other !== undefined || !isKnown(head)) return undefined
    if (head === DETACHED) return { output: subcommand === 'rev-parse' ? 'HEAD\n' : '' }
    return { output: `${HEAD_REF.test(query) ? 'refs/heads/' : ''}${head}\n`, ok: true }
  }
  const isLasting = /^(?:remote|rev-parse --show-toplevel)$/.test(query)
  const isSafe =
    SAFE.includes(subcommand) &&
    !/^remote .*show|--dirty|--broken/.test(query) &&
    onlyReads(invocation)
  if (!isSafe || !(isUnchanged || isLasting) || settings.length > 0) return undefined
  const output = await worktree.ask(...words)
  return output === undefined ? undefined : { output, ok: true }
}
