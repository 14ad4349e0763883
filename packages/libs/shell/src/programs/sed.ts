import { parseOptions } from '../options.js'
import { UNKNOWN } from '../words.js'

export interface SedCall {
  readonly isInPlace: boolean
  readonly backupSuffix: string | undefined
  readonly files: readonly string[]
  /** The script neither writes a file nor runs a command. */
  readonly isContained: boolean
  /** The text that its `s`, `a`, `i` and `c` commands put in. */
  readonly inserted: string
  /** What its `s` and `c` commands take out, as far as their patterns spell it. */
  readonly replaced: string
}

const ADDRESS = /(?:[\s;{}!,\d$~+]|\/(?:\\[^]|[^/\\])*\/[IM]*|\\(.)(?:\\[^]|(?!\1)[^\\])*\1)*/y
const COMMAND =
  /[sy](.)((?:\\[^]|(?!\1)[^\\])*)\1((?:\\[^]|(?!\1)[^\\])*)\1[gpiImM\d]*|[aic]\\?\s*((?:\\[^]|[^\\\n])*)|[#rR].*|[:btT][^;\n]*|[pPdDnNgGhHxlqQz=F]|$/y

/** The text that a pattern spells out, without its escapes. */
export function speltBy(pattern: string): string {
  return pattern.replace(/\\\w/g, UNKNOWN).replace(/\\(\W)|\[(\W)\]/g, '$1$2')
}

function editsOf(script: string): Pick<SedCall, 'inserted' | 'replaced'> | undefined {
  const texts: string[] = []
  const patterns: string[] = []
  for (let at = 0; at < script.length; at = COMMAND.lastIndex) {
    ADDRESS.lastIndex = at
    ADDRESS.test(script)
    COMMAND.lastIndex = ADDRESS.lastIndex
    const match = COMMAND.exec(script)
    if (!match) return undefined
    const [command, , pattern, replacement, added] = match
    if (/^[sc]/.test(command)) patterns.push(pattern || script.slice(at, match.index))
    const text = replacement?.replace(/\\\d|(?<!\\)&/g, UNKNOWN) ?? added
    if (text)
      texts.push(
        text.replace(/\\([^])/g, (_, char: string) => ({ n: '\n', t: '\t' })[char] ?? char),
      )
  }
  return { inserted: texts.join('\n'), replaced: speltBy(patterns.join('\n')) }
}

export function readSed(args: readonly string[]): SedCall {
  // BSD sed takes its suffix as a word of its own.
  const words = args.filter((arg, at) => !(args[at - 1] === '-i' && /^(?:\.\w+)?$/.test(arg)))
  const { operands, has, value, values } = parseOptions(
    words,
    '-e --expression -f --file -l --line-length -i?',
  )
  const hasOwn = has('-e --expression -f --file')
  const script = hasOwn ? values('-e --expression').join('\n') : (operands[0] ?? '')
  const isHidden = has('-f --file') || script === UNKNOWN
  // An unknown stretch in a script is nearly always a line number or a pattern.
  const edits = isHidden ? undefined : editsOf(script.replace(/(^|[,;])\0/g, '$11'))
  return {
    isInPlace: has('-i --in-place'),
    backupSuffix: value('-i --in-place'),
    files: operands.slice(hasOwn ? 0 : 1),
    isContained: edits !== undefined,
    inserted: UNKNOWN,
    replaced: UNKNOWN,
    ...edits,
  }
}
