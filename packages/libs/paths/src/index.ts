/** Path arithmetic for one platform. Results are absolute where the input is, with `/` between names. */
export type Paths = {
  isWindows: boolean
  /** One spelling: on Windows, `C:\x`, `c:/x` and `/c/x` all give `C:/x`. */
  normalize: (path: string) => string
  isAbsolute: (path: string) => boolean
  resolve: (base: string, ...parts: string[]) => string
  /** Equal for two spellings of one path, so fit for a Map or a store key. */
  key: (path: string) => string
  /** The path beneath `root`: `''` for the root itself, `undefined` for a path outside it. */
  beneath: (root: string, path: string) => string | undefined
  dirname: (path: string) => string
  basename: (path: string) => string
}

function windowsSpelling(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^\/\/\?\/(?=[a-z]:)/i, '')
    .replace(/^\/\/\?\/UNC\//i, '//')
    .replace(/^(?:\/([a-z])|([a-z]):)(?:\/|$)/i, (_, bash?: string, drive?: string) => {
      return `${(bash ?? drive ?? '').toUpperCase()}:/`
    })
}

function split(path: string, isWindows: boolean): { root: string; names: string[] } {
  const spelt = isWindows ? windowsSpelling(path) : path
  const head = (isWindows ? /^(?:[A-Z]:\/|\/\/[^/]+\/[^/]+\/?|\/)/ : /^\//).exec(spelt)?.[0] ?? ''
  const names: string[] = []
  for (const name of spelt.slice(head.length).split('/')) {
    if (name === '' || name === '.') continue
    if (name !== '..') names.push(name)
    else if (names.length > 0 && names.at(-1) !== '..') names.pop()
    else if (!head) names.push(name)
  }
  return { root: head && !head.endsWith('/') ? `${head}/` : head, names }
}

/** Most paths come from the host or the disk, and need no work. */
const NORMAL_POSIX = /^(?:\/(?!\.\.?(?:\/|$))[^/]+)+$/

export function pathsFor(platform: string | undefined): Paths {
  const isWindows = platform === 'windows'
  function normalize(path: string): string {
    if (!isWindows && NORMAL_POSIX.test(path)) return path
    const { root, names } = split(path, isWindows)
    return root + names.join('/') || '.'
  }
  function isAbsolute(path: string): boolean {
    return split(path, isWindows).root !== ''
  }
  function key(path: string): string {
    return isWindows ? normalize(path).toLowerCase() : normalize(path)
  }
  return {
    isWindows,
    normalize,
    isAbsolute,
    key,
    resolve: (base, ...parts) =>
      parts.reduce(
        (from, part) => normalize(isAbsolute(part) ? part : `${from.replace(/\/$/, '')}/${part}`),
        normalize(base),
      ),
    beneath(root, path) {
      const prefix = key(root).replace(/\/?$/, '/')
      if (!`${key(path)}/`.startsWith(prefix)) return undefined
      return normalize(path)
        .split('/')
        .slice(prefix.split('/').length - 1)
        .join('/')
    },
    dirname: path => normalize(`${normalize(path).replace(/\/$/, '')}/..`),
    basename: path => split(path, isWindows).names.at(-1) ?? '',
  }
}

/** The last name of a path that has `/` between its names, and none at its end. */
export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}
