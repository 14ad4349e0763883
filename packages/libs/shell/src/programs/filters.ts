import { parseOptions } from '../options.js'
import { isKnown } from '../words.js'

const LONGEST_FILTERED = 10_000

/** A pattern of plain text, dots and anchors, which JavaScript reads alike and in linear time. */
const PLAIN = /^\^?(?:[\w /:@.-]|\\[*./[\]]){1,100}\$?$/

function plainPattern(pattern: string, flags?: string): RegExp | undefined {
  return PLAIN.test(pattern) ? new RegExp(pattern, flags) : undefined
}

function eachLine(input: string, change: (line: string) => string | undefined): string | undefined {
  if (!isKnown(input) || input.length > LONGEST_FILTERED) return undefined
  return input.replace(/(?=[^])([^\n]*)\n?/g, (_, line: string) => change(line)?.concat('\n') ?? '')
}

export function grep(args: readonly string[], input: string): string | undefined {
  const [, flags = '', text = ''] = /^(?:-([vE]+)\n)?([^-\n].*)$/.exec(args.join('\n')) ?? []
  const patterns = text.split(flags.includes('E') ? '|' : '\\|').map(it => plainPattern(it))
  if (patterns.includes(undefined)) return undefined
  return eachLine(input, line =>
    patterns.some(pattern => pattern!.test(line)) === flags.includes('v') ? undefined : line,
  )
}

export function sed(args: readonly string[], input: string): string | undefined {
  const [, , text = '', by = '', flags] =
    /^(?:-e\n)?s([/|#@,])((?:\\.|(?!\1)[^\\\n]){1,100})\1((?:(?!\1)[\w /.-]){0,100})\1(g?)$/.exec(
      args.join('\n'),
    ) ?? []
  const pattern = plainPattern(text, flags)
  return pattern && eachLine(input, line => line.replace(pattern, by))
}

export function cut(args: readonly string[], input: string): string | undefined {
  const { given, operands, value } = parseOptions(args, '-d -f')
  const [, mark, field, toEnd] =
    /^([ -~])\n([1-9]\d*)(-?)$/.exec(`${value('-d')}\n${value('-f')}`) ?? []
  if (!mark || given.length + operands.length !== 2) return undefined
  const nth = Number(field)
  return eachLine(input, line =>
    line.includes(mark)
      ? line
          .split(mark)
          .slice(nth - 1, toEnd ? Infinity : nth)
          .join(mark)
      : line,
  )
}
