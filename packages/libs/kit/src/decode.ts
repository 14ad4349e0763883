import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { utf16fromStringLoose, utf16toStringLoose } from '@exodus/bytes/utf16.js'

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
  if (isSameBytes(bytes, again)) return text
  const lost = bytes.findIndex((byte, at) => byte !== again[at])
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

function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, at) => byte === b[at])
}

/** What an exact text has in place of a UTF-16 byte order mark: two of Unicode's noncharacters. */
const TAGS = { 'uint8-le': '\uFDD0', 'uint8-be': '\uFDD1' } as const
const TAG = /[\uFDD0\uFDD1]/g

/**
 * A text that `encodeExactly` turns into these very bytes, or `undefined` if they are no UTF-8 or
 * marked UTF-16. The encoding travels in the text, as line ends do, so it outlasts a diff and a merge.
 */
export function decodeExactly(bytes: Uint8Array): string | undefined {
  const mark = getBOMEncoding(bytes)
  const utf16 = mark && UTF16[mark]
  if (utf16 ? bytes.length % 2 : bytes.includes(0)) return undefined
  // This runs on every edit, and the host's own decoder is many times quicker than the library's.
  const body = utf16
    ? utf16toStringLoose(bytes.subarray(2), utf16)
    : new TextDecoder().decode(bytes)
  const text = (utf16 ? TAGS[utf16] : mark ? '\uFEFF' : '') + body
  if (body.includes('\0') || body.search(TAG) >= 0) return undefined
  return !body.includes('\uFFFD') || isSameBytes(encodeExactly(text), bytes) ? text : undefined
}

export function encodeExactly(text: string): Uint8Array {
  const at = text.search(TAG)
  if (at < 0) return new TextEncoder().encode(text)
  const utf16 = text[at] === TAGS['uint8-le'] ? 'uint8-le' : 'uint8-be'
  return utf16fromStringLoose(`\uFEFF${text.replace(TAG, '')}`, utf16) as Uint8Array
}

/** An exact text as it reads, with no sign of its encoding. */
export function withoutMark(text: string): string {
  return text.replace(/^[\uFEFF\uFDD0\uFDD1]/, '')
}
