import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js'

const UTF16 = { 'utf-16le': 'uint8-le', 'utf-16be': 'uint8-be', 'utf-8': undefined } as const

/**
 * The Encoding Standard's "decode": UTF-16 where a byte order mark says so, or else UTF-8, without
 * the mark. What does not decode becomes U+FFFD, so this is for text that is only searched.
 */
export function decodeLossily(bytes: Uint8Array): string {
  return legacyHookDecode(bytes)
}

/** As `decodeLossily`, but throws where anything would be lost, and names `file` and the line. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const text = decodeLossily(bytes)
  if (text.includes('\0')) {
    throw new Error(
      `${file} has zero bytes in it: it is binary, or UTF-16 with no byte order mark. Save it as UTF-8.`,
    )
  }
  if (!text.includes('\uFFFD')) return text
  // The file may itself hold that character.
  const again = encodeLike(bytes, text)
  const lost = bytes.findIndex((byte, at) => byte !== again[at])
  if (lost < 0 && again.length === bytes.length) return text
  const line = decodeLossily(bytes.subarray(0, lost)).split(/\r\n?|\n/).length
  throw new Error(
    `${file}:${line} is not UTF-8 text: it may be Windows-1252 ("ANSI"), or damaged. Save it as UTF-8.`,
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
