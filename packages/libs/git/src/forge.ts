import {
  type Invocation,
  UNKNOWN,
  isIn,
  isKnown,
  mayBe,
  parseOptions,
  rowOf,
  rowsByName,
} from '@modyard/shell'

import type { Move } from './types.js'

export type ForgeMove = Pick<Move, 'via' | 'branch' | 'source'>

/** The `body` is the fields and the input, as one text. */
type Request = readonly [method: string, urls: readonly string[], body: string]

/** An HTTP client's options: for the `method`, for the `data`, and the other `valued` ones. */
interface Client {
  readonly method: string
  readonly data: string
  readonly valued: string
  /** A forge's own client makes such a call only under this subcommand. */
  readonly under?: string
}

const CLIENTS = rowsByName<Client>({
  'gh glab hub': {
    under: 'api',
    method: '-X --method',
    data: '-f -F --field --raw-field --input',
    valued: '-H --header -q --jq -t --template -p --preview --hostname --cache',
  },
  curl: {
    method: '-X --request',
    data: '-d --data --data-raw --data-binary --data-urlencode --json -F --form',
    valued: '-H --header -u --user -o --output -w -A -T --url',
  },
  wget: { method: '--method', data: '--body-data --post-data', valued: '--header -O' },
})

/** Each forge client's commands that merge a request. */
const MERGE_COMMANDS: Readonly<Record<string, readonly string[]>> = {
  gh: ['pr merge'],
  glab: ['mr merge', 'mr accept'],
  tea: ['pr merge', 'pull merge', 'pulls merge'],
}

const CLIENT_VALUED =
  '-R --repo --hostname -b --body -F --body-file -t --subject -A --author-email --match-head-commit --message --sha'
const MERGE_MUTATION =
  /\b(?:mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest|mergeBranch|mergeRequestAccept)\s*\(/

function requestOf({ program, args, stdin = '' }: Invocation): Request | undefined {
  if (isIn('http https xh invoke-restmethod invoke-webrequest', program)) {
    const method = args.find(arg => /^(?:put|post|patch|delete)$/i.test(arg)) ?? 'GET'
    return [method, args, [...args, stdin].join('\n')]
  }
  const { under, method, data = '', valued } = CLIENTS.get(program) ?? {}
  if (!method || (under && !args.includes(under))) return undefined
  const { operands, has, value, values } = parseOptions(args, `${method} ${data} ${valued}`)
  const fields = values(data)
  const implied = has('-T --upload-file') || fields.length > 0 ? 'POST' : 'GET'
  return [
    value(method) ?? implied,
    [...operands, ...values('--url')],
    [...fields, stdin].join('\n'),
  ]
}

function requestMove([method, urls, body]: Request, via: string): ForgeMove | undefined {
  if (/^(?:get|head)$/i.test(method)) return undefined
  const field = (name: string): string | undefined =>
    new RegExp(String.raw`\b${name}\\?"?\s*[=:]\s*\\?"?([^\s"\\,&}]+)`).exec(body)?.[1]
  const move = (branch?: string, source = UNKNOWN): ForgeMove => ({ via, branch, source })
  for (const url of urls) {
    const path = url.replace(/\/?(?:[?#][^]*)?$/, '')
    const request = /(?:(?:^|\/)(?:pulls|merge_requests|pull-?requests)\/([^/]+)|\0)\/merge$/.exec(
      path,
    )
    const ref = /\/git\/refs\/heads\/(.+)$/.exec(path)
    if (request) return move(undefined, request[1])
    if (ref) return move(ref[1], field('sha') ?? '')
    if (/(?:^|\/)repos\/.*\/merges$/.test(path))
      return move(field('base') ?? UNKNOWN, field('head'))
    if (/(?:^|\/)repos\/[^/]+(?:\/[^/]+)?\/contents\//.test(path))
      return move(field('branch'), path)
    if (path.endsWith('graphql') && MERGE_MUTATION.test(body))
      return move(body.includes('mergeBranch') ? field('base') : undefined)
  }
  return undefined
}

function commandMove({ program, args }: Invocation): ForgeMove | undefined {
  const client = isKnown(program) ? program : args.includes('mr') ? 'glab' : 'gh'
  const commands = rowOf(MERGE_COMMANDS, client)
  if (!commands) return undefined
  const {
    operands: [noun = '', verb = '', source = ''],
    given,
  } = parseOptions(args, CLIENT_VALUED)
  const isOff = given.some(
    ([name, value]) => isIn('-h --help --disable-auto', name) && value !== 'false',
  )
  // Some of the command has to be known, or any `gh "$@"` would count.
  const isNamed = isKnown(isKnown(program) ? noun : noun + verb)
  const command = isNamed && !isOff && commands.find(it => mayBe(`${noun} ${verb}`, it))
  return command ? { via: `${client} ${command}`, branch: undefined, source } : undefined
}

/** The merge or branch update that an invocation asks of GitHub, GitLab, Gitea or Bitbucket. */
export function forgeMoveOf(invocation: Invocation): ForgeMove | undefined {
  const { program } = invocation
  const request = requestOf(invocation)
  const via = isIn('gh glab', program) ? `${program} api` : program
  return commandMove(invocation) ?? (request && requestMove(request, via))
}

/** gh ignores an alias with one of these names. */
const GH_BUILTIN =
  'alias api attestation auth browse cache codespace completion config extension gist gpg-key help ' +
  'issue label org pr project release repo ruleset run search secret ssh-key status variable version workflow'

export function mayBeGhAlias({ program, args: [first = '-'] }: Invocation): boolean {
  return program === 'gh' && !first.startsWith('-') && !isIn(GH_BUILTIN, first)
}

/** What an alias stands for, by the output of `gh alias list`. */
export function ghAliasIn(listing: string, name: string): string | undefined {
  const entries = listing.matchAll(/^([^\s:]+):\s+(?:\|-?\n\s*)?(?:'(.*)'|(.+))$/gm)
  const [, , quoted, bare] = entries.find(entry => entry[1] === name) ?? []
  return quoted?.replaceAll("''", "'") ?? bare
}

/** The alias that `gh alias set` defines. */
export function ghAliasSetBy({
  program,
  args,
}: Invocation): [name: string, expansion: string] | undefined {
  if (program !== 'gh' || args[0] !== 'alias') return undefined
  const {
    operands: [, verb, name = '', text = ''],
    has,
  } = parseOptions(args)
  return verb === 'set' ? [name, has('-s --shell') ? `!${text}` : text] : undefined
}

/** The shell text that a gh alias stands for. */
export function ghAliasScript(expansion: string): string {
  if (expansion.startsWith('!')) return expansion.slice(1)
  return /\$\d/.test(expansion) ? `gh ${expansion}` : `gh ${expansion} "$@"`
}
