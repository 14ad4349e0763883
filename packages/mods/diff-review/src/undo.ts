import { type Host, mapInBatches, shownPath } from '@modyard/kit'
import {
  folderOf,
  isSameVersion,
  readTexts,
  restoreFiles,
  saveFiles,
  type Swap,
  type Version,
  type Versions,
} from '@modyard/snapshots'

import type { Conversation } from './conversation.js'
import { addSteps, setSteps } from './history.js'
import { contentIn, contentNow } from './pending.js'
import { type Outcome, versionOfContent } from './revert.js'
import { withoutRevert } from './review.js'
import { saveHistory } from './storage.js'

type Plan = { outcome: Outcome; swap?: Swap }

/** Edits made since the revert stay. Where they overlap it, what the file held goes into a copy. */
async function planOf(
  $: Host,
  conversation: Conversation,
  { path, from, to }: Swap,
  now: Version | undefined,
): Promise<Plan> {
  const { store, storage, places } = conversation
  const name = shownPath(places, path)
  const undone = (version: Version | undefined): Plan => ({
    outcome: { name, kind: 'undone' },
    swap: { path, from: now, to: version },
  })
  if (isSameVersion(now, to) || isSameVersion(now, from)) return undone(from)
  const texts = await readTexts($, store, [from, to])
  const merged = withoutRevert(
    contentIn(texts, from),
    contentIn(texts, to),
    await contentNow($, path, now),
  )
  if (merged) return undone(await versionOfContent($, conversation, merged))
  if (!from?.id) return { outcome: { name, kind: 'set-aside' } }
  const copy = `${folderOf(store, storage.key)}/aside/${crypto.randomUUID().slice(0, 8)}-${places.paths.basename(path)}`
  return {
    outcome: { name, kind: 'set-aside', detail: copy },
    swap: { path: copy, to: { ...from, mode: 0o600 } },
  }
}

/** A file that was moved back and then edited moves again, with those edits. Gives the plans by path. */
async function plansOfMove(
  $: Host,
  conversation: Conversation,
  [back, away]: readonly [Swap, Swap | undefined],
  now: Versions,
): Promise<[string, Plan][]> {
  const edited = now.get(back.path)
  if (!away || !edited || back.from || now.get(away.path) || isSameVersion(edited, back.to))
    return []
  const { outcome, swap } = await planOf($, conversation, { ...back, from: away.from }, edited)
  if (outcome.kind !== 'undone' || !swap?.to) return []
  const name = shownPath(conversation.places, away.path)
  const to = { ...swap.to, mode: away.from?.mode }
  return [
    [back.path, { outcome, swap: { path: back.path, from: edited } }],
    [away.path, { outcome: { ...outcome, name }, swap: { path: away.path, to } }],
  ]
}

/** Takes back the last command's or press's reverts, all of them or none. */
export async function undoLast($: Host, conversation: Conversation): Promise<Outcome[]> {
  const { history, store, storage, places, project } = conversation
  const revert = history.reverts.at(-1)
  if (!revert) return []
  const paths = revert.swaps.map(({ path }) => path)
  const now = await saveFiles($, store, paths, { keeps: false, withModes: false })
  const byPath = new Map(revert.swaps.map(swap => [swap.path, swap]))
  const moves = await mapInBatches(revert.swaps, swap =>
    plansOfMove($, conversation, [swap, byPath.get(swap.source ?? '')], now),
  )
  const carried = new Map(moves.flat())
  const plans = await mapInBatches(
    revert.swaps,
    async swap => carried.get(swap.path) ?? planOf($, conversation, swap, now.get(swap.path)),
  )
  const targets = new Map(revert.swaps.map(({ path, source }) => [source, path]))
  const swaps = plans.flatMap(({ swap }) =>
    swap ? { ...swap, source: targets.get(swap.path) } : [],
  )
  const obstacles = await restoreFiles($, store, swaps, { project })
  if (obstacles.length > 0)
    return obstacles.map(({ path, reason }) => ({ name: shownPath(places, path), kind: reason }))

  // A file gets its steps back. If calls have changed it since, the undo is one more step instead.
  const earlier = new Map(revert.files)
  for (const [[back] = [], [away] = []] of moves) {
    if (!back || !away) continue
    const later = history.files.get(back)?.filter(step => step.at > revert.at) ?? []
    earlier.set(away, [...(earlier.get(away) ?? []), ...later])
    history.files.delete(back)
  }
  for (const { path, from, to } of swaps.filter(swap => now.has(swap.path))) {
    const steps = earlier.get(path)
    const hasGoneOn = history.files.get(path)?.some(step => !step.mark && step.at > revert.at)
    if (steps && !hasGoneOn) setSteps(history, path, steps)
    else if (!isSameVersion(from, to)) {
      const isSure = !steps?.some(step => step.isSure === false)
      addSteps(history, path, [
        { at: Date.now(), turn: history.turns.length, isSure, before: from, after: to },
      ])
    }
  }
  history.reverts = history.reverts.slice(0, -1)
  await Promise.all([saveHistory($, storage, history), conversation.disown(paths)])
  return plans.map(plan => plan.outcome)
}
