import type { Host } from '@modyard/kit'
import { redact } from '@modyard/redact'

import type { Block } from './blocks.js'

export type Entry = Block & { at: number }

export const MAX_ENTRIES = 200
const MAX_BLOCK_BYTES = 64_000
export const MAX_BYTES = 500_000

const LONG_WORD = /[\w+/-]{8,}/g

function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length
}

/** The host also masks `max_tokens: 1024` and `tokens = lex(text)`, so only a key-like loss counts. */
function hasLostKey(text: string, masked: string): boolean {
  const kept = new Set(masked.match(LONG_WORD))
  return (text.match(LONG_WORD) ?? []).some(word => !kept.has(word) && /\d/.test(word))
}

/** Why a block may not be stored, if it may not. */
export async function reasonToWithhold($: Host, { text }: Block): Promise<string | undefined> {
  if (bytesOf(text) > MAX_BLOCK_BYTES) return 'too long'
  const hasSecret = redact(text).count > 0 || hasLostKey(text, await $.session.redact(text))
  return hasSecret ? 'holds a secret' : undefined
}

/** Newest first, each text once, and the oldest gone when the stash is full. */
export function withEntries(stash: Entry[], added: Entry[]): Entry[] {
  const kept = new Map<string, Entry>()
  let bytes = 1
  for (const entry of [...added, ...stash]) {
    if (kept.has(entry.text)) continue
    bytes += bytesOf(entry) + 1
    if (kept.size === MAX_ENTRIES || bytes > MAX_BYTES) break
    kept.set(entry.text, entry)
  }
  return [...kept.values()]
}
