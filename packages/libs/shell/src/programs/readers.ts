import { type Options, afterOptions, parseOptions } from '../options.js'
import { isDevice } from '../paths.js'
import type { Invocation } from '../types.js'
import { UNKNOWN, isKnown, rowOf, rowsByName } from '../words.js'
import { GIT_VALUED } from './repeaters.js'
import { readSed } from './sed.js'

type Rule = (args: readonly string[]) => boolean

/** Programs that change nothing, whatever their arguments. */
const READERS = [
  ':',
  'true',
  'false',
  'test',
  '[',
  'cd',
  'pushd',
  'popd',
  'dirs',
  'pwd',
  'set',
  'unset',
  'shift',
  'read',
  'mapfile',
  'readarray',
  'exit',
  'return',
  'break',
  'continue',
  'let',
  'getopts',
  'trap',
  'wait',
  'jobs',
  'type',
  'hash',
  'alias',
  'shopt',
  'umask',
  'ulimit',
  'exec',
  'command',
  'env',
  'echo',
  'printf',
  'cat',
  'tac',
  'head',
  'tail',
  'ls',
  'dir',
  'wc',
  'grep',
  'egrep',
  'fgrep',
  'zgrep',
  'zcat',
  'ag',
  'ack',
  'cut',
  'tr',
  'paste',
  'join',
  'comm',
  'cmp',
  'diff',
  'nl',
  'rev',
  'fold',
  'fmt',
  'column',
  'expand',
  'od',
  'hexdump',
  'strings',
  'stat',
  'du',
  'df',
  'basename',
  'dirname',
  'realpath',
  'readlink',
  'which',
  'whereis',
  'whoami',
  'id',
  'groups',
  'uname',
  'cal',
  'uptime',
  'printenv',
  'ps',
  'pgrep',
  'lsof',
  'free',
  'nproc',
  'arch',
  'sleep',
  'seq',
  'yes',
  'expr',
  'bc',
  'jq',
  'md5',
  'md5sum',
  'sha1sum',
  'sha256sum',
  'sha512sum',
  'shasum',
  'cksum',
  'bat',
  'eza',
  'exa',
  'less',
  'more',
  'man',
  'tput',
  'clear',
  'locale',
  'getconf',
  'file',
  'ss',
  'netstat',
  'dig',
  'nslookup',
  'print',
  'setopt',
  'unsetopt',
  'emulate',
  'whence',
  'where',
  'ping',
  'host',
  'sw_vers',
  'vm_stat',
  'otool',
  'nm',
  'pstree',
  'get-content',
  'get-childitem',
  'get-item',
  'get-itemproperty',
  'get-location',
  'get-command',
  'get-process',
  'get-date',
  'get-filehash',
  'get-member',
  'get-help',
  'test-path',
  'resolve-path',
  'join-path',
  'split-path',
  'select-string',
  'select-object',
  'where-object',
  'foreach-object',
  'sort-object',
  'measure-object',
  'group-object',
  'compare-object',
  'format-table',
  'format-list',
  'out-string',
  'out-null',
  'out-host',
  'write-host',
  'write-error',
  'write-warning',
  'write-verbose',
  'convertto-json',
  'convertfrom-json',
  'start-sleep',
]

const GIT_READERS = [
  'status',
  'log',
  'diff',
  'show',
  'blame',
  'annotate',
  'grep',
  'ls-files',
  'ls-tree',
  'ls-remote',
  'rev-parse',
  'rev-list',
  'cat-file',
  'describe',
  'shortlog',
  'whatchanged',
  'merge-base',
  'name-rev',
  'for-each-ref',
  'show-ref',
  'show-branch',
  'diff-tree',
  'diff-index',
  'diff-files',
  'check-ignore',
  'check-attr',
  'check-ref-format',
  'count-objects',
  'cherry',
  'range-diff',
  'var',
  'version',
  'help',
]

/** When a program only reads. Options are listed as for `parseOptions`. */
interface Limits {
  readonly valued?: string
  /** Not with one of these options. */
  readonly unless?: string
  /** Only under one of these subcommands. */
  readonly under?: readonly string[]
  /** Only with so many operands. */
  readonly most?: number
}

const LIMITED = rowsByName<Limits>({
  fd: { unless: '-x --exec -X --exec-batch', valued: '-e -t -E -d' },
  rg: { unless: '--pre', valued: '-e -g -t' },
  sort: { unless: '-o --output', valued: '-k -t' },
  tree: { unless: '-o', valued: '-I -P -L' },
  base64: { unless: '-o --output' },
  yq: { unless: '-i --inplace --in-place -s --split-exp' },
  date: { unless: '-s --set', valued: '-d -r -v -f -I?' },
  hostname: { most: 0 },
  uniq: { most: 1, valued: '-f -s -w' },
  xxd: { most: 1, valued: '-l -s -c -g' },
  gofmt: { unless: '-w -cpuprofile' },
  npm: {
    under: [
      'ls',
      'list',
      'view',
      'info',
      'show',
      'outdated',
      'why',
      'explain',
      'root',
      'prefix',
      'whoami',
    ],
  },
  pnpm: { under: ['ls', 'list', 'view', 'info', 'outdated', 'why', 'root'] },
  'pip pip3': { under: ['list', 'show', 'freeze'] },
  go: { under: ['doc', 'version', 'help', 'env', 'list'], unless: '-w -u' },
  brew: { under: ['list', 'ls', 'info', 'deps', 'leaves'] },
  'docker podman': {
    under: ['ps', 'images', 'logs', 'inspect', 'version', 'info', 'stats', 'top', 'port'],
  },
  kubectl: {
    under: ['get', 'describe', 'logs', 'version', 'explain', 'top'],
    valued: '-n --namespace --context',
  },
  systemctl: { under: ['status', 'is-active', 'is-enabled', 'show', 'cat', 'list-units'] },
  'git/stash': { under: ['list', 'show'] },
  'git/worktree': { under: ['list'] },
  'git/submodule': { under: ['status', 'summary', 'foreach'] },
  'git/symbolic-ref': { most: 1, unless: '-d --delete' },
})

function isWithinLimits(name: string, args: readonly string[]): boolean {
  const limits = LIMITED.get(name)
  if (!limits) return false
  const { valued, unless = '', under, most = Infinity } = limits
  if (under) {
    const isBarred = args.some(arg => unless.split(' ').includes(arg) || arg.startsWith('-mod'))
    return !isBarred && under.includes(afterOptions(args, valued)[0] ?? '')
  }
  const { has, operands } = parseOptions(args, valued)
  return !has(unless) && operands.length <= most
}

const LISTING = '--contains --no-contains --merged --no-merged --points-at -l --list'
const CHANGING =
  '-d -D --delete -m -M -c -C -u --set-upstream-to --unset-upstream --edit-description'

function gitReads(words: readonly string[]): boolean {
  const [subcommand = 'help', ...args] = afterOptions(words, GIT_VALUED)
  if (args.some(arg => /^--output(?:=|$)/.test(arg))) return false
  if (subcommand === 'grep' && args.some(arg => /^(?:-O|--open-files)/.test(arg))) return false
  if (GIT_READERS.includes(subcommand)) return true
  const { has, operands } = parseOptions(
    args,
    subcommand === 'config' ? '-f --file --type --default' : '--sort --format',
  )
  const [first = ''] = operands
  switch (subcommand) {
    case 'branch':
    case 'tag':
      return !has(CHANGING) && (operands.length === 0 || has(LISTING))
    case 'reflog':
      return !['expire', 'delete', 'drop'].includes(first)
    case 'remote':
      return args.every(arg => arg.startsWith('-')) || ['show', 'get-url'].includes(first)
    case 'config':
      return (
        has('--get --get-all --get-regexp -l --list') ||
        ['get', 'list'].includes(first) ||
        (operands.length === 1 &&
          first.includes('.') &&
          !has('--unset --unset-all --remove-section'))
      )
    default:
      return isWithinLimits(`git/${subcommand}`, args)
  }
}

function awkReads(args: readonly string[]): boolean {
  const {
    has,
    operands: [program = ''],
  } = parseOptions(args, '-F -v -f -i -e', true)
  if (has('-f -i -e --file --include') || !isKnown(program)) return false
  const code = program.replace(/"(?:\\.|[^"\\])*"?/g, '""')
  const printings = code.match(/\bprintf?\b[^;{}\n]*/g) ?? []
  return !/\bsystem\b|\|&?\s*getline/.test(code) && !/[>|]/.test(printings.join())
}

/** Whether a request only asks. An unknown word that is no option's value may be `-X POST`. */
function onlyGets({ has, value, operands }: Options, method: string, data: string): boolean {
  const implied = has(data) && !has('-G --get') ? 'POST' : 'GET'
  return /^(?:get|head)$/i.test(value(method) ?? implied) && !operands.includes(UNKNOWN)
}

const API_FIELDS = '-f -F --field --raw-field --input'
const API_VALUED = `${API_FIELDS} -X --method -H --header -q --jq -t --template -p --hostname --cache`

function forgeReads(args: readonly string[]): boolean {
  const [noun = '', verb = ''] = parseOptions(args, '-R --repo').operands
  if (noun !== 'api')
    return (
      ['search', 'status', 'help'].includes(noun) ||
      ['view', 'list', 'status', 'diff', 'checks', 'watch'].includes(verb)
    )
  const options = parseOptions(args, API_VALUED)
  if (options.operands[1] !== 'graphql') return onlyGets(options, '-X --method', API_FIELDS)
  const query = options.values(API_FIELDS).findLast(field => field.startsWith('query='))
  return /^query=\s*(?:query\b|\{)/.test(query ?? '') && !/\bmutation\b/.test(query!)
}

const CURL_DATA =
  '-d --data --data-raw --data-binary --data-urlencode --json -F --form -T --upload-file -Q --quote'
export const CURL_VALUED = `${CURL_DATA} -o --output -H --header -X --request -u --user -A -w -m -e -b -x`
/** Options with which curl writes files that `-o` does not name. */
export const CURL_SAVING =
  '-O --remote-name --remote-name-all -c --cookie-jar -D --dump-header -K --config --trace --trace-ascii --stderr --output-dir --etag-save'

function curlReads(args: readonly string[]): boolean {
  const options = parseOptions(args, CURL_VALUED)
  return (
    options.values('-o --output').every(path => ['/dev/null', '-'].includes(path)) &&
    !options.has(CURL_SAVING) &&
    onlyGets(options, '-X --request', CURL_DATA)
  )
}

const RULES: Readonly<Record<string, Rule>> = {
  git: gitReads,
  gh: forgeReads,
  glab: forgeReads,
  curl: curlReads,
  awk: awkReads,
  gawk: awkReads,
  sed(args) {
    const { isInPlace, isContained } = readSed(args)
    return !isInPlace && isContained
  },
  find: args => !args.some(arg => /^-(?:delete|fprint0?|fprintf|fls)$/.test(arg)),
  tee: args => parseOptions(args).operands.every(isDevice),
}

/** A project's own `./test` or `bin/ls` is not the program of that name. */
export function isInstalled(path: string): boolean {
  return /^(?:[^/]*$|\0|(?:\/usr|\/opt\/homebrew)?(?:\/local)?\/s?bin\/)/.test(path)
}

/** Whether the program's arguments are data. One with subcommands may run them, as `go run` does. */
export function isReader(program: string): boolean {
  return (
    READERS.includes(program) ||
    Object.hasOwn(RULES, program) ||
    (LIMITED.has(program) && !LIMITED.get(program)!.under)
  )
}

/** Whether this invocation surely changes nothing, here or elsewhere. Redirections are the line's. */
export function onlyReads({ program, path, args }: Invocation): boolean {
  if (!isInstalled(path)) return false
  if (READERS.includes(program) || rowOf(RULES, program)?.(args) || isWithinLimits(program, args))
    return true
  return args.join() === '--version' && isKnown(program)
}
