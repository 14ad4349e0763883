import { decodeText, type Host } from '@modyard/kit'
import type { FsStat } from 'claude-code'

/** The most that the host reads in one call. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024

/** `undefined` for what is no file, or is closed to us and so to Claude's tools too. */
export async function statFile($: Host, path: string): Promise<FsStat | undefined> {
  const stat = await $.fs.stat(path).catch(() => undefined)
  return stat?.kind === 'file' ? stat : undefined
}

/** A file's text in any encoding. One that cannot be decoded reads as `cat` would show it. */
export async function readAnyText($: Host, path: string): Promise<string> {
  const { base64 } = await $.fs.read(path, { as: 'bytes', offset: 0, length: MAX_FILE_BYTES })
  const bytes = Uint8Array.fromBase64(base64)
  try {
    return decodeText(bytes, path)
  } catch {
    return new TextDecoder().decode(bytes).replaceAll('\0', '')
  }
}
