import type { FsBytes, FsStat } from 'claude-code'

import { decodeText, encodeLike } from './decode.js'
import { type Host, messageOf } from './host.js'

const DEFAULT_MAX_BYTES = 1_000_000
const MAX_RACES = 500

/** `undefined` for a path that does not exist; any other fault, such as a denied read, is thrown. */
export async function unlessMissing<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call
  } catch (error) {
    if (/\bENO(?:ENT|TDIR)\b/.test(messageOf(error))) return undefined
    throw error
  }
}

/** Whether the file's text may reach the model. `$.fs.read` itself ignores the user's Read rules. */
export async function mayQuote($: Host, path: string): Promise<boolean> {
  const { decision, rule } = await $.tool.check({ tool: 'Read', input: { file_path: path } })
  // A question with no rule behind it is only about a folder outside the project.
  return decision === 'allow' || (decision === 'ask' && rule === undefined)
}

/** Where a file's text is kept while the host writes it, since that begins with an empty file. */
function rescuePathOf(path: string): string {
  return path.replace(/[^/\\]+$/, name => `.${name}.rescue`)
}

async function readWhole(
  $: Host,
  path: string,
  stat: FsStat,
  maxBytes: number,
): Promise<Uint8Array> {
  if (stat.kind !== 'file') throw new Error(`${path} is not a file.`)
  if (stat.size > maxBytes) {
    throw new Error(`${path} has ${stat.size} bytes, and the limit is ${maxBytes}. Shorten it.`)
  }
  const { base64 } = await $.fs.read(path, { as: 'bytes' })
  if (base64) return Uint8Array.fromBase64(base64)
  const rescue = rescuePathOf(stat.realPath ?? path)
  const rescued = await unlessMissing($.fs.read(rescue, { as: 'bytes' }))
  return Uint8Array.fromBase64(rescued?.base64 ?? '')
}

/** A file's text, as `decodeText` reads it, or `undefined` when there is no such file. */
export async function readText(
  $: Host,
  path: string,
  maxBytes = DEFAULT_MAX_BYTES,
): Promise<string | undefined> {
  const stat = await unlessMissing($.fs.stat(path, { resolve: true }))
  const bytes = stat && (await unlessMissing(readWhole($, path, stat, maxBytes)))
  return bytes && decodeText(bytes, path)
}

/** Replaces a file of the mod's own in one step. The host makes it readable by its owner alone. */
export async function writeAtomic($: Host, path: string, text: string | FsBytes): Promise<void> {
  const draft = `${path}.${crypto.randomUUID()}.tmp`
  await $.fs.write(draft, text)
  await $.fs.rename(draft, path)
}

/** Creates a file unless it exists. Of several sessions that try, one gets `true`. */
export async function createFile($: Host, path: string, text: string): Promise<boolean> {
  if (await unlessMissing($.fs.stat(path))) return false
  await writeAtomic($, rescuePathOf(path), text)
  try {
    return (await $.fs.write(path, text, { ifVersion: 0 })).isSet
  } finally {
    // Another session that tries may be moving or removing it too.
    await $.fs.remove(rescuePathOf(path)).catch(() => undefined)
  }
}

type Change = (text: string | undefined) => string | undefined

async function tryUpdate($: Host, link: string, change: Change, limit: number): Promise<boolean> {
  const path = (await unlessMissing($.fs.stat(link, { resolve: true })))?.realPath ?? link
  const stat = await unlessMissing($.fs.stat(path))
  if (!stat) {
    const created = change(undefined)
    return created === undefined || createFile($, path, created)
  }
  const before = await readWhole($, path, stat, limit)
  if ((await $.fs.stat(path)).version !== stat.version) return false
  const after = change(decodeText(before, link))
  if (after === undefined) return true
  const base64 = encodeLike(before, after).toBase64()
  await writeAtomic($, rescuePathOf(path), { base64: before.toBase64() })
  const { isSet } = await $.fs.write(path, { base64 }, { ifVersion: stat.version ?? 0 })
  await unlessMissing($.fs.remove(rescuePathOf(path)))
  return isSet
}

/**
 * Edits a file of the user's in place, so its mode, links and encoding stay. `change` gets
 * `undefined` for a missing file, returns `undefined` to write nothing, and runs again when another
 * session wrote first.
 */
export async function updateFile(
  $: Host,
  path: string,
  change: Change,
  maxBytes = DEFAULT_MAX_BYTES,
): Promise<void> {
  for (let races = 0; races < MAX_RACES; races++) {
    try {
      if (await tryUpdate($, path, change, maxBytes)) return
    } catch (error) {
      if (!/\bE(?:LOCKED|BUSY)\b/.test(messageOf(error))) throw error
    }
  }
  throw new Error(`${path} kept changing in other sessions. Try again.`)
}
