/** A file that a command would destroy, and that git does not hold. */
export type FileStake = {
  path: string
  size: number
  mtimeMs: number
  /** It is kept, but not asked about: likely a leftover, or the line has put it somewhere else first. */
  isSpare: boolean
  isTracked: boolean
  /** It is a secret or a database that a command may have made, such as one in build output. */
  mayBeMade?: boolean
  /** It is spare by a name that may mislead, so it is copied before other leftovers. */
  mustBeCopied?: boolean
  /** It stays, and loses a table. */
  isEmptied?: boolean
  /** The staged version, where that is neither the commit's nor the file's. */
  staged?: { id: string; repository: string } | undefined
}

/** A branch or stash whose commits no other ref holds. */
export type RefStake = {
  repository: string
  kind: 'branch' | 'stash'
  /** The branch's name, or the stash's message. */
  name: string
  id: string
  /** When each of those commits was first made. */
  times: number[]
  /** For a stash, the files that it holds. */
  files: string[]
  /** The branch stays, at another commit. */
  isReset?: boolean
  /** Its changes are elsewhere too, as after a squash merge. */
  isSpare: boolean
}

/** What cannot be copied, as the end of a sentence. With `times`, it was made then, and may be Claude's. */
export type FinalStake = {
  does: string
  covers?: string
  times?: number[]
  /** A safe way for Claude. With `isMendable` it does the same, so the user is not asked. */
  instead?: string
  isMendable?: boolean
}

/** `folders` are the empty ones, which come back with the files but are no loss by themselves. */
export type Stakes = {
  files: FileStake[]
  folders: string[]
  refs: RefStake[]
  final: FinalStake[]
}

export function stakesOf(some: Partial<Stakes> = {}): Stakes {
  return { files: [], folders: [], refs: [], final: [], ...some }
}

/** A file that several parts of a line destroy is listed once, and is spare only if it is so to all. */
export function joined(all: readonly Stakes[]): Stakes {
  const files = all
    .flatMap(each => each.files)
    .toSorted((a, b) => Number(b.isSpare) - Number(a.isSpare))
  const refs = all.flatMap(each => each.refs)
  return {
    files: [...new Map(files.map(file => [file.path, file])).values()],
    folders: all.flatMap(each => each.folders),
    refs: [...new Map(refs.map(ref => [`${ref.id} ${ref.name}`, ref])).values()],
    final: all.flatMap(each => each.final),
  }
}

export function spared(stakes: Stakes, isSpare: (file: FileStake) => boolean): Stakes {
  return {
    ...stakes,
    files: stakes.files.map(file => (isSpare(file) ? { ...file, isSpare: true } : file)),
  }
}

export function unknownTarget(command: string): Stakes {
  return stakesOf({
    final: [
      {
        does: `removes what cannot be worked out beforehand (${command})`,
        instead: 'List the targets first, and name them plainly.',
      },
    ],
  })
}
