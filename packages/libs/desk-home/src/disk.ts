import { decodeLossily, decodeText, type Host, readText, unlessMissing } from '@modyard/kit'

const ROOM_TO_GROW = 1024
const FILES_AT_ONCE = 64

/** A link has the kind, size and time of what it leads to. */
export type Entry = {
  name: string
  kind: 'file' | 'dir' | 'other'
  size: number
  mtimeMs: number
  isLink: boolean
}

/** In bytes. With `isLoose` it may cut a character, and what does not decode becomes U+FFFD. */
export type Range = { offset?: number; length?: number; isLoose?: boolean }

export function textOfBytes(bytes: Uint8Array, path: string, isLoose = false): string {
  return isLoose ? decodeLossily(bytes) : decodeText(bytes, path)
}

/** Reading, as the host and Node both offer it. What is missing is empty or `undefined`. */
export type Disk = {
  list: (folder: string) => Promise<Entry[]>
  stat: (path: string) => Promise<Omit<Entry, 'name'> | undefined>
  /** Throws, with the cause, for a file that is not text. */
  read: (path: string, range?: Range) => Promise<string | undefined>
  /** A quicker way to many files. It may leave out any of them. */
  readMany?: (folder: string, files: readonly Listed[]) => Promise<Map<string, string>>
}

/** A file as it was listed, named by its path beneath a folder. */
export type Listed = Pick<Entry, 'name' | 'size'>

export function hostDisk($: Host): Disk {
  const stat: Disk['stat'] = path => unlessMissing($.fs.stat(path))
  return {
    stat,
    async list(folder) {
      const entries = (await unlessMissing($.fs.list(folder))) ?? []
      const followed = entries
        .filter(entry => entry.isLink)
        .map(async entry => ({
          ...entry,
          ...(await stat(`${folder}/${entry.name}`).catch(() => undefined)),
        }))
      return [...entries.filter(entry => !entry.isLink), ...(await Promise.all(followed))]
    },
    async read(path, { isLoose, ...range } = {}) {
      const found = await unlessMissing($.fs.read(path, { ...range, as: 'bytes' }))
      // Another session may be rewriting the file, and the kit knows where its text is meanwhile.
      if (found?.base64 === '' && !range.offset) return readText($, path)
      return found && textOfBytes(Uint8Array.fromBase64(found.base64), path, isLoose)
    },
  }
}

/**
 * Maps listed files with their texts, few enough at once that no system runs out of file handles.
 * A text is read up to `most` bytes: the host reads a range in half the time of a whole file.
 */
export async function mapTexts<T extends Listed, R>(
  disk: Disk,
  folder: string,
  files: readonly T[],
  map: (file: T, text: Promise<string | undefined>) => Promise<R>,
  most = Infinity,
): Promise<R[]> {
  const texts = await disk.readMany?.(folder, files)
  const textOf = async ({ name, size }: T): Promise<string | undefined> =>
    texts?.get(name) ??
    disk.read(`${folder}/${name}`, {
      length: Math.min(size + ROOM_TO_GROW, most),
      isLoose: size > most,
    })
  const results: R[] = []
  const queue = files.entries()
  async function workOn(): Promise<void> {
    for (const [at, file] of queue) results[at] = await map(file, textOf(file))
  }
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, workOn))
  return results
}

const CLUTTER = /^\.|^(?:node_modules|thumbs\.db|desktop\.ini)$/i

/** The files under a folder, sorted and named by their path beneath it. No hidden file, linked folder or checkout. */
export async function filesBeneath(disk: Disk, folder: string): Promise<Entry[]> {
  async function walk(prefix: string): Promise<Entry[]> {
    const entries = await disk.list(`${folder}/${prefix}`)
    if (prefix && entries.some(entry => entry.name === '.git')) return []
    const found = entries
      .filter(entry => !CLUTTER.test(entry.name))
      .map(async entry => {
        if (entry.kind === 'file') return [{ ...entry, name: prefix + entry.name }]
        return entry.kind === 'dir' && !entry.isLink ? walk(`${prefix}${entry.name}/`) : []
      })
    return (await Promise.all(found)).flat()
  }
  return (await walk('')).sort((a, b) => (a.name < b.name ? -1 : 1))
}
