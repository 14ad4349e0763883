import type { Listed } from '@modyard/desk-home'
import { decodeLossily } from '@modyard/kit'

/** Fewer files than this are quicker to read one by one. */
const MIN_FILES = 50
/** Together these stay within the 4 MiB of output that the host keeps. */
const FILES_A_RUN = 250
const MAX_BYTES = 16_000

/** Gives the files' texts joined, as `cat` prints them. */
export type Concatenate = (names: string[]) => Promise<string>

/** Cuts joined texts apart by their listed sizes. Gives none if a file changed or is not UTF-8. */
function cutApart(joined: string, files: readonly Listed[]): [name: string, text: string][] {
  const bytes = new TextEncoder().encode(joined)
  if (bytes.length !== files.reduce((sum, { size }) => sum + size, 0)) return []
  let at = 0
  return files.map(({ name, size }) => [name, decodeLossily(bytes.subarray(at, (at += size)))])
}

/** The host takes ten times as long to read small files one by one. What is left out is read that way. */
export async function readInBulk(
  files: readonly Listed[],
  concatenate: Concatenate,
): Promise<Map<string, string>> {
  const small = files.filter(({ size }) => size > 0 && size <= MAX_BYTES)
  const texts = new Map<string, string>()
  for (let at = 0; small.length >= MIN_FILES && at < small.length; at += FILES_A_RUN) {
    const batch = small.slice(at, at + FILES_A_RUN)
    const joined = await concatenate(batch.map(({ name }) => name)).catch(() => '')
    for (const [name, text] of cutApart(joined, batch)) {
      if (!text.includes('\0') && !text.includes('\uFFFD')) texts.set(name, text)
    }
  }
  return texts
}
