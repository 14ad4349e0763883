// A file's text for a search, in whatever encoding: a tell is found beside bytes that do not decode.
import { type Content, textIn } from '@modyard/changes'
import { decodeLossily, type Host } from '@modyard/kit'

/** A file that is missing, or too large for the host to read, counts as empty. */
export function textOf($: Host, path: string): Promise<string> {
  return $.fs.read(path, { as: 'bytes' }).then(
    ({ base64 }) => decodeLossily(Uint8Array.fromBase64(base64)),
    () => '',
  )
}

/** Also a file in a legacy encoding, or a damaged one. As for git, an early zero is binary. */
export function searchedIn(content: Content): string | undefined {
  if (content.kind !== 'binary') return textIn(content)
  const bytes = Uint8Array.fromBase64(content.base64)
  return decodeLossily(bytes.subarray(0, 8000)).includes('\0') ? undefined : decodeLossily(bytes)
}
