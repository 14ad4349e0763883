/** A file or a link as it once stood. A path with neither has no version. */
export type Version = {
  /** Git's id of its exact bytes, or of a link's target. A file that was too large or unreadable has none. */
  id?: string
  /** Permission bits, where they were looked up. */
  mode?: number
  isLink?: true
  /** Its size and time, by which a file with no id is known. */
  stamp?: string
}

export const EMPTY_FILE_ID = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391'

export type Versions = Map<string, Version | undefined>

/** Whether both hold the same, or both are absent. Modes are not compared. */
export function isSameVersion(a: Version | undefined, b: Version | undefined): boolean {
  if (!a || !b) return !a && !b
  if (a.isLink !== b.isLink) return false
  return a.id && b.id ? a.id === b.id : a.stamp !== undefined && a.stamp === b.stamp
}

export function isExecutable({ mode = 0 }: Version): boolean {
  return (mode & 0o100) !== 0
}

/** The version that an entry of a git index stands for. */
export function versionOfEntry(gitMode: string, id: string): Version {
  if (gitMode === '120000') return { id, isLink: true }
  return { id, mode: gitMode === '100755' ? 0o755 : 0o644 }
}
