import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { utf16fromStringLoose, utf16toString } from '@exodus/bytes/utf16.js'

/** The host's TextDecoder knows only UTF-8. It takes these options, though its types lack them. */
type Utf8Decoder = new (label: 'utf-8', options: { fatal: boolean }) => TextDecoder

const UTF16 = { 'utf-16le': 'uint8-le', 'utf-16be': 'uint8-be', 'utf-8': undefined } as const
const MEND = 'Save it as UTF-8.'

/**
 * A file's text without its byte order mark: UTF-16 where the mark says so, or else UTF-8. No other
 * encoding is guessed: the error names `file` and the cause.
 */
export function decodeText(bytes: Uint8Array, file: string): string {
  const utf16 = UTF16[getBOMEncoding(bytes) ?? 'utf-8']
  let text: string
  try {
    text = utf16
      ? utf16toString(bytes.subarray(2), utf16)
      : new (TextDecoder as Utf8Decoder)('utf-8', { fatal: true }).decode(bytes)
  } catch {
    if (utf16) throw new Error(`${file} is marked as UTF-16, but is damaged or cut short. ${MEND}`)
    const [good = ''] = new TextDecoder().decode(bytes).split('\uFFFD', 1)
    const line = good.split(/\r\n?|\n/).length
    throw new Error(`${file}:${line} is not UTF-8 text, and may be Windows-1252 ("ANSI"). ${MEND}`)
  }
  if (!text.includes('\0')) return text
  throw new Error(
    `${file} has zero bytes in it: it is binary, or UTF-16 with no byte order mark. ${MEND}`,
  )
}

/** The bytes of `text`, with the encoding and byte order mark that `model` has. */
export function encodeLike(model: Uint8Array, text: string): Uint8Array {
  const mark = getBOMEncoding(model)
  const marked = mark ? `\uFEFF${text}` : text
  const utf16 = mark && UTF16[mark]
  if (!utf16) return new TextEncoder().encode(marked)
  return utf16fromStringLoose(marked, utf16) as Uint8Array
}
