// Which folders are scanned for a call, and how long the call waits for that.
import {
  type BaseMod,
  type Host,
  mapInBatches,
  messageOf,
  type Places,
  realPathOf,
} from '@modyard/kit'
import { isKnown, leavesFiles, type Line } from '@modyard/shell'
import { keyOf, SPARE_KEY, type Store, upFrom } from '@modyard/snapshots'

import { repoRootOf } from './ignored.js'
import { type Difference, isLarge, scanTree, type Tree } from './tree.js'

export type Scanner = {
  tree: Tree
  /** The project's own, so the user is told when it cannot be scanned. */
  isProject: boolean
  /** Scans in a row that came too late. */
  misses: number
  /** No scan starts before this. */
  restsUntil: number
  /** The first scan, while it runs ahead of any call. */
  preparing?: Promise<void> | undefined
}

export type Root = { root: string; isProject: boolean }

export const PATIENCE_MS = { usual: 1000, long: 7000 }
const REST_MS = 5 * 60_000
const MAX_FILES = { project: 200_000, elsewhere: 5000 }

/** The project, and each folder in which the line runs a program, as the tops of their working trees. */
export async function rootsOf(
  $: Host,
  { paths, root, home }: Places,
  line: Line | undefined,
): Promise<Root[]> {
  const cwd = await $.session.cwd()
  // These are shared with every other program.
  const shared = new Set([...upFrom(home), '/tmp', '/var/tmp', '/private/tmp', '/private/var/tmp'])
  const running = (line?.invocations ?? []).filter(each => !leavesFiles(each)).map(each => each.cwd)
  const folders = new Set([root, cwd, ...running.filter(isKnown)].map(paths.normalize))
  const tops = await mapInBatches([...folders], async spelt => {
    const folder = spelt === root ? root : await realPathOf($, paths, spelt)
    const repo = await repoRootOf($, folder)
    if (repo && !shared.has(repo)) return [repo]
    const isOwn = !shared.has(folder) && folder !== paths.dirname(folder)
    const isInProject = folder !== root && !shared.has(root) && paths.beneath(root, folder)
    return isOwn && !isInProject && (await $.fs.exists(folder)) ? [folder] : []
  })
  return [...new Set(tops.flat())]
    .sort()
    .map(top => ({ root: top, isProject: top === tops[0]?.[0] }))
}

export async function createScanner(
  $: Host,
  store: Store,
  { root, isProject }: Root,
  keeps: boolean,
): Promise<Scanner> {
  const key = SPARE_KEY + (await keyOf(`${root} ${keeps} ${await $.fs.exists(`${root}/.git`)}`))
  const maxFiles = isProject ? MAX_FILES.project : MAX_FILES.elsewhere
  const tree = {
    store,
    root,
    key,
    keeps,
    maxFiles,
    differing: new Map(),
    memo: new Map(),
    unentered: new Set<string>(),
  }
  return { tree, isProject, misses: 0, restsUntil: 0 }
}

/** Git reads the files of a new baseline once more, which a second scan gets done too. */
export function prepare($: Host, scanner: Scanner): void {
  const { tree } = scanner
  scanner.preparing = scanTree($, tree)
    .then(() => (isLarge(tree) ? scanTree($, tree) : []))
    .catch(() => (tree.isSpoilt = true))
    .then(() => (scanner.preparing = undefined))
}

/** The job's result, or `undefined` if it takes longer than this. */
export function within<T>($: Host, ms: number, job: Promise<T>): Promise<T | undefined> {
  const { promise, resolve } = Promise.withResolvers<undefined>()
  const timer = $.clock.after(ms, () => resolve(undefined))
  return Promise.race([job, promise]).finally(() => timer.cancel())
}

/** Runs a job apart from the hook that asks for it, as an interrupt stops the programs of that hook. */
export function apart<T>($: Host, job: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => $.clock.after(0, () => job().then(resolve, reject)))
}

/** What has changed, or `undefined` if the scan failed or came too late. A late one goes on, so that the next is quick. */
export async function scanWithin(
  $: Host,
  scanner: Scanner,
  ms: number,
  warn: BaseMod['warn'],
): Promise<Difference[] | undefined> {
  if (Date.now() < scanner.restsUntil) return undefined
  function tell(why: string): undefined {
    if (scanner.isProject)
      warn(
        `Commands are not being watched in ${scanner.tree.root} for now, as ${why}. Edits, and the files that a command names, still are.`,
      )
  }
  scanner.restsUntil = Infinity
  const scanning = Promise.resolve(scanner.preparing)
    .then(() => scanTree($, scanner.tree))
    .then(
      differences => {
        scanner.restsUntil = scanner.misses > 1 ? Date.now() + REST_MS : 0
        return differences
      },
      (error: unknown) => {
        // Whatever went wrong with this baseline, the next scan starts from a new one.
        scanner.tree.isSpoilt = true
        scanner.restsUntil = ++scanner.misses > 1 ? Date.now() + REST_MS : 0
        tell(messageOf(error))
        return 'failed' as const
      },
    )
  const found = await within($, ms, scanning)
  if (found === 'failed') return undefined
  if (found) Object.assign(scanner, { misses: 0, restsUntil: 0 })
  else scanner.misses++
  return found ?? tell('a scan of it takes more than a second')
}
