// A record is a list of JSON values under a key. The store keeps each version that a record names.
import { type Host, mapInBatches, unlessMissing, writeAtomic } from '@modyard/kit'

import { idOf } from './objects.js'
import type { Store } from './store.js'

/** The host reads and writes 4 MiB at most, and a character takes up to three bytes. */
const PIECES = /[^]{1,1000000}[\uDC00-\uDFFF]?/g
/** `<time>-<chance>.<piece>of<pieces>`. Without all of its pieces, a value was never written. */
const PIECE_NAME = /^(\d+-\w+)\.(\d+)of(\d+)$/

type Piece = { name: string; value: string; at: number; count: number }

export function folderOf({ folder }: Store, key = ''): string {
  return `${folder}/records/${key}`
}

/** A part of a key that stands for any text, such as a project's path. */
export async function keyOf(text: string): Promise<string> {
  return (await idOf(new TextEncoder().encode(text))).slice(0, 16)
}

export async function listRecords($: Host, store: Store, prefix = ''): Promise<string[]> {
  const entries = (await unlessMissing($.fs.list(folderOf(store)))) ?? []
  return entries.flatMap(({ name, kind }) =>
    kind === 'dir' && name.startsWith(prefix) ? name : [],
  )
}

export async function piecesOf($: Host, store: Store, key: string): Promise<Piece[]> {
  const entries = (await unlessMissing($.fs.list(folderOf(store, key)))) ?? []
  return entries
    .flatMap(({ name }) => {
      const [, value, at, count] = PIECE_NAME.exec(name) ?? []
      return value ? { name, value, at: Number(at), count: Number(count) } : []
    })
    .sort((a, b) => (a.value === b.value ? a.at - b.at : a.value < b.value ? -1 : 1))
}

/** The JSON of each value, oldest first. */
export async function readRecordTexts($: Host, store: Store, key: string): Promise<string[]> {
  const values = [...Map.groupBy(await piecesOf($, store, key), piece => piece.value).values()]
  const texts = await mapInBatches(values, async pieces => {
    const read = pieces.map(({ name }) =>
      unlessMissing($.fs.read(`${folderOf(store, key)}/${name}`)),
    )
    const parts = (await Promise.all(read)).filter(part => part !== undefined)
    return parts.length === pieces[0]?.count ? [parts.join('')] : []
  })
  return texts.flat()
}

export async function readRecord<T>($: Host, store: Store, key: string): Promise<T[]> {
  return (await readRecordTexts($, store, key)).map(text => JSON.parse(text) as T)
}

/** Adds a value, at the cost of that value alone. It is on disk when this resolves. */
export async function appendRecord(
  $: Host,
  store: Store,
  key: string,
  value: unknown,
): Promise<void> {
  const pieces = JSON.stringify(value).match(PIECES) ?? []
  store.clock = Math.max(store.clock + 1, Date.now())
  const name = `${folderOf(store, key)}/${store.clock}-${crypto.randomUUID().slice(0, 8)}`
  await Promise.all(
    pieces.map((piece, at) => writeAtomic($, `${name}.${at + 1}of${pieces.length}`, piece)),
  )
}

/** Adds a value and then removes the earlier ones, so after a kill some of those may still be there. */
export async function replaceRecord(
  $: Host,
  store: Store,
  key: string,
  value: unknown,
): Promise<void> {
  const earlier = await piecesOf($, store, key)
  await appendRecord($, store, key, value)
  await mapInBatches(earlier, ({ name }) =>
    unlessMissing($.fs.remove(`${folderOf(store, key)}/${name}`)),
  )
}
