import { type Host, mapInBatches, shownPath } from '@modyard/kit'
import {
  isExecutable,
  isSameVersion,
  type Obstacle,
  putText,
  restoreFiles,
  saveFiles,
  type Swap,
  type Version,
} from '@modyard/snapshots'

import type { Conversation } from './conversation.js'
import { addSteps, type History, setSteps, type Step, withRevert } from './history.js'
import { leftoversOf } from './leftovers.js'
import { isSelected, type Pending, pendingOf } from './pending.js'
import { type Content, hunksIn, idsOf, reverted } from './review.js'
import { saveHistory } from './storage.js'

/** A file as it was shown, or some of its hunks. `isNamed` is false for one of many that the user took together. */
export type Choice = { file: Pending; ids?: ReadonlySet<number> | undefined; isNamed?: boolean }

export type Done =
  | 'kept'
  | 'reverted'
  | 'rewound'
  | 'removed'
  | 'restored'
  | 'moved'
  | 'stripped'
  | 'undone'
  | 'set-aside'
  | 'stayed'
export type Stopped = Obstacle['reason'] | 'overlap' | 'tangled' | 'brought'

/** `detail` is where the file went back to, or where its content was set aside. */
export type Outcome = {
  name: string
  kind: Done | Stopped
  isHunk?: boolean
  detail?: string | undefined
}

type Plan = Choice & { outcome: Outcome; swaps: Swap[]; hasRest: boolean }

/** The chosen files as they stand now, with the other end of each move. One that has changed is `undefined`. */
async function standingOf(
  $: Host,
  conversation: Conversation,
  choices: readonly Choice[],
): Promise<(Choice | undefined)[]> {
  const [first] = choices
  if (!first) return []
  const { files } = conversation.history
  const paths = new Set(choices.map(({ file }) => file.path))
  const tied = Map.groupBy(
    [...files].flatMap(([path, steps]) => steps.flatMap(({ tie }) => (tie ? { tie, path } : []))),
    end => end.tie,
  )
  const { selection } = first.file
  for (const path of first.ids ? [] : paths)
    for (const step of files.get(path) ?? [])
      if (step.tie && isSelected(selection, step))
        for (const end of tied.get(step.tie) ?? []) paths.add(end.path)

  const standing = new Map(
    (await pendingOf($, conversation, selection, [...paths])).map(file => [file.path, file]),
  )
  const chosen = choices.map(choice => {
    const file = standing.get(choice.file.path)
    standing.delete(choice.file.path)
    const isAsShown =
      file?.steps === choice.file.steps && (choice.ids?.isSubsetOf(idsOf(file.review)) ?? true)
    return isAsShown ? { ...choice, file } : undefined
  })
  return [...chosen, ...standing.values().map(file => ({ file }))]
}

function staleAmong(choices: readonly Choice[], standing: readonly unknown[]): Outcome[] {
  return choices.flatMap(({ file }, n) => (standing[n] ? [] : { name: file.name, kind: 'changed' }))
}

async function markOf(
  $: Host,
  { store }: Conversation,
  { file, ids }: Choice,
  kind: 'kept' | 'reverted',
): Promise<Step> {
  const { review, selection, steps } = file
  const ranges = hunksIn(review).flatMap(({ id, start, end }) =>
    ids?.has(id) === false ? [] : { start, end },
  )
  const after = await putText($, store, review?.kind === 'text' ? review.marked.text : '')
  const isSure = selection.whose === 'both' ? undefined : selection.whose === 'claude'
  return {
    at: Math.max(Date.now(), steps.at(-1)?.at ?? 0),
    turn: 0,
    isSure,
    after,
    mark: { kind, ranges },
  }
}

function stepsLeftIn({ steps, selection }: Pending): Step[] {
  return steps.filter(step => step.mark ?? !isSelected(selection, step))
}

export async function keepChoices(
  $: Host,
  conversation: Conversation,
  choices: readonly Choice[],
): Promise<Outcome[]> {
  const { history, storage } = conversation
  const standing = await standingOf($, conversation, choices)
  const chosen = standing.filter(choice => choice !== undefined)
  for (const choice of chosen) {
    const { file, ids } = choice
    if (ids) addSteps(history, file.path, [await markOf($, conversation, choice, 'kept')])
    else setSteps(history, file.path, stepsLeftIn(file))
  }
  await saveHistory($, storage, history)
  const kept = chosen.map(({ file, ids }): Outcome => ({
    name: file.name,
    kind: 'kept',
    isHunk: Boolean(ids),
  }))
  return [...staleAmong(choices, standing), ...kept]
}

export async function versionOfContent(
  $: Host,
  { store }: Conversation,
  content: Content,
): Promise<Version | undefined> {
  if (content.kind === 'text') return putText($, store, content.text)
  return content.kind === 'whole' ? content.version : undefined
}

/** A file keeps the mode that it has, unless a step deleted it or changed that too. */
function modeOf({ chosen }: Pending, current: number | undefined): number | undefined {
  const changing = chosen.find(({ before, after }) => {
    if (before?.mode === undefined || (after && after.mode === undefined && !after.isLink))
      return false
    // Git's index knows only whether a file can be run.
    if (after?.mode !== undefined && !before.stamp)
      return isExecutable(before) !== isExecutable(after)
    return before.mode !== after?.mode
  })
  return changing?.before?.mode ?? current
}

function kindOf({ file, ids }: Choice, to: Version | undefined, hasRest: boolean): Done {
  const { now, review, origin } = file
  if (ids) return 'reverted'
  if (hasRest) return 'rewound'
  if (!to || !now) return to ? 'restored' : 'removed'
  if (origin) return 'moved'
  return review?.kind === 'text' && review.wasAbsent ? 'stripped' : 'reverted'
}

async function planOf(
  $: Host,
  conversation: Conversation,
  choice: Choice,
  mode: number | undefined,
): Promise<Plan> {
  const { file, ids, isNamed } = choice
  const { path, name, now, review, chosen, steps } = file
  const stopped = (kind: Stopped): Plan => ({
    ...choice,
    outcome: { name, kind, isHunk: Boolean(ids) },
    swaps: [],
    hasRest: false,
  })
  const result = review && reverted(review, ids)
  if (review && !result) {
    const isExplained =
      steps.length > chosen.length && runsJoin(steps.slice(steps.indexOf(chosen[0] as Step)), now)
    return stopped(isExplained ? 'tangled' : 'overlap')
  }
  const version = result ? await versionOfContent($, conversation, result.content) : now
  const to = version && { ...version, mode: modeOf(file, mode) }
  if (!to && !isNamed && chosen.some(step => step.isBrought)) return stopped('brought')

  const origin = ids ? undefined : file.origin
  const swaps =
    origin && to
      ? [
          { path, from: now },
          { path: origin, to, source: path },
        ]
      : [{ path, from: now, to }]
  const hasRest = Boolean(ids ?? result?.rest)
  const outcome = {
    name,
    kind: kindOf(choice, to, hasRest),
    isHunk: Boolean(ids),
    detail: file.originName,
  }
  return { ...choice, outcome, swaps, hasRest }
}

/** Whether calls alone lead from the first of these steps to the file as it is. */
function runsJoin(steps: readonly Step[], now: Version | undefined): boolean {
  return steps.every((step, n) =>
    isSameVersion(step.after, n + 1 < steps.length ? steps[n + 1]?.before : now),
  )
}

/** One file may go where another leaves. `undefined` stands for two that want the same place. */
function mergedSwaps(swaps: readonly Swap[]): Map<string, Swap | undefined> {
  const merged = new Map<string, Swap | undefined>()
  for (const [path, own] of Map.groupBy(swaps, swap => swap.path)) {
    const [write, second] = own.filter(({ to }) => to)
    merged.set(
      path,
      second ? undefined : { ...write, path, from: own.find(({ from }) => from)?.from },
    )
  }
  return merged
}

function enterReverts(
  history: History,
  plans: readonly Plan[],
  marks: readonly (Step | undefined)[],
): void {
  for (const { file } of plans) history.files.delete(file.path)
  for (const [n, { file, swaps }] of plans.entries()) {
    const [mark, place] = [marks[n], swaps[1]?.path ?? file.path]
    const stays = (step: Step): Step =>
      place === file.path || !isSelected(file.selection, step) ? step : { ...step, from: undefined }
    const left = mark ? [...file.steps.map(stays), mark] : stepsLeftIn(file)
    const wasNew = !mark && file.review?.kind === 'text' && file.review.wasAbsent
    addSteps(history, place, wasNew ? left.map(step => ({ ...step, isInNewFile: true })) : left)
  }
}

/** Takes back all of the choices, or none. If any outcome is a `Stopped`, no file has changed. */
export async function revertChoices(
  $: Host,
  conversation: Conversation,
  choices: readonly Choice[],
): Promise<Outcome[]> {
  const { history, storage, store, places, project } = conversation
  const standing = await standingOf($, conversation, choices)
  const chosen = standing.filter(choice => choice !== undefined)
  const moved = chosen.flatMap(({ file }) => (file.origin ? file.path : []))
  const modes = await saveFiles($, store, moved, { keeps: false })
  const plans = await mapInBatches(chosen, choice =>
    planOf($, conversation, choice, modes.get(choice.file.path)?.mode),
  )
  const merged = mergedSwaps(plans.flatMap(plan => plan.swaps))
  const stopped = [
    ...staleAmong(choices, standing),
    ...plans.flatMap(({ swaps, outcome }) => (swaps.length > 0 ? [] : outcome)),
    ...[...merged].flatMap(([path, swap]): Outcome[] =>
      swap ? [] : [{ name: shownPath(places, path), kind: 'blocked' }],
    ),
  ]
  if (stopped.length > 0) return stopped

  const marks = await mapInBatches(plans, async plan =>
    plan.hasRest ? markOf($, conversation, plan, 'reverted') : undefined,
  )
  const leftovers = await leftoversOf(
    $,
    places.paths,
    plans.flatMap(({ file, ids }) => (ids ? [] : file)),
  )
  const earlier = history.reverts
  const obstacles = await restoreFiles(
    $,
    store,
    [...merged.values()].filter(swap => swap !== undefined),
    {
      project,
      // The way back is on disk before the first file changes.
      async onReady(swaps) {
        const files = [...merged.keys()].map(path => [path, history.files.get(path) ?? []] as const)
        history.reverts = withRevert(earlier, { at: Date.now(), swaps, files })
        await saveHistory($, storage, history).catch((error: unknown) => {
          history.reverts = earlier
          throw error
        })
      },
    },
  )
  if (obstacles.length > 0) {
    const reasonOf = ({ path, reason }: Obstacle): Stopped =>
      reason === 'changed' && !merged.get(path)?.from ? 'blocked' : reason
    return obstacles.map(obstacle => ({
      name: shownPath(places, obstacle.path),
      kind: reasonOf(obstacle),
    }))
  }
  enterReverts(history, plans, marks)
  await Promise.all([saveHistory($, storage, history), conversation.disown([...merged.keys()])])
  const stayed = leftovers.map(({ path, origin }): Outcome => ({
    name: shownPath(places, path),
    kind: 'stayed',
    detail: shownPath(places, origin),
  }))
  return [...stayed, ...plans.map(plan => plan.outcome)]
}
