import { isKnown } from './words.js'

const DRIVE = /^[a-z]:(?:[\\/]|$)/i

/** Joins and normalises, with forward slashes. Beside a Windows folder, `/c/x` is `C:/x`. */
export function resolvePath(cwd: string, path: string): string {
  if (DRIVE.test(cwd) || DRIVE.test(path)) {
    cwd = withSlashes(cwd)
    path = withSlashes(path).replace(/^\/([a-z])(?=\/|$)/i, '$1:')
  }
  const joined = /^(?:[/\0]|[a-z]:(?:\/|$))/i.test(path) ? path : `${cwd}/${path}`
  const root = /^(?:[a-z]:(?=\/|$)|(?=\/))/i.exec(joined)?.[0].toUpperCase().concat('/') ?? ''
  const names: string[] = []
  for (const name of joined.slice(root.length).split('/')) {
    const parent = names.at(-1)
    if (name === '..' && parent && parent !== '..' && isKnown(parent)) names.pop()
    else if (name === '..' ? parent || !root : name && name !== '.') names.push(name)
  }
  return root + names.join('/') || '.'
}

export function withSlashes(path: string): string {
  return path.replaceAll('\\', '/')
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path
}

export function programName(path: string): string {
  if (/^[a-z]+$/.test(path)) return path
  return baseName(path)
    .toLowerCase()
    .replace(/\.(?:exe|cmd)$/, '')
}

export function isDevice(path: string): boolean {
  return /^(?:\/dev\/(?!shm\/)|nul$)/i.test(path)
}
