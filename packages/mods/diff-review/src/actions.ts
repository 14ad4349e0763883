import { ABSENT, type Content, isSameContent, mapInBatches, modesOf } from '@modyard/changes'
import { type Host, messageOf } from '@modyard/kit'

import type { Book } from './book.js'
import { type OnDisk, putOnDisk, readFromDisk } from './disk.js'
import { type Entry, record, type Revert, setReview, settled, withBatch } from './ledger.js'
import { idsOf, kept, type Review, reverted, reviewAfter, reviewOf } from './review.js'

/** A file, or some of its hunks. */
export type Choice = { path: string; ids?: ReadonlySet<number> }

export type Outcome = Choice & {
  kind:
    | ('kept' | 'reverted' | 'rewound' | 'removed' | 'restored' | 'stripped' | 'undone')
    | ('overlap' | 'not-held' | 'stale' | 'failed' | 'set-aside')
  /** Why it failed, or where the content was set aside. */
  detail?: string
}

type Standing = { entry: Entry; review: Review; disk: OnDisk }
type Plan = Standing & { content: Content; rest: Review | undefined; outcome: Outcome }

/** The file as it stands, unless nothing is left of what was chosen. */
async function standingOf(
  $: Host,
  { ledger }: Book,
  { path, ids }: Choice,
): Promise<Standing | undefined> {
  const disk = await readFromDisk($, path)
  const entry = settled(ledger, path)
  const review = entry && reviewAfter(entry.review, disk.content, 'user')
  return review && (!ids || ids.isSubsetOf(idsOf(review))) ? { entry, review, disk } : undefined
}

async function keepOne($: Host, book: Book, { path, ids }: Choice): Promise<boolean> {
  // A whole file leaves the list whatever it now holds, so it need not be read.
  if (!ids) return book.ledger.entries.delete(path)
  const found = await standingOf($, book, { path, ids })
  if (found) setReview(book.ledger, path, found.entry, kept(found.review, ids))
  return found !== undefined
}

export function keepChoices($: Host, book: Book, choices: readonly Choice[]): Promise<Outcome[]> {
  return mapInBatches(choices, async (choice): Promise<Outcome> => ({
    ...choice,
    kind: (await keepOne($, book, choice)) ? 'kept' : 'stale',
  })).finally(book.saveSoon)
}

function kindOfRevert(
  { review, disk, content, rest }: Omit<Plan, 'outcome'>,
  { ids }: Choice,
): Outcome['kind'] {
  if (rest && !ids) return 'rewound'
  if (content.kind === 'absent') return 'removed'
  if (disk.content.kind === 'absent') return 'restored'
  return review.kind === 'text' && review.wasAbsent && !rest ? 'stripped' : 'reverted'
}

async function planOf($: Host, book: Book, choice: Choice): Promise<Plan | { outcome: Outcome }> {
  const found = await standingOf($, book, choice)
  const result = found ? reverted(found.review, choice.ids) : ({ obstacle: 'stale' } as const)
  if ('obstacle' in result) return { outcome: { ...choice, kind: result.obstacle } }
  const plan = { ...(found as Standing), ...result }
  return { ...plan, outcome: { ...choice, kind: kindOfRevert(plan, choice) } }
}

/** A file may stand where another's folder belongs, or the other way round. */
async function removalsFirst<T, R>(
  all: readonly T[],
  removals: readonly T[],
  job: (item: T) => Promise<R>,
): Promise<R[]> {
  const others = [...new Set(all).difference(new Set(removals))]
  return [...(await mapInBatches(removals, job)), ...(await mapInBatches(others, job))]
}

export async function revertChoices(
  $: Host,
  book: Book,
  choices: readonly Choice[],
): Promise<Outcome[]> {
  const { ledger } = book
  const considered = await mapInBatches(choices, choice => planOf($, book, choice))
  const outcomes = considered.map(each => each.outcome)
  const plans = considered.filter((each): each is Plan => 'content' in each)
  if (plans.length === 0) return outcomes
  const removals = plans.filter(plan => plan.content.kind === 'absent')
  const modes = await modesOf(
    $,
    removals.map(plan => plan.outcome.path),
  )
  const batch = new Map<string, Revert>()
  for (const {
    outcome: { path },
    entry: { isByScript },
    disk,
    content,
  } of plans)
    batch.set(path, { path, from: disk.content, to: content, mode: modes.get(path), isByScript })

  const earlier = ledger.reverts
  function saveBatch(): Promise<void> {
    ledger.reverts = batch.size > 0 ? withBatch(earlier, [...batch.values()]) : earlier
    return book.save()
  }

  async function carryOut({ outcome, entry, disk, content, rest }: Plan): Promise<void> {
    const { path } = outcome
    try {
      await putOnDisk($, path, disk, content, entry.mode)
      setReview(ledger, path, entry, rest)
    } catch (error) {
      if (isSameContent((await readFromDisk($, path)).content, disk.content)) batch.delete(path)
      Object.assign(outcome, { kind: 'failed', detail: messageOf(error) })
    }
  }

  // What is about to be overwritten is on disk first, so that a kill in mid-write loses nothing.
  await saveBatch().catch((error: unknown) => {
    ledger.reverts = earlier
    throw new Error(
      `nothing was reverted, as no copy could be saved for undo (${messageOf(error)})`,
    )
  })
  await removalsFirst(plans, removals, carryOut)
  await saveBatch()
  return outcomes
}

/** The file with a revert taken back and later edits left in, or `undefined` where they overlap. */
export function withoutRevert(
  { from, to }: Pick<Revert, 'from' | 'to'>,
  current: Content,
): Content | undefined {
  // An empty file is what a kill in mid-write leaves.
  if (isSameContent(current, to) || (current.kind === 'text' && current.text === '')) return from
  if (current.kind === 'absent') return undefined
  const made = reviewAfter(reviewOf(from), to, 'claude')
  const left = made && reviewAfter(made, current, 'user')
  if (!left) return current
  const result = reverted(left)
  return 'content' in result ? result.content : undefined
}

async function undoOne(
  $: Host,
  book: Book,
  revert: Revert,
  lostMode: number | undefined,
): Promise<Outcome> {
  const { path, from, mode, isByScript } = revert
  const disk = await readFromDisk($, path)
  const after = withoutRevert(revert, disk.content)
  if (!after) {
    if (from.kind === 'absent') return { path, kind: 'overlap' }
    const copy = `${book.folder}/${crypto.randomUUID().slice(0, 8)}-${book.places.paths.basename(path)}`
    await putOnDisk($, copy, { content: ABSENT, version: 0 }, from, 0o600)
    return { path, kind: 'set-aside', detail: copy }
  }
  if (!isSameContent(after, disk.content)) await putOnDisk($, path, disk, after, mode)
  record(book.ledger, [{ path, before: disk.content, after, mode: lostMode, isNamed: !isByScript }])
  return { path, kind: 'undone' }
}

/** Takes back the last command's or press's reverts. One that fails can be tried again. */
export async function undoLast($: Host, book: Book): Promise<Outcome[]> {
  const { reverts } = book.ledger
  const batch = reverts.at(-1)
  if (!batch) return []
  const removals = batch.filter(({ from }) => from.kind === 'absent')
  const modes = await modesOf(
    $,
    removals.map(({ path }) => path),
  )
  const failed: Revert[] = []
  const outcomes = await removalsFirst(batch, removals, revert =>
    undoOne($, book, revert, modes.get(revert.path)).catch((error: unknown): Outcome => {
      failed.push(revert)
      return { path: revert.path, kind: 'failed', detail: messageOf(error) }
    }),
  )
  reverts.pop()
  if (failed.length > 0) reverts.push(failed)
  await book.save()
  return outcomes
}
