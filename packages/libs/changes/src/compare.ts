import type { Host } from '@modyard/kit'

import { type Committed, readCommitted } from './blobs.js'
import { ABSENT, type Content, isSameContent, readContent, UNKNOWN } from './content.js'
import { committedSince, differenceOf } from './history.js'
import { mapInBatches } from '@modyard/kit'
import { join } from './places.js'
import { affordable, isSameStamp, MAX_CALL_BYTES } from './remember.js'
import type { CallChanges, Change } from './report.js'
import type { Blob } from './status.js'
import { addFiles, coveringFolder, type Seen, type Survey } from './survey.js'

export type Comparison = {
  before: Survey
  after: Survey
  startedAt: number
  wantsContents: boolean
  isNamed: (path: string) => boolean
  /** Another call that is still running answers for this file. */
  isClaimed: (path: string) => boolean
}

type Tracked = { root: string; name: string; blob: Blob | undefined }

/** What git knows of the files that the survey before the call left to it. */
type History = { tracked: Map<string, Tracked>; checkedOut: string[]; readRepos: Set<string> }

/** A file that may have changed. `was` is `unseen` where nobody had looked. */
type Suspect = { path: string; was: Seen | Tracked | 'unseen' | undefined; now: Seen | undefined }

/** A file's time comes from a coarser clock than the call's. */
const CLOCK_SLACK_MS = 10

async function historyOf($: Host, { before, after, isNamed }: Comparison): Promise<History> {
  const history: History = { tracked: new Map(), checkedOut: [], readRepos: new Set() }
  for (const [root, { head, loose }] of after.repos) {
    const earlier = before.repos.get(root)
    const from = earlier?.head
    const moved =
      head && head !== from ? await differenceOf($, root, from, head) : new Map<string, undefined>()
    if (!moved) continue
    history.readRepos.add(root)
    const committed = moved.size > 0 ? await committedSince($, root, from) : undefined
    for (const [name, blob] of new Map([...loose, ...moved])) {
      const path = join(root, name)
      const isOwn = loose.has(name) || committed?.has(name) || isNamed(path)
      if (isOwn) history.tracked.set(path, { root, name, blob })
      else if (!before.files.has(path) || earlier?.loose.has(name) === false)
        history.checkedOut.push(path)
    }
  }
  return history
}

function stateBefore({ before }: Comparison, history: History, path: string): Suspect['was'] {
  if (before.files.has(path)) return before.files.get(path)
  const folder = coveringFolder(before, path)
  const cover = before.cover.get(folder)
  if (cover === 'walked') return undefined
  if (cover !== 'git' || !history.readRepos.has(folder)) return 'unseen'
  const tracked = history.tracked.get(path)
  return tracked?.blob && tracked
}

function isSuspect({ path, was, now }: Suspect, { startedAt, isNamed }: Comparison): boolean {
  if (was === 'unseen') return now !== undefined && now.mtimeMs >= startedAt - CLOCK_SLACK_MS
  if (!was) return now !== undefined
  if (!now || 'blob' in was) return true
  // A copy or a move can keep both size and time, so a named file is compared in full.
  return (
    !isSameStamp(was, now) ||
    (isNamed(path) && was.content !== undefined && was.content.kind !== 'unknown')
  )
}

async function contentsAfter(
  $: Host,
  suspects: Suspect[],
  comparison: Comparison,
): Promise<Map<string, Content>> {
  const wanted = suspects.filter(
    ({ was }) => comparison.wantsContents || (was instanceof Object && 'content' in was),
  )
  const files = affordable(
    wanted.map(({ path, now }) => [path, now] as const),
    () => true,
  )
  return new Map(
    await mapInBatches(files, async ([path]) => [path, await readContent($, path)] as const),
  )
}

async function contentsCommitted(
  $: Host,
  suspects: Suspect[],
  after: Map<string, Content>,
): Promise<Map<string, Content>> {
  const files = suspects.flatMap(({ path, was }): (Committed & { root: string })[] =>
    was instanceof Object && 'blob' in was && was.blob
      ? [{ ...was, blob: was.blob, after: after.get(path) ?? UNKNOWN }]
      : [],
  )
  const contents = new Map<string, Content>()
  for (const [root, held] of Map.groupBy(files, file => file.root)) {
    for (const [{ name }, content] of await readCommitted($, root, held, MAX_CALL_BYTES)) {
      contents.set(join(root, name), content)
    }
  }
  return contents
}

function modeOf(was: Seen | Tracked): number | undefined {
  if (!('blob' in was)) return was.mode
  return was.blob?.mode === '100755' ? 0o755 : 0o644
}

/** The changes between two surveys of one area. */
export async function compareSurveys(
  $: Host,
  comparison: Comparison,
): Promise<Pick<CallChanges, 'changes' | 'checkedOut'>> {
  const { before, after, isNamed, isClaimed } = comparison
  const history = await historyOf($, comparison)
  const unlisted = [...before.files.keys(), ...history.tracked.keys()].filter(
    path => !after.files.has(path),
  )
  await addFiles($, after, unlisted)

  const checkedOut = new Set(history.checkedOut)
  const suspects = [...after.files]
    .filter(([path]) => !checkedOut.has(path))
    .map(([path, now]) => ({ path, now, was: stateBefore(comparison, history, path) }))
    .filter(suspect => isSuspect(suspect, comparison) && !isClaimed(suspect.path))
  const afters = await contentsAfter($, suspects, comparison)
  const committed = comparison.wantsContents
    ? await contentsCommitted($, suspects, afters)
    : undefined

  const changes = suspects.map(({ path, was, now }): Change => {
    const known = was === 'unseen' ? undefined : was
    const held = known && 'blob' in known ? committed?.get(path) : known?.content
    const mode = known && !now ? modeOf(known) : undefined
    return {
      path,
      kind: was ? (now ? 'modified' : 'deleted') : 'created',
      isNamed: isNamed(path),
      before: was ? (held ?? UNKNOWN) : ABSENT,
      after: now ? (afters.get(path) ?? UNKNOWN) : ABSENT,
      ...(mode !== undefined && { mode }),
    }
  })
  return {
    changes: changes.filter(change => !isSameContent(change.before, change.after)),
    checkedOut: history.checkedOut,
  }
}
