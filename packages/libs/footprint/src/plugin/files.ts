import { createHash } from 'node:crypto'
import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { join, posix, sep } from 'node:path'

/** Stands for the plugin's folder in a command, wherever it is installed. */
export const ROOT = '/\uE001'

/** A plugin's files, by paths with forward slashes. No link is followed out of the folder. */
export type PluginFiles = {
  /** All but those of git, of installed packages and of the host. */
  paths: string[]
  /** Those in `node_modules` and `.venv` folders, listed when asked for. */
  packaged: () => string[]
  has: (path: string) => boolean
  /** `undefined` for a file that is missing, too large or not text. */
  text: (path: string) => string | undefined
  json: (path: string) => unknown
  digest: (path: string) => string
}

const SKIPPED = /(?:^|\/)(?:\.git|__pycache__|\.turbo)$|^\.claude-plugin\/types$/
const PACKAGES = ['node_modules', '.venv']
const MAX_FILES = 100_000
const MAX_TEXT_BYTES = 4 * 2 ** 20

export function digestOf(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32)
}

/** The files whose base name is a word of the text. */
export function filesNamedIn(text: string, { paths }: PluginFiles): string[] {
  const words = new Set(text.match(/\.?[\w@-]+(?:\.[\w@-]+)*/g))
  return paths.filter(path => words.has(posix.basename(path)))
}

export function pluginFilesOf(folder: string): PluginFiles {
  const root = realpathSync(folder)
  function inside(path: string): string | undefined {
    try {
      const real = realpathSync(join(root, path))
      return real.startsWith(root + sep) ? real : undefined
    } catch {
      return undefined
    }
  }
  function sizeOf(path: string): number | undefined {
    const real = inside(path)
    const found = real === undefined ? undefined : statSync(real)
    return found?.isFile() ? found.size : undefined
  }
  function text(path: string): string | undefined {
    if ((sizeOf(path) ?? Infinity) > MAX_TEXT_BYTES) return undefined
    const bytes = readFileSync(join(root, path))
    return bytes.subarray(0, 512).includes(0)
      ? undefined
      : new TextDecoder().decode(bytes).replaceAll('\r\n', '\n')
  }

  /** The files beneath some folders. With `stores`, folders of packages go there and are not entered. */
  function filesUnder(tops: string[], stores?: string[]): string[] {
    const paths: string[] = []
    // A linked folder is entered, but not one within another, so that no loop is.
    const folders = tops.map(path => ({ path, entersLinks: stores !== undefined }))
    for (const { path: parent, entersLinks } of folders) {
      for (const entry of readdirSync(join(root, parent), { withFileTypes: true })) {
        const path = posix.join(parent, entry.name)
        if (SKIPPED.test(path)) continue
        const target = entry.isSymbolicLink() && entersLinks ? inside(path) : undefined
        if (!entry.isDirectory() && !(target && statSync(target).isDirectory())) paths.push(path)
        else if (stores && PACKAGES.includes(entry.name)) stores.push(path)
        else folders.push({ path, entersLinks: entersLinks && !target })
      }
      if (paths.length + folders.length > MAX_FILES)
        throw new Error(`${folder} has more than the limit of ${MAX_FILES} files.`)
    }
    return paths.toSorted()
  }

  const stores: string[] = []
  return {
    paths: filesUnder([''], stores),
    packaged: () => filesUnder(stores),
    has: path => sizeOf(path) !== undefined,
    text,
    json(path) {
      try {
        return JSON.parse(text(path) ?? '') as unknown
      } catch {
        // The validator reports a file that is not JSON.
        return undefined
      }
    },
    digest(path) {
      const full = join(root, path)
      const size = sizeOf(path)
      if (size === undefined)
        return lstatSync(full, { throwIfNoEntry: false })?.isSymbolicLink()
          ? digestOf(readlinkSync(full))
          : '?'
      const bytes = readFileSync(full)
      // Text is taken with plain line ends, so that a record holds on Windows too.
      const isText = size <= MAX_TEXT_BYTES && !bytes.includes(0)
      return digestOf(isText ? bytes.toString('latin1').replaceAll('\r\n', '\n') : bytes)
    },
  }
}
