import { withSlashes } from '../paths.js'
import { tableOf } from '../table.js'
import { isIn } from '../words.js'
import { OPEN_TEST, OPEN_WORD, type Value } from './values.js'

/** A cmdlet's arguments by parameter name, in lower case. A switch has an empty value. */
type Bound = Readonly<Record<string, string | undefined>>

/**
 * Each cmdlet's names, what it `is` to `cmdletAsBash`, and the parameters that it `takes` with a
 * value, the first ones also by position. An alias of a cmdlet that stays as it is only `means` it.
 */
const cmdletOf = tableOf<'is' | 'takes' | 'means'>(`
  set-location cd sl chdir | is cd | takes path
  push-location pushd | is pushd | takes path
  pop-location popd | is popd
  get-location gl pwd | is pwd
  get-content gc type | is get-content | takes path totalcount tail
  write-output write echo | is echo
  out-string | is cat
  invoke-expression iex | is eval | takes command
  set-content | is set-content | takes path value
  add-content ac | is add-content | takes path value
  clear-content clc | is truncate | takes path
  out-file | is out-file | takes filepath inputobject path
  tee-object tee | is tee | takes filepath variable path
  remove-item rm ri del erase rd rmdir | is rm | takes path
  copy-item cp cpi copy | is cp | takes path destination
  move-item mv mi move | is mv | takes path destination
  rename-item ren rni | is rename | takes path newname
  new-item ni | is new-item | takes path name itemtype type value
  start-process saps start | is start
    | takes filepath argumentlist workingdirectory args verb windowstyle
  foreach-object foreach % | is foreach
  invoke-command icm measure-command start-job | is invoke
  gci ls dir | means get-childitem
  gi | means get-item
  gcm | means get-command
  sls | means select-string
  select | means select-object
  where ? | means where-object
  sort | means sort-object
  measure | means measure-object
  ft | means format-table
  fl | means format-list
  irm | means invoke-restmethod
  iwr | means invoke-webrequest
`)

const COMMON =
  'literalpath encoding erroraction ea warningaction filter include exclude width stream'
const PATHS = 'path filepath destination name newname workingdirectory'

function bind(args: readonly Value[], parameters = ''): Bound {
  const bound: Record<string, string> = {}
  const set = (name: string, word: string): void => {
    bound[name] = isIn(PATHS, name) ? withSlashes(word) : word
  }
  const positional: string[] = []
  const rest = args.values()
  for (const { bare = '', bash } of rest) {
    const [, typed, attached] = /^-([a-z]+)(?::(.*))?$/i.exec(bare) ?? []
    const prefix = typed?.toLowerCase()
    const name =
      prefix && `${parameters} ${COMMON}`.split(' ').find(full => full.startsWith(prefix))
    if (!prefix) positional.push(bash)
    else if (!name) set('recurse'.startsWith(prefix) ? 'recurse' : prefix, '')
    else
      set(name.replace('literal', ''), attached ? `'${attached}'` : (rest.next().value?.bash ?? ''))
  }
  for (const name of parameters.split(' '))
    if (!(name in bound) && positional.length > 0) set(name, positional.shift()!)
  return bound
}

/** Cmdlets as the Bash that does the same, so that one set of tables serves both shells. */
function cmdletAsBash(job: string, bound: Bound, args: readonly Value[], words: string): string {
  const { path, filepath = path, value, destination = '.' } = bound
  const file = path ?? OPEN_WORD
  // With a filter, the files meant are not the ones named.
  const items = 'filter' in bound || 'include' in bound || 'exclude' in bound ? OPEN_WORD : file
  const tree = 'recurse' in bound ? '-r' : ''
  const isAppend = job === 'add-content' || 'append' in bound
  const written = (text: string | undefined, word: string): string =>
    `${text === undefined ? 'cat' : `printf '%s${'nonewline' in bound ? '' : '\\n'}' ${text}`} ${isAppend ? '>>' : '>'} ${word}`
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
      return written(value, file)
    case 'out-file':
      return written(bound.inputobject, filepath ?? file)
    case 'truncate':
      return `truncate -s 0 ${items}`
    case 'tee':
      return `tee ${isAppend ? '-a' : ''} ${filepath ?? ''}`
    case 'rm':
      return `rm ${tree} -- ${items}`
    case 'cp':
      return `cp ${tree} -- ${items} ${destination}`
    case 'mv':
      return `mv -- ${items} ${destination}`
    case 'rename':
      return `mv -T -- ${items} "$(dirname ${items})"/${bound.newname ?? OPEN_WORD}`
    case 'new-item': {
      const word = (path ?? '.') + (bound.name ? `/${bound.name}` : '')
      const isFolder = /^\W*d/i.test(bound.itemtype ?? bound.type ?? '')
      return isFolder ? `mkdir -p ${word}` : `printf '%s' ${value ?? "''"} > ${word}`
    }
    case 'start':
      return `( cd ${bound.workingdirectory ?? '.'}; eval '&' "'"${bound.filepath ?? OPEN_WORD}"'" ${bound.argumentlist ?? bound.args ?? ''} )`
    case 'foreach':
      return `while IFS= read -r ps__; do ${blocks(() => `echo ${OPEN_WORD}`)}\ndone`
    case 'invoke':
      return `if ${OPEN_TEST}; then ${blocks(bash => `: ${bash}`)}\nfi`
    default:
      return job
  }
}

/** The Bash for a command with a bare name. */
export function commandAsBash(name: string, args: readonly Value[]): string | undefined {
  const words = args.map(it => it.bash).join(' ')
  const { is, takes, means } = cmdletOf(name) ?? {}
  if (!is) return means && `${means} ${words}`
  const bound = bind(args, takes)
  return 'whatif' in bound ? `: ${words}` : cmdletAsBash(is, bound, args, words)
}
