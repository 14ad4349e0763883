// Git indexes (gitformat-index, version 2) that hold sizes and times and no real ids. Git makes an
// entry only by reading its file, which takes minutes for a dataset, but compares any in an instant.
import { EMPTY_FILE_ID } from '@modyard/snapshots'

import type { Seen } from './walk.js'

/** With these, git compares only the size and the whole seconds of the time. */
export const STAT_ONLY = ['checkStat=minimal', 'trustctime=false', 'fileMode=false'].flatMap(
  setting => ['-c', `core.${setting}`],
)

/** The most that the host writes at once. */
const MOST_BYTES = 4_000_000
const SIZE = { header: 12, entry: 62, checksum: 20 }
const AT = { seconds: 8, mode: 24, size: 36, id: 40, nameLength: 60 }
const SIGNATURE = 0x44495243
/** With any other id, git takes an empty file for changed. */
const EMPTY_FILE = Uint8Array.from(EMPTY_FILE_ID.match(/../g)!, pair => Number.parseInt(pair, 16))

const ENCODER = new TextEncoder()

/** A lone surrogate stands for one byte that is not UTF-8. */
function bytesOf(name: string): Uint8Array {
  if (name.isWellFormed()) return ENCODER.encode(name)
  return Uint8Array.from(
    Array.from(name).flatMap(char =>
      char.isWellFormed() ? [...bytesOf(char)] : char.charCodeAt(0),
    ),
  )
}

/** As many indexes as it takes to hold these files, which are sorted by name. */
export async function statIndexesOf(
  files: readonly (readonly [name: string, seen: Seen])[],
): Promise<Uint8Array[]> {
  const indexes: Uint8Array[] = []
  for (let next = 0; next < files.length;) {
    const bytes = new Uint8Array(MOST_BYTES)
    const view = new DataView(bytes.buffer)
    const first = next
    let at = SIZE.header
    for (; next < files.length; next++) {
      const [name, { size, mtimeMs }] = files[next]!
      const encoded = bytesOf(name)
      // One to eight zeros end the name and fill the entry to a multiple of eight.
      const length = (SIZE.entry + encoded.length + 8) & ~7
      if (at + length + SIZE.checksum > MOST_BYTES) break
      view.setUint32(at + AT.seconds, Math.floor(mtimeMs / 1000))
      view.setUint32(at + AT.mode, 0o100644)
      view.setUint32(at + AT.size, size)
      bytes.set(EMPTY_FILE, at + AT.id)
      view.setUint16(at + AT.nameLength, Math.min(encoded.length, 0xfff))
      bytes.set(encoded, at + SIZE.entry)
      at += length
    }
    for (const [n, word] of [SIGNATURE, 2, next - first].entries()) view.setUint32(4 * n, word)
    bytes.set(new Uint8Array(await crypto.subtle.digest('SHA-1', bytes.subarray(0, at))), at)
    indexes.push(bytes.subarray(0, at + SIZE.checksum))
  }
  return indexes
}
