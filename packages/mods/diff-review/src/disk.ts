import { ABSENT, type Content, disownChanges, isSameContent, readContent } from '@modyard/changes'
import { createQueue, type Host, hostPaths, unlessMissing } from '@modyard/kit'
import type { ProcessRunResult } from 'claude-code'

/** A file as it was read. `version` makes a write fail if the file has changed since. */
export type OnDisk = { content: Content; version: number; isFolder?: boolean }

const USUAL_MODE = 0o644

export async function readFromDisk($: Host, path: string): Promise<OnDisk> {
  const stat = await unlessMissing($.fs.stat(path)).catch(() => null)
  if (stat === undefined) return { content: ABSENT, version: 0 }
  if (!stat || stat.isLink || stat.kind === 'other')
    return { content: { kind: 'unknown' }, version: 0 }
  if (stat.kind === 'dir') return { content: ABSENT, version: 0, isFolder: true }
  return { content: await readContent($, path), version: stat.version ?? 0 }
}

async function writeIfUnchanged(
  $: Host,
  path: string,
  content: Content,
  ifVersion: number,
): Promise<boolean> {
  if (content.kind === 'absent') return (await $.fs.remove(path, { ifVersion })).isDeleted
  if (content.kind === 'unknown') throw new Error('its content is not known')
  const data = content.kind === 'text' ? content.text : { base64: content.base64 }
  return (await $.fs.write(path, data, { ifVersion })).isSet
}

/** Removes a folder that holds only empty folders. */
async function clearAway($: Host, folder: string): Promise<void> {
  for (const { name, kind, isLink } of await $.fs.list(folder)) {
    if (kind !== 'dir' || isLink) throw new Error('a folder with files in it stands in its place')
    await clearAway($, `${folder}/${name}`)
  }
  await $.fs.remove(folder)
}

async function missingFoldersOf($: Host, path: string): Promise<string[]> {
  const folder = path.slice(0, path.lastIndexOf('/'))
  return !folder || (await $.fs.exists(folder))
    ? []
    : [folder, ...(await missingFoldersOf($, folder))]
}

type Chmod = { paths: string[]; ran: Promise<ProcessRunResult> }

const inTurn = createQueue()
/** By mode, the chmod that waits its turn. The files that come back meanwhile join it. */
const gathering = new Map<number, Chmod>()

async function setMode($: Host, mode: number, paths: readonly string[]): Promise<void> {
  if (paths.length === 0 || (await hostPaths($)).isWindows) return
  const chmod = (files: readonly string[]): Promise<ProcessRunResult> =>
    $.process.run(['chmod', mode.toString(8), ...files])
  const shared: Chmod = gathering.get(mode) ?? {
    paths: [],
    ran: inTurn(() => {
      gathering.delete(mode)
      return chmod(shared.paths)
    }),
  }
  gathering.set(mode, shared)
  shared.paths.push(...paths)
  if ((await shared.ran).exitCode === 0) return
  // The fault may be another file's.
  const { exitCode, stderr } = await chmod(paths)
  if (exitCode !== 0) throw new Error(`it is back, but its mode is not (${stderr.trim()})`)
}

/** Writes in place, which keeps the mode, and throws unless the file then reads back as `content`. */
export async function putOnDisk(
  $: Host,
  path: string,
  was: OnDisk,
  content: Content,
  mode = USUAL_MODE,
): Promise<void> {
  const isNew = was.content.kind === 'absent'
  if (was.isFolder) await clearAway($, path)
  const folders = isNew ? await missingFoldersOf($, path) : []
  if (!(await writeIfUnchanged($, path, content, was.version)))
    throw new Error('it changed just then. Try again')
  await disownChanges($, [{ path, after: content }])
  // The host makes what it creates private.
  if (isNew) await Promise.all([setMode($, mode, [path]), setMode($, 0o755, folders)])
  if (!isSameContent(await readContent($, path), content)) {
    throw new Error('it does not read back as written. Another program may be writing to it')
  }
}
