import { type Host, unlessMissing, writeAtomic } from '@modyard/kit'

import { emptyLedger, type Entry, type Ledger } from './ledger.js'

type Saved = Omit<Ledger, 'entries'> & { entries: [string, Entry][] }

/** `<id>.json`, replaced in one step. A long ledger's JSON goes on in the files named by `more`. */
type Head = { version: number; text: string; more: string[] }

const VERSION = 1
const MAX_CONVERSATIONS = 20
const MAX_FOLDER_BYTES = 256_000_000
/** The host reads and writes 4 MiB at most, and a character takes up to four bytes. */
const PIECES = /[^]{1,500000}[\uDC00-\uDFFF]?/g

export async function archiveFolder($: Host): Promise<string> {
  return `${(await $.process.hookEnv()).CLAUDE_PLUGIN_DATA}/diff-review`
}

export async function loadLedger($: Host, folder: string, id: string): Promise<Ledger> {
  const found = await unlessMissing($.fs.read(`${folder}/${id}.json`))
  if (found === undefined) return emptyLedger()
  const { version, text, more } = JSON.parse(found) as Head
  if (version !== VERSION)
    throw new Error(`it is in format ${version}, and this release reads format ${VERSION}`)
  const pieces = await Promise.all(more.map(name => $.fs.read(`${folder}/${name}`)))
  const { entries, ...rest } = JSON.parse(text + pieces.join('')) as Saved
  return { ...rest, entries: new Map(entries) }
}

/** Removes this conversation's earlier pieces, and the oldest conversations past the folder's bounds. */
async function pruneArchive(
  $: Host,
  folder: string,
  id: string,
  more: readonly string[],
): Promise<void> {
  const newestFirst = (await $.fs.list(folder)).sort((a, b) => b.mtimeMs - a.mtimeMs)
  const conversations = Map.groupBy(newestFirst, ({ name }) => name.split('.')[0])
  const own = conversations.get(id) ?? []
  const stale = own.filter(({ name }) => name.endsWith('.piece') && !more.includes(name))
  let [count, bytes] = [0, 0]
  for (const files of conversations.values()) {
    for (const file of files) if (!stale.includes(file)) bytes += file.size
    if ((++count > MAX_CONVERSATIONS || bytes > MAX_FOLDER_BYTES) && files !== own)
      stale.push(...files)
  }
  for (const { name } of stale) await unlessMissing($.fs.remove(`${folder}/${name}`))
}

export async function saveLedger(
  $: Host,
  folder: string,
  id: string,
  ledger: Ledger,
): Promise<void> {
  const saved: Saved = { ...ledger, entries: [...ledger.entries] }
  const [text = '', ...pieces] = JSON.stringify(saved).match(PIECES) ?? []
  const more: string[] = []
  for (const piece of pieces) {
    const name = `${id}.${crypto.randomUUID()}.piece`
    await $.fs.write(`${folder}/${name}`, piece)
    more.push(name)
  }
  await writeAtomic($, `${folder}/${id}.json`, JSON.stringify({ version: VERSION, text, more }))
  await pruneArchive($, folder, id, more)
}
