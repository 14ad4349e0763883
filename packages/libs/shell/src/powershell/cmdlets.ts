import { withSlashes } from '../paths.js'
import { rowsByName } from '../words.js'
import { OPEN_TEST, OPEN_WORD, type Value } from './values.js'

/** A cmdlet's arguments by parameter name, in lower case. A switch has an empty value. */
type Bound = Readonly<Record<string, string | undefined>>

type Job =
  | 'cd'
  | 'pushd'
  | 'popd'
  | 'pwd'
  | 'get-content'
  | 'echo'
  | 'cat'
  | 'eval'
  | 'set-content'
  | 'add-content'
  | 'truncate'
  | 'out-file'
  | 'tee'
  | 'list'
  | 'rm'
  | 'cp'
  | 'mv'
  | 'rename'
  | 'new-item'
  | 'start'
  | 'foreach'
  | 'invoke'

/** Each cmdlet's job, and the parameters that it takes with a value, the first ones also by position. */
const CMDLETS = rowsByName<readonly [is: Job, takes?: string]>({
  'set-location cd sl chdir': ['cd', 'path'],
  'push-location pushd': ['pushd', 'path'],
  'pop-location popd': ['popd'],
  'get-location gl pwd': ['pwd'],
  'get-content gc type': ['get-content', 'path totalcount tail'],
  'get-childitem gci ls dir': ['list', 'path filter depth attributes'],
  'write-output write echo': ['echo'],
  'out-string': ['cat'],
  'invoke-expression iex': ['eval', 'command'],
  'set-content': ['set-content', 'path value'],
  'add-content ac': ['add-content', 'path value'],
  'clear-content clc': ['truncate', 'path'],
  'out-file': ['out-file', 'filepath inputobject path'],
  'tee-object tee': ['tee', 'filepath variable path'],
  'remove-item rm ri del erase rd rmdir': ['rm', 'path'],
  'copy-item cp cpi copy': ['cp', 'path destination'],
  'move-item mv mi move': ['mv', 'path destination'],
  'rename-item ren rni': ['rename', 'path newname'],
  'new-item ni': ['new-item', 'path name itemtype type value'],
  'start-process saps start': [
    'start',
    'filepath argumentlist workingdirectory args verb windowstyle',
  ],
  'foreach-object foreach %': ['foreach'],
  'invoke-command icm measure-command start-job': ['invoke'],
})

/** The short names of cmdlets that stay as they are. */
const ALIASES = rowsByName({
  gi: 'get-item',
  gcm: 'get-command',
  sls: 'select-string',
  select: 'select-object',
  'where ?': 'where-object',
  sort: 'sort-object',
  measure: 'measure-object',
  ft: 'format-table',
  fl: 'format-list',
  irm: 'invoke-restmethod',
  iwr: 'invoke-webrequest',
})

/** `ForEach-Object Name` reads a property, and `ForEach-Object Delete` calls a method. */
const PLAIN_MEMBER =
  /^(?:-\w+|\w*(?:name|path|time)|length|count|extension|directory|line|linenumber|matches|value|id|trim|to(?:string|lower|upper))$/i

const COMMON =
  'literalpath encoding erroraction ea warningaction filter include exclude width stream'
const PATHS = ['path', 'filepath', 'destination', 'name', 'newname', 'workingdirectory']

function bind(args: readonly Value[], parameters = ''): Bound {
  const bound: Record<string, string> = {}
  const set = (name: string, word: string): void => {
    bound[name] = PATHS.includes(name) ? withSlashes(word) : word
  }
  const positional: string[] = []
  const rest = args.values()
  for (const { bash, bare = bash } of rest) {
    // One with a variable attached, as in `-Confirm:$false`, is no bare word.
    const [, typed, attached] = /^(?:''')?-([a-z]+)(?:$|(:))/i.exec(bare) ?? []
    const prefix = typed?.toLowerCase()
    const name =
      prefix && `${parameters} ${COMMON}`.split(' ').find(full => full.startsWith(prefix))
    if (!prefix) positional.push(bash)
    else if (!name) set('recurse'.startsWith(prefix) ? 'recurse' : prefix, '')
    else
      set(
        name.replace('literal', ''),
        attached ? bash.replace(/-\w+:/, '') : (rest.next().value?.bash ?? ''),
      )
  }
  for (const name of parameters.split(' '))
    if (!(name in bound) && positional.length > 0) set(name, positional.shift()!)
  return bound
}

/** A listing, with each of its parameters by name. */
function listingOf(bound: Bound, program = 'get-childitem'): string {
  return [program, ...Object.entries(bound).map(([name, value]) => `-${name} ${value}`)].join(' ')
}

/** Cmdlets as the Bash that does the same, so that one set of tables serves both shells. */
function cmdletAsBash(job: Job, bound: Bound, args: readonly Value[], words: string): string {
  const { path, filepath = path, value, destination = '.' } = bound
  const file = path ?? OPEN_WORD
  // With a filter, the files meant are not the ones named.
  const items = 'filter' in bound || 'include' in bound || 'exclude' in bound ? OPEN_WORD : file
  const tree = 'recurse' in bound ? '-r' : ''
  const isAppend = job === 'add-content' || 'append' in bound
  const written = (
    text: string | undefined,
    files: string,
    end = 'nonewline' in bound ? '' : '\\n',
  ): string =>
    `{ ${text === undefined ? '' : `printf '%s${end}' ${text} |`} tee ${isAppend ? '-a' : ''} -- ${files} >/dev/null; }`
  const blocks = (other: (bash: string) => string): string =>
    args.map(({ block, bash }) => block ?? other(bash)).join('\n') || ':'
  switch (job) {
    case 'cd':
      return `cd ${path ?? ''}`
    case 'pushd':
      return `pushd ${path ?? '.'} >/dev/null`
    case 'popd':
      return 'popd >/dev/null'
    case 'get-content':
      return `get-content ${file}`
    case 'echo':
      return `printf '%s\\n' ${words}`
    case 'eval':
      return `eval ${bound.command ?? '"$(cat)"'}`
    case 'set-content':
    case 'add-content':
      return written(value, items)
    case 'out-file':
      return written(bound.inputobject, filepath ?? file)
    case 'truncate':
      return `truncate -s 0 ${items}`
    case 'tee':
      return `tee ${isAppend ? '-a' : ''} ${filepath ?? ''}`
    case 'list':
      return listingOf(bound)
    case 'rm':
      // With `-Recurse`, a filter picks among all that is beneath the path.
      return items === file
        ? `rm ${tree} -- ${file}`
        : `${listingOf({ ...bound, force: '' }, tree ? 'get-childitem' : 'get-item')} | PS_FILTERS='|' rm ${tree} -- ${items}`
    case 'cp':
      return `cp ${tree} -- ${items} ${destination}`
    case 'mv':
      return `mv -- ${items} ${destination}`
    case 'rename':
      return `mv -T -- ${items} "$(dirname ${items})"/${bound.newname ?? OPEN_WORD}`
    case 'new-item': {
      const word = (path ?? '.') + (bound.name ? `/${bound.name}` : '')
      const isFolder = /^\W*d/i.test(bound.itemtype ?? bound.type ?? '')
      return isFolder ? `mkdir -p ${word}` : written(value ?? "''", word, '')
    }
    case 'start':
      return `( cd ${bound.workingdirectory ?? '.'}; eval '&' "'"${bound.filepath ?? OPEN_WORD}"'" ${bound.argumentlist ?? bound.args ?? ''} )`
    case 'foreach': {
      const member = (bash: string): string =>
        `${PLAIN_MEMBER.test(bash) ? ':' : 'invoke-method'} ${bash}; echo ${OPEN_WORD}`
      return `{ while IFS= read -r ps__; do ${blocks(member)}\ndone; ps__=${OPEN_WORD}; }`
    }
    case 'invoke':
      return `if ${OPEN_TEST}; then ${blocks(bash => `: ${bash}`)}\nfi`
    default:
      return job
  }
}

/** The Bash for a command with a bare name. */
export function commandAsBash(name: string, args: readonly Value[]): string | undefined {
  const words = args.map(it => it.bash).join(' ')
  const [is, takes] = CMDLETS.get(name) ?? []
  if (!is) return ALIASES.get(name)?.concat(' ', words)
  const bound = bind(args, takes)
  const isTrial = 'whatif' in bound && !args.some(({ bash }) => /^'*-whatif:/i.test(bash))
  return isTrial ? `: ${words}` : cmdletAsBash(is, bound, args, words)
}
