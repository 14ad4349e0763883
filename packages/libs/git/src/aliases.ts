import { type Invocation, parseOptions } from '@modyard/shell'

/** gh ignores an alias with the name of one of its commands, but takes one beneath it: `pr land`. */
const NOUNS = [
  'alias',
  'attestation',
  'auth',
  'cache',
  'codespace',
  'config',
  'extension',
  'gist',
  'gpg-key',
  'issue',
  'label',
  'org',
  'pr',
  'project',
  'release',
  'repo',
  'ruleset',
  'run',
  'search',
  'secret',
  'ssh-key',
  'variable',
  'workflow',
]
const WITHOUT_VERBS = ['api', 'browse', 'completion', 'help', 'status', 'version']
const VERBS = [
  'cancel',
  'checkout',
  'checks',
  'clone',
  'close',
  'code',
  'comment',
  'commits',
  'create',
  'delete',
  'diff',
  'download',
  'edit',
  'fork',
  'get',
  'issues',
  'list',
  'login',
  'merge',
  'prs',
  'ready',
  'reopen',
  'repos',
  'rerun',
  'review',
  'run',
  'set',
  'status',
  'sync',
  'token',
  'update-branch',
  'upload',
  'view',
  'watch',
]

/** The name under which an invocation may be an alias of gh's. */
export function ghAliasNameOf({ program, args }: Invocation): string | undefined {
  const [noun = '-', verb = '-'] = args
  if (program !== 'gh' || noun.startsWith('-') || WITHOUT_VERBS.includes(noun)) return undefined
  if (!NOUNS.includes(noun)) return noun
  return verb.startsWith('-') || VERBS.includes(verb) ? undefined : `${noun} ${verb}`
}

/** What an alias stands for, by `gh alias list`: YAML, or a plain table from an older gh. */
export function ghAliasIn(listing: string, name: string): string | undefined {
  const entry = listing.split(/\n(?=[\w][\w -]*:\s)/).find(it => it.startsWith(`${name}:`))
  const value = entry?.slice(name.length + 1).trim()
  if (value?.startsWith("'")) return value.slice(1, -1).replaceAll("''", "'")
  if (!value?.startsWith('"')) return value?.replace(/^[|>][-+\d]*\s+/, '')
  return value
    .slice(1, -1)
    .replace(/\\(.)/g, (_, char: string) => ({ n: '\n', t: '\t' })[char] ?? char)
}

/** The alias that `gh alias set` defines. */
export function ghAliasSetBy({
  program,
  args,
  stdin = '',
}: Invocation): [name: string, expansion: string] | undefined {
  if (program !== 'gh' || args[0] !== 'alias') return undefined
  const {
    operands: [, verb, name = '', typed = ''],
    has,
  } = parseOptions(args)
  const text = typed === '-' ? stdin : typed
  return verb === 'set' ? [name, has('-s --shell') ? text.replace(/^!?/, '!') : text] : undefined
}

/** The shell text that a gh alias stands for. */
export function ghAliasScript(expansion: string): string {
  if (expansion.startsWith('!')) return expansion.slice(1)
  const words = expansion.replace(/\s*\n\s*/g, ' ')
  return /\$\d/.test(words) ? `gh ${words}` : `gh ${words} "$@"`
}
