import { decodeExactly, type Host, unlessMissing, withoutMark } from '@modyard/kit'
import { readBytes, type Store, type Version } from '@modyard/snapshots'

/** What a file holds. `text` is as `decodeExactly` gives it; `binary` is all that is not UTF-8 or UTF-16. */
export type Content =
  | { kind: 'absent' }
  | { kind: 'text'; text: string }
  | { kind: 'binary'; base64: string }
  | { kind: 'unknown' }

export const ABSENT: Content = { kind: 'absent' }
export const UNKNOWN: Content = { kind: 'unknown' }

/** The text to search or compare, without its byte order mark. An absent file's is empty; a binary or unknown one has none. */
export function textIn(content: Content): string | undefined {
  if (content.kind === 'text') return withoutMark(content.text)
  return content.kind === 'absent' ? '' : undefined
}

function contentOfBytes(bytes: Uint8Array): Content {
  const text = decodeExactly(bytes)
  return text === undefined ? { kind: 'binary', base64: bytes.toBase64() } : { kind: 'text', text }
}

/** Never rejects: a file that is too large or cannot be read is `unknown`. */
export function readContent($: Host, path: string): Promise<Content> {
  return unlessMissing($.fs.read(path, { as: 'bytes' })).then(
    read => (read ? contentOfBytes(Uint8Array.fromBase64(read.base64)) : ABSENT),
    () => UNKNOWN,
  )
}

/** `texts` are those of the whole report, which one process reads. */
export async function contentOfVersion(
  $: Host,
  store: Store,
  texts: ReadonlyMap<string, string>,
  version: Version | undefined,
): Promise<Content> {
  if (!version || version.isLink) return version ? UNKNOWN : ABSENT
  const text = texts.get(version.id ?? '')
  if (text !== undefined) return { kind: 'text', text }
  const bytes = await readBytes($, store, version)
  return bytes ? contentOfBytes(bytes) : UNKNOWN
}

/** An unknown content equals nothing. */
export function isSameContent(a: Content, b: Content): boolean {
  if (a.kind === 'text') return b.kind === 'text' && a.text === b.text
  if (a.kind === 'binary') return b.kind === 'binary' && a.base64 === b.base64
  return a.kind === 'absent' && b.kind === 'absent'
}
