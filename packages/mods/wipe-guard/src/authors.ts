// Whose work a file or a commit is.
import type { FileChange } from '@modyard/changes'
import type { Kept, KeptMap } from '@modyard/kit'

import { isPrecious } from './disposable.js'
import type { Ports } from './ports.js'
import { committedAmong } from './repository.js'
import type { FileStake } from './stakes.js'

/** When one of Claude's commands ran. A stash that is popped gives its files a new time, whoever made them. */
export type Span = [from: number, to: number, isStashing?: boolean]

/** The ids of a file's versions through an unbroken run of Claude's changes, starting with the one that it found. */
export type History = string[]

export type Authors = {
  /** Of the `wiped` files, nothing that was there before is left. */
  note: (
    changes: readonly Omit<FileChange, 'kind' | 'at' | 'read'>[],
    wiped?: ReadonlySet<string>,
  ) => void
  noteCommand: (span: Span) => void
  /**
   * Those of the files that hold nothing beyond the last commit but Claude's work of this
   * conversation. Each comes with its id, or with none to mean the version that Claude last left.
   */
  madeAmong: (ports: Ports, files: ReadonlyMap<string, string | undefined>) => Promise<Set<string>>
  isKnown: (path: string) => boolean
  /** The files that changed, since their last commit, while a command ran that did not name them: that may be the user's save. */
  unsureAmong: (ports: Ports, paths: readonly string[]) => Promise<string[]>
  /** For a file with no known change. None of an ignored or outside file is reported unless the line names it. */
  madeInCommand: (file: Omit<FileStake, 'size' | 'isSpare'>) => boolean
  madeCommits: (times: readonly number[]) => boolean
}

const ABSENT = ''
const UNSAVED = '?'
const ID_LENGTH = 8
const MOST_VERSIONS = 12
const MOST_SPANS = 500
const MOST_NOTED = 300
/** A disk's clock may be a little behind, and a commit's time is in whole seconds. */
const SLACK_MS = { file: 20, commit: 1000 }

const short = (id: string | undefined): string => id?.slice(0, ID_LENGTH) ?? UNSAVED

export function createAuthors(histories: KeptMap<History>, spans: Kept<Span[]>): Authors {
  const spanAt = (time: number, slack: number): Span | undefined =>
    spans.get().find(([from, to]) => time > from - slack && time <= to)

  /** The versions of a file from its last unsure change on. */
  const unsure = new Map<string, History>()
  /** Where a moved file was at first, which is where a commit has it. */
  const origins = new Map<string, string>()

  return {
    note(changes, wiped) {
      // A file that is left out goes by its time, which is right only for a new one.
      const newLast = changes.toSorted((a, b) => Number(!a.before) - Number(!b.before))
      for (const { path, from = path, before, after, isBrought, author } of newLast.slice(
        0,
        MOST_NOTED,
      )) {
        if (!after) continue
        const since = unsure.get(from)
        const isOnlyMoved = from !== path && before?.id === after.id
        if (before && author === 'unsure' && !isOnlyMoved) unsure.set(path, [short(after.id)])
        else if (since)
          unsure.set(path, [...since, short(before?.id), short(after.id)].slice(-MOST_VERSIONS))
        if (from !== path) origins.set(path, origins.get(from) ?? from)
        const found = before && !wiped?.has(path) ? short(before.id) : isBrought ? UNSAVED : ABSENT
        const earlier = histories.get(from)
        const [first = found, ...rest] = earlier?.at(-1) === found ? earlier : [found]
        histories.set(path, [first, ...[...rest, short(after.id)].slice(1 - MOST_VERSIONS)])
      }
    },
    noteCommand: span => spans.set([...spans.get().slice(1 - MOST_SPANS), span]),
    async madeAmong(ports, files) {
      const unbroken = [...files].flatMap(([path, id]) => {
        const history = histories.get(path)
        return history && (id === undefined || history.at(-1) === short(id))
          ? [[path, history] as const]
          : []
      })
      const { created = [], changed = [] } = Object.groupBy(unbroken, ([, [first]]) =>
        first === ABSENT ? 'created' : 'changed',
      )
      const held = new Set(await committedAmong(ports, new Map(changed), 'HEAD'))
      const moved = changed.flatMap(([path, history]) => {
        const origin = origins.get(path)
        return origin && !held.has(path) ? { path, origin, history } : []
      })
      const atOrigins = new Map(moved.map(({ origin, history }) => [origin, history]))
      const heldThere = new Set(await committedAmong(ports, atOrigins, 'HEAD'))
      return new Set([
        ...created.map(([path]) => path),
        ...held,
        ...moved.flatMap(({ path, origin, history }) =>
          heldThere.has(origin) && atOrigins.get(origin) === history ? path : [],
        ),
      ])
    },
    isKnown: path => histories.get(path) !== undefined,
    async unsureAmong(ports, paths) {
      const some = new Set(paths)
      const versions = new Map([...unsure].filter(([path]) => some.has(path)))
      const committed = await committedAmong(ports, versions, 'HEAD')
      return [...versions.keys()].filter(path => !committed.includes(path))
    },
    madeInCommand: ({ path, mtimeMs, isTracked, mayBeMade }) => {
      const [from, , isStashing] = spanAt(mtimeMs, SLACK_MS.file) ?? []
      return !isTracked && from !== undefined && !isStashing && (mayBeMade ?? !isPrecious(path))
    },
    madeCommits: times => times.every(time => spanAt(time, SLACK_MS.commit)),
  }
}
