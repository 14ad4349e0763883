import { parseOptions } from '../options.js'
import { baseName } from '../paths.js'
import { UNKNOWN, isKnown } from '../words.js'
import { cut, grep, sed } from './filters.js'
import { unescaped } from './printf.js'

/** What a program prints, where its arguments and input settle that. */
type Output = (args: readonly string[], input: string) => string | undefined

/** Programs that ask a question, whose failure is an answer. */
export const TESTS = [
  'grep',
  'egrep',
  'fgrep',
  'rg',
  'cmp',
  'diff',
  'which',
  'type',
  'hash',
  'command',
  'pgrep',
  'test-path',
]

function echo(args: readonly string[]): string {
  let [at, flags] = [0, '']
  while (/^-[neE]+$/.test(args[at] ?? '')) flags += args[at++]
  const text = args.slice(at).join(' ')
  return (/e[^E]*$/.test(flags) ? unescaped(text) : text) + (flags.includes('n') ? '' : '\n')
}

function someLines(pick: (lines: string[], count: number) => string[]): Output {
  return (args, input) => {
    const count = Number(/^(?:-n ?|-)([1-9]\d*)$/.exec(args.join(' ') || '-10')?.[1])
    return count && isKnown(input) ? pick(input.split(/(?<=\n)/), count).join('') : undefined
  }
}

function located(args: readonly string[]): string | undefined {
  const { operands } = parseOptions(args)
  return operands.length === 1 ? `${UNKNOWN}/${operands[0]}\n` : undefined
}

function decoded(args: readonly string[], input: string): string | undefined {
  const text = input.replace(/\s/g, '')
  if (
    !/^(?:-[dD]|--decode)$/.test(args.join()) ||
    !/^[a-z\d+/]*={0,2}$/i.test(text) ||
    text.length % 4
  )
    return undefined
  return new TextDecoder().decode(Uint8Array.from(atob(text), char => char.charCodeAt(0)))
}

export const OUTPUTS: Readonly<Record<string, Output>> = {
  echo,
  print: ([first = '', ...rest]) =>
    first === '-r' && rest[0] === '--'
      ? `${rest.slice(1).join(' ')}\n`
      : first.startsWith('-')
        ? undefined
        : echo(['-e', first, ...rest]),
  grep,
  sed,
  cut,
  head: someLines((lines, count) => lines.slice(0, count)),
  tail: someLines((lines, count) => lines.slice(-count)),
  which: located,
  command: located,
  base64: decoded,
  basename([path = '-', suffix = '']) {
    if (/^-|\0/.test(path + suffix)) return undefined
    const name = baseName(path)
    return `${(name.endsWith(suffix) && name.slice(0, -suffix.length)) || name}\n`
  },
  dirname([path = '-']) {
    if (/^-|\0/.test(path)) return undefined
    const folder = path.replace(/(?:^|\/)[^/]*\/?$/, '')
    return `${folder || (path.startsWith('/') ? '/' : '.')}\n`
  },
  seq(args) {
    const [first = NaN, last = NaN] = (args.length === 1 ? ['1', ...args] : args).map(Number)
    if (args.length > 2 || !Number.isInteger(first + last) || last - first > 100) return undefined
    return Array.from({ length: last - first + 1 }, (_, at) => `${first + at}\n`).join('')
  },
  tr(args, input) {
    const [from = '', to = ''] = (args[0] === '-d' ? [args[1] ?? ''] : args).map(unescaped)
    const isPlain = args.length === 2 && !/.-.|[[\0]|^-./.test(`${from}\n${to}`)
    if (!isPlain || input.length > 10_000) return undefined
    return input.replace(/[^]/g, char =>
      from.includes(char) ? (to[from.lastIndexOf(char)] ?? to.slice(-1)) : char,
    )
  },
}
