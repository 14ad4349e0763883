import { withinSize } from '../limits.js'
import { UNKNOWN, isKnown } from '../words.js'

const ESCAPE =
  /\\(?:([xX][\da-fA-F]{1,2}|[uU][\da-fA-F]{4})|(0[0-7]{0,3}|[1-7][0-7]{0,2})|([abefnrtv\\]))/g

export function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, hex: string, octal?: string, letter?: string) =>
    letter
      ? '\x07\b\x1b\f\n\r\t\v\\'['abefnrtv\\'.indexOf(letter)]!
      : String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(hex.slice(1), 16)),
  )
}

export function quoted(word: string): string {
  return /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}

function formatted(directive: string, value: string): string {
  if (directive === '%s') return value
  if (directive === '%b') return unescaped(value)
  if (directive === '%q') return quoted(value)
  return directive === '%d' && /^-?[1-9]\d*$|^0$/.test(value) ? value : UNKNOWN
}

export function printf([format = '', ...values]: readonly string[]): string {
  if (!isKnown(format) && values.length > 0) return UNKNOWN
  let [output, used] = ['', 0]
  do {
    output += format.replace(/(%[-+ #\d.*]*[a-zA-Z%])|[^][^%]*/g, (piece, directive?: string) => {
      if (!directive) return unescaped(piece)
      return piece === '%%' ? '%' : formatted(piece, values[used++] ?? '')
    })
    withinSize(output)
  } while (used > 0 && used < values.length)
  return output
}
