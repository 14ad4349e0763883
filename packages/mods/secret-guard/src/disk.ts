import { decodeLossily, type Host } from '@modyard/kit'
import type { FsStat } from 'claude-code'

export const MAX_FILE_MIB = 32
export const MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024
/** The most that the host reads in one call. */
const PIECE_BYTES = 4 * 1024 * 1024

/** `undefined` for what is no file, or is closed to us and so to Claude's tools too. */
export async function statFile($: Host, path: string): Promise<FsStat | undefined> {
  const stat = await $.fs.stat(path).catch(() => undefined)
  return stat?.kind === 'file' ? stat : undefined
}

/** A file's text in any encoding, from this byte on. One that cannot be decoded reads as `cat` would show it. */
export async function readAnyText($: Host, path: string, from = 0): Promise<string> {
  let bytes = new Uint8Array()
  for (let offset = 0; offset === bytes.length && offset < MAX_FILE_BYTES; offset += PIECE_BYTES) {
    const { base64 } = await $.fs.read(path, {
      as: 'bytes',
      offset: from + offset,
      length: PIECE_BYTES,
    })
    const [before, piece] = [bytes, Uint8Array.fromBase64(base64)]
    bytes = new Uint8Array(offset + piece.length)
    bytes.set(before)
    bytes.set(piece, offset)
  }
  return decodeLossily(bytes).replaceAll('\0', '')
}
