import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, posix, sep } from 'node:path'

/** Stands for the plugin's folder in a command, wherever it is installed. */
export const ROOT = '/\uE001'

/** A plugin's files, by paths with forward slashes. No link is followed out of the folder. */
export type PluginFiles = {
  /** All but those of git, of installed packages and of the host. */
  paths: string[]
  has: (path: string) => boolean
  /** `undefined` for a file that is missing, too large or not text. */
  text: (path: string) => string | undefined
  json: (path: string) => unknown
  digest: (path: string) => string
}

const SKIPPED = /(?:^|\/)(?:\.git|node_modules|__pycache__|\.turbo)$|^\.claude-plugin\/types$/
const MAX_FILES = 100_000
const MAX_TEXT_BYTES = 4 * 2 ** 20

export function digestOf(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32)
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

  const paths: string[] = []
  const folders = [{ path: '', isLinked: false }]
  for (const { path: parent, isLinked } of folders) {
    for (const entry of readdirSync(join(root, parent), { withFileTypes: true })) {
      const path = posix.join(parent, entry.name)
      if (SKIPPED.test(path)) continue
      // A linked folder is entered, but not one within another, so that no loop is.
      const target = entry.isSymbolicLink() && !isLinked ? inside(path) : undefined
      if (entry.isDirectory()) folders.push({ path, isLinked })
      else if (target && statSync(target).isDirectory()) folders.push({ path, isLinked: true })
      else paths.push(path)
    }
    if (paths.length + folders.length > MAX_FILES)
      throw new Error(`${folder} has more than the limit of ${MAX_FILES} files.`)
  }

  return {
    paths: paths.toSorted(),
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
    // Text is taken with plain line ends, so that a record holds on Windows too.
    digest(path) {
      if (sizeOf(path) === undefined) return '?'
      // A package's own version changes at each release, and runs nothing.
      const own = /(?:^|\/)package(?:-lock)?\.json$/.test(path)
        ? /("version":\s*"[^"]*")/.exec(text(path) ?? '')?.[1]
        : undefined
      const kept = own ? text(path)?.replace(own, '').replace(own, '') : text(path)
      return digestOf(kept ?? readFileSync(join(root, path)))
    },
  }
}
