import {
  type Invocation,
  UNKNOWN,
  isKnown,
  mayBe,
  parseOptions,
  rowOf,
  rowsByName,
} from '@modyard/shell'

import type { Move } from './types.js'

export type ForgeMove = Pick<Move, 'via' | 'branch' | 'source' | 'hazard' | 'slug'>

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
  gh: ['pr merge', 'stack merge'],
  glab: ['mr merge', 'mr accept'],
  tea: ['pr merge', 'pull merge', 'pulls merge'],
}

const CLIENT_VALUED =
  '-R --repo --hostname -b --body -F --body-file -t --subject -A --author-email --match-head-commit --message --sha --target-branch --branch --source'
const MERGE_MUTATION =
  /\b(?:mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest|mergeBranch|mergeRequestAccept)\s*\(/

function requestOf({ program, args, stdin = '' }: Invocation): Request | undefined {
  if (['http', 'https', 'xh', 'invoke-restmethod', 'invoke-webrequest'].includes(program)) {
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
  for (const url of urls) {
    const path = url.replace(/\/?(?:[?#][^]*)?$/, '')
    const slug = /(?:^|\/)repos\/([\w.-]+\/[\w.-]+)\//.exec(path)?.[1]
    const move = (branch?: string, source = UNKNOWN): ForgeMove => ({ via, branch, source, slug })
    const request =
      /(?:(?:^|\/)(?:pulls|merge_requests|pull-?requests)\/([^/]+)|\0)\/merge(?:-async)?$/.exec(
        path,
      )
    const ref = /\/(?:git\/refs\/heads|repository\/branches)\/(.+)$/.exec(path)
    if (request)
      return {
        ...move(undefined, request[1]),
        hazard: field('bypass_rules') === 'true' ? 'admin' : undefined,
      }
    if (ref && /^delete$/i.test(method)) return { ...move(ref[1], ''), hazard: 'deletion' }
    if (ref)
      return {
        ...move(ref[1], field('sha')),
        hazard: field('force') === 'true' ? 'force' : undefined,
      }
    if (/(?:^|\/)repos\/.*\/merges$/.test(path))
      return move(field('base') ?? UNKNOWN, field('head'))
    if (/(?:^|\/)repos\/[^/]+(?:\/[^/]+)?\/contents\//.test(path))
      return move(field('branch'), path)
    if (path.endsWith('graphql') && MERGE_MUTATION.test(body))
      return move(body.includes('mergeBranch') ? field('base') : undefined)
  }
  return undefined
}

function commandMove({ program, args, env }: Invocation): ForgeMove | undefined {
  const client = isKnown(program) ? program : args.includes('mr') ? 'glab' : 'gh'
  const commands = rowOf(MERGE_COMMANDS, client)
  if (!commands) return undefined
  const {
    operands: [noun = '', verb = '', source = ''],
    has,
    value,
  } = parseOptions(args, CLIENT_VALUED)
  const isSet = (names: string): boolean => has(names) && value(names) !== 'false'
  if (isSet('-h --help --disable-auto')) return undefined
  const [, linked, number] =
    /([\w.-]+\/[\w.-]+)(?:\/-)?\/(?:pull|merge_requests)\/(\d+)/.exec(source) ?? []
  const slug = linked ?? value('-R --repo') ?? env.GH_REPO
  if (
    client === 'glab' &&
    noun === 'mr' &&
    ['create', 'new'].includes(verb) &&
    isSet('--auto-merge')
  )
    return { via: 'glab mr create', branch: value('-b --target-branch'), source: '', slug }
  if (client === 'gh' && `${noun} ${verb}` === 'repo sync' && source && isSet('--force'))
    return {
      via: 'gh repo sync',
      branch: value('-b --branch') ?? UNKNOWN,
      source: UNKNOWN,
      hazard: 'force',
      slug: source,
    }
  // Some of the command has to be known, or any `gh "$@"` would count.
  const isNamed = isKnown(isKnown(program) ? noun : noun + verb)
  const command = isNamed && commands.find(it => mayBe(`${noun} ${verb}`, it))
  if (!command) return undefined
  const hazard = isSet('--admin') ? 'admin' : undefined
  return { via: `${client} ${command}`, branch: undefined, source: number ?? source, hazard, slug }
}

/** The merge or branch update that an invocation asks of GitHub, GitLab, Gitea or Bitbucket. */
export function forgeMoveOf(invocation: Invocation): ForgeMove | undefined {
  const { program } = invocation
  const request = requestOf(invocation)
  const via = ['gh', 'glab'].includes(program) ? `${program} api` : program
  return commandMove(invocation) ?? (request && requestMove(request, via))
}
