import {
  chunks,
  decodeExactly,
  encodeExactly,
  type Host,
  mapInBatches,
  unlessMissing,
} from '@modyard/kit'

import { quoteName } from './names.js'
import { type Store, storeGit } from './store.js'
import type { Version } from './version.js'

/** The most that the host reads or writes at once. */
export const MAX_READ_BYTES = 4 * 1024 * 1024
/** The most that is kept of one file, and by default in one save. */
export const MAX_KEPT_BYTES = 256 * 1024 * 1024
/** What no record names is swept an hour after it was written at the soonest, so it is written anew before that. */
export const FRESH_MS = 30 * 60_000

const MAX_RECENT = 60
const MAX_RECENT_BYTES = 1024 * 1024
const DEFLATE_BLOCK = 65_535

function blobOf(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const head = new TextEncoder().encode(`blob ${bytes.length}\0`)
  const blob = new Uint8Array(head.length + bytes.length)
  blob.set(head)
  blob.set(bytes, head.length)
  return blob
}

export async function idOf(bytes: Uint8Array): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest('SHA-1', blobOf(bytes))).toHex()
}

/** A zlib stream (RFC 1950) of stored blocks, which git reads as it does a compressed one. */
export function zlibOf(data: Uint8Array): Uint8Array {
  const blocks = Math.ceil(data.length / DEFLATE_BLOCK)
  const stream = new Uint8Array(data.length + 5 * blocks + 6)
  const view = new DataView(stream.buffer)
  view.setUint16(0, 0x7801)
  let [at, low, high] = [2, 1, 0]
  for (let block = 1; block <= blocks; block++) {
    const part = data.subarray((block - 1) * DEFLATE_BLOCK, block * DEFLATE_BLOCK)
    view.setUint8(at, Number(block === blocks))
    view.setUint16(at + 1, part.length, true)
    view.setUint16(at + 3, ~part.length, true)
    stream.set(part, at + 5)
    at += 5 + part.length
    for (let n = 0; n < part.length; n++) high += low += part[n]!
    ;[low, high] = [low % 65_521, high % 65_521]
  }
  view.setUint16(at, high)
  view.setUint16(at + 2, low)
  return stream
}

/** Gives the id of up to 4,000,000 bytes, and with `keeps` stores them. It starts no process, so an edit costs little. */
export async function putBytes(
  $: Host,
  { folder, recent }: Store,
  bytes: Uint8Array,
  keeps = true,
): Promise<string> {
  const id = await idOf(bytes)
  const held = recent.get(id) ?? { bytes }
  recent.delete(id)
  if (bytes.length <= MAX_RECENT_BYTES) recent.set(id, held)
  if (recent.size > MAX_RECENT) recent.delete(recent.keys().next().value ?? '')
  if (!keeps || Date.now() - (held.keptAt ?? 0) < FRESH_MS) return id

  const draft = `${folder}/objects/tmp_${crypto.randomUUID()}`
  await $.fs.write(draft, { base64: zlibOf(blobOf(bytes)).toBase64() })
  await $.fs.rename(draft, `${folder}/objects/${id.slice(0, 2)}/${id.slice(2)}`)
  held.keptAt = Date.now()
  return id
}

/** Stores an exact text, as `readTexts` gives it. */
export async function putText($: Host, store: Store, text: string): Promise<Version> {
  const bytes = encodeExactly(text)
  // A program's input is sent as UTF-8, which never starts with these bytes.
  const isUtf16 = bytes[0] === 0xfe || bytes[0] === 0xff
  if (bytes.length <= MAX_RECENT_BYTES || isUtf16) return { id: await putBytes($, store, bytes) }
  return {
    id: (await storeGit($, store, ['hash-object', '-w', '--stdin'], { stdin: text })).trim(),
  }
}

function linesOf(ids: Iterable<string>): string {
  return [...ids].map(id => `${id}\n`).join('')
}

/** The size of each of these that the store has. */
export async function sizesOf(
  $: Host,
  store: Store,
  ids: readonly string[],
  env?: Record<string, string>,
): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map()
  const stdin = linesOf(new Set(ids))
  const listed = await storeGit($, store, ['cat-file', '--batch-check', '--buffer'], { stdin, env })
  const rows = listed.matchAll(/^(\w+) blob (\d+)$/gm)
  return new Map(rows.map(([, id = '', size]) => [id, Number(size)]))
}

/** Copies objects into the store from repositories' object folders, which are only read. */
export async function copyObjects(
  $: Host,
  store: Store,
  ids: readonly string[],
  folders: readonly string[],
): Promise<void> {
  const list = folders.map(quoteName).join(store.paths.isWindows ? ';' : ':')
  const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: list }
  const sizes = await sizesOf($, store, folders.length > 0 ? ids : [], env)
  const stdin = linesOf(sizes.keys().filter(id => (sizes.get(id) ?? 0) <= MAX_KEPT_BYTES))
  const args = ['pack-objects', '-q', '--window=0', `${store.folder}/objects/pack/pack`]
  if (stdin) await storeGit($, store, args, { stdin, env })
}

async function unpacked($: Host, store: Store, id: string): Promise<Uint8Array> {
  const file = `${store.folder}/${(await storeGit($, store, ['unpack-file', id])).trim()}`
  try {
    return Uint8Array.fromBase64((await $.fs.read(file, { as: 'bytes' })).base64)
  } finally {
    await unlessMissing($.fs.remove(file))
  }
}

/** UTF-16 as the host decodes a program's output: a mark that is no UTF-8, and no zero character. */
function mayBeUtf16(output: string): boolean {
  return output.startsWith('\uFFFD\uFFFD') && !output.includes('\0\0\0')
}

/** The exact texts among these, by id. Links, binary files and those over 4 MiB are left out. */
export async function readTexts(
  $: Host,
  store: Store,
  versions: Iterable<Version | undefined>,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>()
  const unread = new Set<string>()
  for (const { id, isLink } of [...versions].filter(version => version !== undefined)) {
    if (!id || isLink || texts.has(id)) continue
    const bytes = store.recent.get(id)?.bytes
    const text = bytes && decodeExactly(bytes)
    if (text !== undefined) texts.set(id, text)
    else if (!bytes) unread.add(id)
  }
  const sizes = await sizesOf($, store, [...unread])
  const ids = [...sizes.keys()].filter(id => (sizes.get(id) ?? 0) <= MAX_READ_BYTES)
  const wide: string[] = []
  for (const batch of chunks(ids, 500)) {
    const mark = `${crypto.randomUUID()}:`
    const args = ['cat-file', `--batch=${mark}`, '--buffer']
    const outputs = (await storeGit($, store, args, { stdin: linesOf(batch) })).split(`${mark}\n`)
    for (const [at, id] of batch.entries()) {
      const text = outputs[at + 1]?.slice(0, -1)
      if (text && mayBeUtf16(text)) wide.push(id)
      if (text === undefined || text.includes('\0')) continue
      // The host decodes a program's output, and marks what it could not.
      if (!/[\uFDD0\uFDD1\uFFFD]/.test(text) || (await idOf(encodeExactly(text))) === id)
        texts.set(id, text)
    }
  }
  await mapInBatches(wide, async id => {
    const text = decodeExactly(await unpacked($, store, id))
    if (text !== undefined) texts.set(id, text)
  })
  return texts
}

/** `undefined` for a version that the store lacks, or that is over 4 MiB. */
export async function readBytes(
  $: Host,
  store: Store,
  { id = '' }: Version,
): Promise<Uint8Array | undefined> {
  const held = store.recent.get(id)
  if (held || !id) return held?.bytes
  if (((await sizesOf($, store, [id])).get(id) ?? Infinity) > MAX_READ_BYTES) return undefined
  return unpacked($, store, id)
}
