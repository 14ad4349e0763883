import { parseOptions } from '../options.js'
import { baseName } from '../paths.js'
import type { Invocation } from '../types.js'
import { UNKNOWN, rowsByName } from '../words.js'
import { CURL_SAVING, CURL_VALUED } from './readers.js'
import { GIT_VALUED } from './repeaters.js'
import { readSed, speltBy } from './sed.js'

/** A file that a program changes, in the words of its arguments. */
export interface Target {
  readonly word: string
  readonly kind: 'write' | 'append' | 'edit' | 'remove'
  readonly text?: string | undefined
  readonly replaced?: string | undefined
  readonly from?: string | undefined
  readonly inside?: string | undefined
  readonly isTree?: boolean | undefined
}

/** Stands for whatever a program may change beyond the files that it names. */
const ANYTHING: Target = { word: UNKNOWN, kind: 'edit' }

/** What is known of a program whose arguments name the files that it changes. */
interface Writer {
  readonly valued?: string
  /** The kind of change that it makes to each operand, but for the first `skip`. */
  readonly operands?: Target['kind']
  readonly skip?: number
  /** It leaves their text as it is. */
  readonly keepsText?: true
  /** Options whose value is the file that it writes. */
  readonly output?: string
  /** It formats the files and folders that it is given, and by default all. */
  readonly formats?: true
  /** It formats only with one of these options. */
  readonly when?: string
  /** Options with which it writes files that it does not name. */
  readonly strays?: string
}

const WRITERS = rowsByName<Writer>({
  'mkdir rmdir': {},
  shred: { operands: 'edit', valued: '-n -s' },
  truncate: { operands: 'edit', valued: '-s --size -r' },
  'dos2unix unix2dos': { operands: 'edit' },
  yq: { operands: 'edit', skip: 1, strays: '-s --split-exp --from-file --expression' },
  touch: { operands: 'append', keepsText: true, valued: '-d -t -r' },
  uniq: { operands: 'write', skip: 1, valued: '-f -s -w' },
  xxd: { operands: 'write', skip: 1, valued: '-l -s -c -g' },
  sort: { output: '-o --output', valued: '-k -t' },
  curl: { output: '-o --output', valued: CURL_VALUED, strays: CURL_SAVING },
  wget: { output: '-O --output-document', strays: '-o -a --output-file --save-cookies' },
  prettier: { formats: true, when: '-w --write', valued: '--config --ignore-path --parser' },
  eslint: { formats: true, when: '--fix', valued: '-c --config --ext --rule' },
  gofmt: { formats: true, when: '-w' },
  'clang-format': { formats: true, when: '-i' },
  rustfmt: { formats: true, valued: '--edition --config-path' },
})

function each(words: readonly string[], kind: Target['kind'], more?: Partial<Target>): Target[] {
  return words.map(word => ({ word, kind, ...more }))
}

function byRow(program: string, args: readonly string[]): Target[] {
  const writer = WRITERS.get(program)
  if (!writer) return [ANYTHING]
  const { valued, operands: kind, skip, keepsText, output, when, strays = '' } = writer
  const { operands, has, values } = parseOptions(args, `${valued} ${output}`)
  const more = has(strays) ? [ANYTHING] : []
  if (kind) return [...each(operands.slice(skip), kind, { text: keepsText && '' }), ...more]
  if (output) {
    // curl fills in `#1` from the address.
    const named = values(output).map(word => word.replace(/#\d/, UNKNOWN))
    return named.length > 0 || program === 'curl' ? [...each(named, 'write'), ...more] : [ANYTHING]
  }
  if (!writer.formats) return []
  const files = !when || has(when) ? operands.filter(word => /\.\w+$/.test(word)) : []
  return [...each(files, 'edit', { isTree: true }), ANYTHING]
}

function remove(args: readonly string[]): Target[] {
  const { operands, has } = parseOptions(args)
  return each(operands, 'remove', { isTree: has('-r -R --recursive') })
}

function copy(args: readonly string[], isMove?: boolean, valued = ''): Target[] {
  const { operands, has, value } = parseOptions(args, `-t --target-directory -S --suffix ${valued}`)
  const folder = value('-t --target-directory')
  const sources = folder === undefined ? operands.slice(0, -1) : operands
  const word = folder ?? operands.at(-1)!
  const isTree = isMove || has('-r -R -a --recursive --archive')
  const isFolder = folder !== undefined || sources.length > 1 || /(?:^|\/)\.{0,2}$/.test(word)
  const isOpen =
    sources.length === 0 ||
    operands.some(operand => operand.startsWith(UNKNOWN)) ||
    has('-b --backup -S --suffix --parents --exchange')
  const targets = sources.flatMap((from): Target[] => {
    const inside = has('-T --no-target-directory') ? undefined : baseName(from)
    const place = isFolder && inside ? { word: `${word}/${inside}` } : { word, inside }
    return [
      { ...place, kind: 'write', from, isTree },
      ...each(isMove ? [from] : [], 'remove', { isTree }),
    ]
  })
  return isOpen ? [...targets, ANYTHING] : targets
}

function chmod(args: readonly string[]): Target[] {
  const files = args.filter(arg => !/^-(?:[Rvfc]+|-[\w-]*)$/.test(arg)).slice(1)
  const isTree = args.some(arg => /^-(?:\w*R|-recursive)/.test(arg))
  return files.length > 0 ? each(files, 'append', { text: '', isTree }) : [ANYTHING]
}

function sed(args: readonly string[]): Target[] {
  const { isInPlace, backupSuffix, files, isContained, inserted, replaced } = readSed(args)
  const targets = (isInPlace ? files : []).flatMap((word): Target[] => {
    const edit: Target = { word, kind: 'edit', text: inserted, replaced }
    return backupSuffix ? [edit, { word: word + backupSuffix, kind: 'write', from: word }] : [edit]
  })
  return isContained ? targets : [...targets, ANYTHING]
}

const SUBSTITUTION = /^\s*s([/|#])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1[gimsx]*;?\s*$/

/** `perl -pi -e` and `ruby -pi -e`. Any code but a lone substitution may write elsewhere too. */
function inPlaceScript(args: readonly string[]): Target[] {
  const { operands, has, value, values } = parseOptions(args, '-e -E -I -r -i? -M? -m? -F?', true)
  const code = values('-e -E')
  const files = has('-i') ? operands.slice(code.length > 0 ? 0 : 1) : []
  const [isLone, , pattern = '', replacement] = SUBSTITUTION.exec(code.join('\n')) ?? []
  const text = replacement?.replace(/\$[\w&]+/g, UNKNOWN).replace(/\\(\W)/g, '$1')
  const targets = each(files, 'edit', { text, replaced: speltBy(pattern) })
  return isLone && !value('-i') ? targets : [...targets, ANYTHING]
}

function gitTargets([subcommand = '', ...args]: readonly string[]): Target[] {
  if (args.some(arg => arg.startsWith('--pathspec-f')) && subcommand !== 'add') return [ANYTHING]
  if (subcommand === 'config')
    return each(parseOptions(args, '-f --file').values('-f --file'), 'edit')
  if (
    ['add', 'fetch', 'push', 'tag', 'branch', 'remote', 'notes', 'init', 'gc'].includes(subcommand)
  )
    return []
  const { operands, dashes, has } = parseOptions(args, '-s --source -b -B')
  const restored = (from?: number): Target[] =>
    has('-p --patch') ? [ANYTHING] : each(operands.slice(from), 'edit', { isTree: true })
  if (subcommand === 'rm') return has('--cached -n --dry-run') ? [] : remove(args)
  if (subcommand === 'mv') return has('-n --dry-run') ? [] : copy(args, true)
  if (subcommand === 'restore') return has('-S --staged') && !has('-W --worktree') ? [] : restored()
  return subcommand === 'checkout' && (dashes ?? Infinity) < operands.length
    ? restored(dashes)
    : [ANYTHING]
}

function git(args: readonly string[]): Target[] {
  const { operands, has, values } = parseOptions(args, GIT_VALUED, true)
  const folder = values('-C').reduce(
    (outer, inner) => (inner.startsWith('/') ? '' : outer) + `${inner}/`,
    '',
  )
  const within = (word: string): string => (word.startsWith('/') ? word : folder + word)
  // git matches patterns in a pathspec itself, at any depth.
  return gitTargets(operands).map(({ word, from, ...target }) =>
    /[*?[]|^:|^\0$/.test(word) || has('--work-tree')
      ? ANYTHING
      : { ...target, word: within(word), from: from && within(from) },
  )
}

/** Whether the program is one whose arguments are files. */
export function isWriter(program: string): boolean {
  return (
    WRITERS.has(program) ||
    ['rm', 'unlink', 'cp', 'mv', 'ln', 'install', 'chmod', 'sponge', 'dd', 'gsed'].includes(program)
  )
}

/** The files that an invocation changes. One has an unknown word where it may change more than it names. */
export function targetsOf({ program, args, stdin }: Invocation): Target[] {
  switch (program) {
    case 'rm':
    case 'unlink':
      return remove(args)
    case 'cp':
    case 'mv':
      return copy(args, program === 'mv')
    case 'ln':
      return copy(args).map(({ word, kind, inside }) => ({ word, kind, inside }))
    case 'install':
      return args.includes('-d') ? [] : copy(args, false, '-m --mode -o -g')
    case 'chmod':
      return chmod(args)
    case 'tee':
    case 'sponge': {
      const { operands, has } = parseOptions(args)
      return each(operands, has('-a --append') ? 'append' : 'write', { text: stdin })
    }
    case 'dd':
      return each(
        args.flatMap(arg => /^(?:of=|(?=\0))([^]*)/.exec(arg)?.[1] ?? []),
        'write',
      )
    case 'sed':
    case 'gsed':
      return sed(args)
    case 'perl':
    case 'ruby':
      return inPlaceScript(args)
    case 'git':
      return git(args)
    default:
      return byRow(program, args)
  }
}
