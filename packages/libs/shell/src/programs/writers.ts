import { parseOptions } from '../options.js'
import { baseName } from '../paths.js'
import { tableOf } from '../table.js'
import type { Invocation } from '../types.js'
import { UNKNOWN, isIn } from '../words.js'
import { CURL_VALUED } from './readers.js'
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
type Field =
  | 'valued'
  /** The kind of change that it makes to each operand, but for the first `skip`. */
  | 'operands'
  | 'skip'
  /** It leaves their text as it is. */
  | 'keepsText'
  /** Options whose value is the file that it writes. */
  | 'output'
  /** It formats the files and folders that it is given, and by default all; only `when` it has one of these options. */
  | 'formats'
  | 'when'

const writerOf = tableOf<Field>(`
  mkdir rmdir kill pkill
  shred | operands edit | valued -n -s
  truncate | operands edit | valued -s --size -r
  dos2unix unix2dos | operands edit
  yq | operands edit | skip 1
  touch | operands append | keepsText | valued -d -t -r
  uniq | operands write | skip 1 | valued -f -s -w
  xxd | operands write | skip 1 | valued -l -s -c -g
  sort | output -o --output | valued -k -t
  curl | output -o --output | valued ${CURL_VALUED}
  wget | output -O --output-document
  prettier | formats | when -w --write | valued --config --ignore-path --parser
  eslint | formats | when --fix | valued -c --config --ext --rule
  gofmt | formats | when -w
  clang-format | formats | when -i
  rustfmt | formats | valued --edition --config-path
`)

function each(words: readonly string[], kind: Target['kind'], more?: Partial<Target>): Target[] {
  return words.map(word => ({ word, kind, ...more }))
}

function byRow(program: string, args: readonly string[]): Target[] {
  const writer = writerOf(program)
  if (!writer) return [ANYTHING]
  const { valued, operands: kind, skip = 0, keepsText, output, when } = writer
  const { operands, has, values } = parseOptions(args, `${valued} ${output}`)
  if (kind)
    return each(operands.slice(Number(skip)), kind as Target['kind'], { text: keepsText && '' })
  if (output) return values(output).length > 0 ? each(values(output), 'write') : [ANYTHING]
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
  return sources.flatMap((from): Target[] => {
    const inside = has('-T --no-target-directory') ? undefined : baseName(from)
    const place = isFolder && inside ? { word: `${word}/${inside}` } : { word, inside }
    return [
      { ...place, kind: 'write', from, isTree },
      ...each(isMove ? [from] : [], 'remove', { isTree }),
    ]
  })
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
  if (isIn('add fetch push tag branch remote config notes init gc update-ref', subcommand))
    return []
  const { operands, dashes, has } = parseOptions(args, '-s --source -b -B')
  const restored = (from?: number): Target[] => each(operands.slice(from), 'edit', { isTree: true })
  if (subcommand === 'rm') return has('--cached -n --dry-run') ? [] : remove(args)
  if (subcommand === 'mv') return has('-n --dry-run') ? [] : copy(args, true)
  if (subcommand === 'restore') return has('-S --staged') && !has('-W --worktree') ? [] : restored()
  return subcommand === 'checkout' && dashes !== undefined ? restored(dashes) : [ANYTHING]
}

function git(args: readonly string[]): Target[] {
  const { operands, values } = parseOptions(args, GIT_VALUED, true)
  const folder = values('-C').reduce(
    (outer, inner) => (inner.startsWith('/') ? '' : outer) + `${inner}/`,
    '',
  )
  const within = (word: string): string => (word.startsWith('/') ? word : folder + word)
  // git matches patterns in a pathspec itself, at any depth.
  return gitTargets(operands).map(({ word, from, ...target }) =>
    /[*?]|^:|^\0$/.test(word)
      ? ANYTHING
      : { ...target, word: within(word), from: from && within(from) },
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
      return each(args.filter(arg => !/^-(?:[Rvfc]+|-\w*)$/.test(arg)).slice(1), 'append', {
        text: '',
      })
    case 'tee':
    case 'sponge': {
      const { operands, has } = parseOptions(args)
      return each(operands, has('-a --append') ? 'append' : 'write', { text: stdin })
    }
    case 'dd':
      return each(
        args.flatMap(arg => /^of=([^]*)/.exec(arg)?.[1] ?? []),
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
