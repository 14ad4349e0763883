import { pathsFor } from '@modyard/paths'

import { UNKNOWN, isKnown } from './words.js'

const [WINDOWS, POSIX] = [pathsFor('windows'), pathsFor('linux')]
const DRIVE = /^[a-z]:(?:[\\/]|$)/i
const SHARE = /^[\\/]{2}[^\\/]+[\\/][^\\/]/

/** Joins and normalises, with forward slashes. Beside a Windows folder, `/c/x` is `C:/x`. */
export function resolvePath(cwd: string, path: string): string {
  const isWindows = DRIVE.test(cwd) || DRIVE.test(path) || SHARE.test(cwd)
  const { resolve, normalize, isAbsolute } = isWindows ? WINDOWS : POSIX
  if (isKnown(path) && (isKnown(cwd) || isAbsolute(path))) return resolve(cwd, path)
  // An unknown stretch may be any number of names, so a `..` after it undoes nothing.
  const pieces = (path.startsWith(UNKNOWN) || isAbsolute(path) ? path : `${cwd}/${path}`).split('/')
  const first = pieces.findIndex(piece => !isKnown(piece))
  const last = pieces.findLastIndex(piece => !isKnown(piece))
  const before = first > 0 ? normalize(`${pieces.slice(0, first).join('/')}/`) : '.'
  const after = normalize(`./${pieces.slice(last + 1).join('/')}`)
  return [before.replace(/\/$/, ''), ...pieces.slice(first, last + 1), after]
    .filter(piece => piece !== '.')
    .join('/')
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

/** A stream or a terminal. A disk's device holds data, and is not one of these. */
export function isDevice(path: string): boolean {
  return /^(?:\/dev\/(?:null|zero|full|u?random|std(?:in|out|err)|tty\w*|(?:fd|pts)\/.*)|nul)$/i.test(
    path,
  )
}
