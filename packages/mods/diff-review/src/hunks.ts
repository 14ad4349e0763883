import { type Edit, editsBetween, joined, lineEndOf, linesOf, withoutLineEnd } from './lines.js'

/** Claude's lines from `start` up to `end`, which took the place of `removed`. */
export type Hunk = {
  /** Lasts while Claude leaves the hunk alone, so a button never acts on lines that it was not drawn for. */
  id: number
  start: number
  end: number
  removed: readonly string[]
  /** The user has edited these lines too, so they cannot be taken back. */
  isShared: boolean
  /** Set where Claude edited a shared hunk again: `removed` is the user's version, and this came before it. */
  beneath?: readonly string[]
}

/** A text, and which of its lines are Claude's. */
export type Marked = { text: string; hunks: readonly Hunk[]; nextId: number }

export type Author = 'claude' | 'user'

export type Range = { start: number; end: number }

/** Hunks and edits that bear on the same lines. */
type Group = Range & { hunks: Hunk[]; edits: Edit[] }

function moved(hunk: Hunk, by: number): Hunk {
  return { ...hunk, start: hunk.start + by, end: hunk.end + by }
}

/** How many lines longer an edit makes the text. */
function growthOf({ start, end, added }: Edit): number {
  return added - (end - start)
}

/** Neighbouring lines do not overlap, but two insertions at one place have no right order. */
export function overlap(a: Range, b: Range): boolean {
  return (a.start < b.end && b.start < a.end) || (a.start === b.start && a.end === b.end)
}

function isTangled(hunk: Hunk): boolean {
  return hunk.isShared || hunk.beneath !== undefined
}

function groupsOf(hunks: readonly Hunk[], edits: readonly Edit[], author: Author): Group[] {
  const groups: Group[] = []
  for (const item of [...hunks, ...edits].sort((a, b) => a.start - b.start || a.end - b.end)) {
    let group = groups.at(-1)
    const isOwn =
      author === 'claude' && !('id' in item && isTangled(item)) && !group?.hunks.some(isTangled)
    if (!group || !(overlap(group, item) || (isOwn && group.end === item.start))) {
      groups.push((group = { start: item.start, end: item.end, hunks: [], edits: [] }))
    }
    group.end = Math.max(group.end, item.end)
    if ('id' in item) group.hunks.push(item)
    else group.edits.push(item)
  }
  return groups
}

/** The lines of a range with `hunks`, which lie in it, taken back. */
function takenBack(
  lines: readonly string[],
  { start, end }: Range,
  hunks: readonly Hunk[],
): string[] {
  const parts = hunks.flatMap((hunk, at) => [
    lines.slice(hunks[at - 1]?.end ?? start, hunk.start),
    hunk.removed,
  ])
  return [...parts, lines.slice(hunks.at(-1)?.end ?? start, end)].flat()
}

/** Among repeated lines a diff puts an insertion or a deletion last, which may be inside a hunk that it only borders. */
function slidOut(
  edits: readonly Edit[],
  old: readonly string[],
  now: readonly string[],
  hunks: readonly Hunk[],
): Edit[] {
  let [shift, next] = [0, 0]
  return edits.map((edit, at) => {
    const newEnd = edit.start + shift + edit.added
    shift = newEnd - edit.end
    while ((hunks[next]?.end ?? Infinity) <= edit.start) next++
    const hunk = hunks[next]
    if (!hunk || !overlap(hunk, edit) || (edit.added > 0 && edit.end > edit.start)) return edit
    const by = edit.end - hunk.start
    const start = edit.start - by
    const floor = Math.max(edits[at - 1]?.end ?? 0, hunks[next - 1]?.end ?? 0)
    const isSame =
      start >= floor &&
      old.slice(edit.end - by, edit.end).every((line, n) => line === now[newEnd - by + n])
    return isSame ? { start, end: hunk.start, added: edit.added } : edit
  })
}

/** When the user converts a whole file's line ends, the lines that a revert brings back follow. */
function withLineEnds(
  hunks: readonly Hunk[],
  old: readonly string[],
  now: readonly string[],
): readonly Hunk[] {
  const [from, to] = [lineEndOf(old), lineEndOf(now)]
  if (!from || !to || from === to) return hunks
  return hunks.map(hunk => ({
    ...hunk,
    removed: hunk.removed.map(line => line.replace(/\r?\n/, to)),
  }))
}

/** All that Claude has taken out of a hunk's place, in whichever edit. */
function flattened({ beneath = [], ...hunk }: Hunk): Hunk {
  const later = new Set(hunk.removed)
  return { ...hunk, removed: [...beneath.filter(line => !later.has(line)), ...hunk.removed] }
}

type Draft = Omit<Hunk, 'id'>

function isSameLines(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((line, at) => line === b[at])
}

/** The hunks of a group that `author` has edited into `lines`, which begin at `start`. */
function redrafted(
  old: readonly string[],
  group: Group,
  lines: readonly string[],
  start: number,
  author: Author,
): Draft[] {
  const place = { start, end: start + lines.length }
  const without = (hunks: Hunk[]): string[] => takenBack(old, group, hunks)
  const shared = (removed: string[]): Draft[] =>
    isSameLines(removed, lines) ? [] : [{ ...place, removed, isShared: true }]
  if (author === 'user')
    return group.hunks.length > 0 ? shared(without(group.hunks.map(flattened))) : []

  const removed = without(group.hunks.filter(hunk => !hunk.isShared))
  if (group.hunks.some(isTangled)) {
    const beneath = without(
      group.hunks.map(hunk => ({ ...hunk, removed: hunk.beneath ?? hunk.removed })),
    )
    return isSameLines(removed, lines)
      ? shared(beneath)
      : [{ ...place, removed, isShared: false, beneath }]
  }
  let offset = start
  return editsBetween(removed, lines).map(edit => {
    const from = offset + edit.start
    offset += growthOf(edit)
    return {
      start: from,
      end: from + edit.added,
      removed: removed.slice(edit.start, edit.end),
      isShared: false,
    }
  })
}

/** Carries the marks over to a new text that `author` has made of the old one. */
export function advance(marked: Marked, text: string, author: Author): Marked {
  if (text === marked.text) return marked
  const [old, now] = [linesOf(marked.text), linesOf(text)]
  let { hunks: earlier, nextId } = marked
  let edits: Edit[]
  if (author === 'claude') edits = editsBetween(old, now)
  else {
    // A line is not the user's for having had its line end changed.
    const [bareOld, bareNow] = [old.map(withoutLineEnd), now.map(withoutLineEnd)]
    edits = slidOut(editsBetween(bareOld, bareNow), bareOld, bareNow, earlier)
    earlier = withLineEnds(earlier, old, now)
  }

  let shift = 0
  const hunks = groupsOf(earlier, edits, author).flatMap((group): Hunk[] => {
    if (group.edits.length === 0) return group.hunks.map(hunk => moved(hunk, shift))
    const start = group.start + shift
    for (const edit of group.edits) shift += growthOf(edit)
    const drafts = redrafted(old, group, now.slice(start, group.end + shift), start, author)
    return drafts.map(draft => ({ ...draft, id: nextId++ }))
  })
  return { text, hunks, nextId }
}

export function withHunksReverted(marked: Marked, ids: ReadonlySet<number>): Marked {
  const lines = linesOf(marked.text)
  const reverted = marked.hunks.filter(hunk => ids.has(hunk.id))
  let shift = 0
  const hunks = marked.hunks.flatMap((hunk): Hunk[] => {
    const start = hunk.start + shift
    if (!ids.has(hunk.id)) return [moved(hunk, shift)]
    shift += hunk.removed.length - (hunk.end - hunk.start)
    return hunk.beneath
      ? [{ id: hunk.id, start, end: hunk.end + shift, removed: hunk.beneath, isShared: true }]
      : []
  })
  return {
    ...marked,
    hunks,
    text: joined(takenBack(lines, { start: 0, end: lines.length }, reverted)),
  }
}
