// Files on another machine or in a container cannot be looked at or copied, so their names decide.
import { isCache, isLeftover, isOutput, isPrecious } from './disposable.js'

/** Stands for the home folder there. */
export const HOME = '/home/user'
/** What a deploy or a restart clears away: its upload, a lock, a link to the release, a package list. */
const PASSING =
  /\.(?:tar|tar\.\w+|tgz|zip|deb|rpm|whl|jar|lock|sock|log\.[\w.*]+)$|\/(?:current|sites-enabled\/[^/]+)$|^\/(?:var\/)?run\/|^\/var\/lib\/apt\//
export const TEMPORARY = /(?:^|:)\/(?:var\/)?tmp\//
export const BLANK = /[.-](?:example|sample|template|dist|defaults?)\b[^/]*$|^\/dev\/null$/
/** A last name with no ending, or with a domain's, is taken for a folder. */
export const FOLDER = /^[^.]*$|^\.+$|.\.(?:com|org|net|app|[a-z]{2})$/

export const isRemote = (word: string): boolean => /^(?![a-z]:)[^/]+:/i.test(word)

/** By a path, or a pattern. `/var/lib/app/cache` is, and `/usr/bin/app` and `/srv/backups/*.tar` are not. */
export function isDisposable(path: string): boolean {
  if (TEMPORARY.test(path)) return true
  const isMade = (name: string): boolean => isCache(name) || (isOutput(name) && name !== 'bin')
  return (
    !isPrecious(path) &&
    !/backup|dump|upload|photo|\.bak$/i.test(path) &&
    (path
      .replace(/^\/home\/[^/]+/, '')
      .split('/')
      .some(isMade) ||
      isCache(path) ||
      isLeftover(path) ||
      PASSING.test(path))
  )
}
