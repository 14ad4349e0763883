// A commit settles what it holds.
import { groupByRepo } from '@modyard/changes'
import { runGit } from '@modyard/git'
import { chunks, type Host, mapInBatches } from '@modyard/kit'
import { readTexts, unquoteName } from '@modyard/snapshots'

import type { Conversation } from './conversation.js'
import { setSteps, type Step } from './history.js'
import type { Range } from './hunks.js'
import { editsBetween, linesOf, withoutLineEnd } from './lines.js'

/** The newest commit that changed a file. `order` is its place in the log, newest first. */
type Commit = { id: string; seconds: number; order: number; blob: string | undefined }

/** A file whose first `count` steps came before its commit. */
type Touched = { path: string; steps: readonly Step[]; count: number; commit: Commit }

function secondsOf(step: Step): number {
  return Math.floor((step.since ?? step.at) / 1000)
}

async function touchedIn(
  $: Host,
  { history, compared }: Conversation,
  root: string,
  paths: readonly string[],
): Promise<Touched[]> {
  const firsts = paths.flatMap(path => history.files.get(path)?.slice(0, 1) ?? [])
  const since = firsts.reduce((least, step) => Math.min(least, secondsOf(step)), Infinity)
  // The branch that a commit was made on may have been left since.
  const visited = await runGit($, root, [
    'log',
    '-g',
    '-n200',
    '--no-show-signature',
    '--format=%H %gs',
  ])
  const made = visited.stdout.match(/^\w+(?= commit)/gm) ?? []
  const log = [
    'log',
    'HEAD',
    '--stdin',
    `--max-age=${since}`,
    '--date-order',
    '--diff-merges=separate',
    '--raw',
    '--root',
    '--no-abbrev',
    '--no-renames',
    '--no-show-signature',
    '--format=%H %ct',
    '--',
  ]
  const { stdout } = await runGit($, root, ['-c', 'core.quotePath=true', ...log], {
    stdin: made.map(id => `${id}\n`).join(''),
  })
  const [orders, commits] = [new Map<string | undefined, number>(), new Map<string, Commit>()]
  let commit = { id: '', seconds: 0, order: 0 }
  for (const [, id, seconds, blob = '', name = ''] of stdout.matchAll(
    /^(?:(\w+) (\d+)|:\d+ \d+ \w+ (\w+) \w\t(.*))$/gm,
  )) {
    const path = `${root}/${unquoteName(name)}`
    if (id) {
      // A merge is listed once for each parent.
      commit = { id, seconds: Number(seconds), order: orders.get(id) ?? orders.size }
      orders.set(id, commit.order)
    } else if (!commits.has(path))
      commits.set(path, { ...commit, blob: /[^0]/.test(blob) ? blob : undefined })
  }
  return paths.flatMap(path => {
    const [steps = [], last] = [history.files.get(path), commits.get(path)]
    if (!last || compared.get(steps) === last.id) return []
    // A commit's time is in whole seconds, so the commit that a step began on tells which came first.
    const count =
      1 +
      steps.findLastIndex(
        step =>
          !step.mark &&
          secondsOf(step) <= last.seconds &&
          last.order < (orders.get(step.head) ?? Infinity),
      )
    return count > 0 ? { path, steps, count, commit: last } : []
  })
}

async function uncleanAmong($: Host, root: string, paths: readonly string[]): Promise<Set<string>> {
  const status = [
    '--literal-pathspecs',
    'status',
    '--porcelain',
    '-z',
    '-uall',
    '--no-renames',
    '--',
  ]
  const unclean = await mapInBatches(chunks(paths, 200), async batch => {
    const { exitCode, stdout } = await runGit($, root, [
      ...status,
      ...batch.map(path => path.slice(root.length + 1)),
    ])
    return exitCode === 0 ? stdout.split('\0').map(row => `${root}/${row.slice(3)}`) : batch
  })
  return new Set(unclean.flat())
}

/** The lines of `text` that the commit does not have as they are. */
function uncommittedIn(text: string, committed: string): Range[] {
  const [now, old] = [text, committed].map(each => linesOf(each).map(withoutLineEnd))
  return editsBetween(now ?? [], old ?? []).map(({ start, end }) => ({ start, end }))
}

/** For a commit that holds none of the file's versions exactly, as when the user edited it too. */
async function withoutCommittedLines(
  $: Host,
  { store }: Conversation,
  root: string,
  { steps, count, commit }: Touched,
): Promise<readonly Step[]> {
  const earlier = steps.slice(0, count).map(step => ({ ...step, from: undefined }))
  const { at = 0, turn = 0, after } = earlier.at(-1) ?? {}
  const text = (await readTexts($, store, [after])).get(after?.id ?? '')
  const blob =
    text !== undefined && commit.blob && (await runGit($, root, ['cat-file', 'blob', commit.blob]))
  // The host garbles a commit's UTF-16, so none of its lines can be told.
  if (!blob || blob.exitCode !== 0 || blob.stdout.includes('\0'))
    return [...earlier, ...steps.slice(count)]
  const mark = { kind: 'committed', ranges: uncommittedIn(text, blob.stdout) } as const
  const later = steps.slice(count).filter(step => step.at !== at || step.mark?.kind !== 'committed')
  return [...earlier, { at, turn, after, mark }, ...later]
}

/** Whether the history has changed. */
export async function settleCommits($: Host, conversation: Conversation): Promise<boolean> {
  const { history, compared } = conversation
  let hasChanged = false
  for (const [root, paths] of await groupByRepo($, [...history.files.keys()])) {
    const touched = await touchedIn($, conversation, root, paths)
    const heldBy = ({ steps, count, commit }: Touched): number =>
      1 +
      steps.findLastIndex(
        ({ after, mark }, n) =>
          n < count && !mark && (after ? after.id && after.id === commit.blob : !commit.blob),
      )
    const unclean = await uncleanAmong(
      $,
      root,
      touched.flatMap(file => (heldBy(file) ? [] : file.path)),
    )
    await mapInBatches(touched, async file => {
      const held = heldBy(file) || (unclean.has(file.path) ? 0 : file.count)
      const steps = held
        ? file.steps.slice(held)
        : await withoutCommittedLines($, conversation, root, file)
      setSteps(history, file.path, steps)
      compared.set(steps, file.commit.id)
      hasChanged = true
    })
  }
  return hasChanged
}
