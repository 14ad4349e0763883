import { askGit, gitOutput } from '@modyard/git'
import {
  counted,
  dayOf,
  type Host,
  type Places,
  resolveShown,
  shownPath,
  type Subcommands,
} from '@modyard/kit'
import {
  finishRestores,
  listPoints,
  type Obstacle,
  restorePoint,
  type Store,
  upFrom,
} from '@modyard/snapshots'

import type { SavedRef, WipePoint } from './copies.js'
import { listed, listedFiles } from './messages.js'

export type Restoring = {
  store: () => Promise<Store>
  projectId: () => Promise<string>
  places: () => Promise<Places>
  /** Hears which files were put back. */
  onRestored: (files: string[], text: string) => Promise<void>
}

const MOST_LISTED = 15
const PROMISED_MS = 60 * 60_000
const REASONS: Record<Obstacle['reason'], string> = {
  changed: 'is being written to',
  'not-held': 'cannot be saved first, or its copy is gone',
  blocked: 'has another file or a folder in its way',
}

function filesOf({ files, packs = {} }: WipePoint): string[] {
  return Object.keys(files).filter(path => !packs[path])
}

function describe(places: Places, point: WipePoint, number: number): string {
  const time = `${dayOf(point.at)} ${new Date(point.at).toTimeString().slice(0, 5)}`
  const refs = listed((point.refs ?? []).map(({ kind, name }) => `${kind} ${name}`))
  return `${number}. ${time}  ${point.label}\n   ${[listedFiles(places, filesOf(point)), refs].filter(Boolean).join('; ')}`
}

/** Each pack goes in before its index, by which git finds it. */
async function placePacks($: Host, { packs = {} }: WipePoint): Promise<void> {
  for (const [path, target] of Object.entries(packs)) {
    if (!(await $.fs.exists(target))) await $.fs.copy(path, target)
    await $.fs.remove(path)
  }
}

/** A branch that exists is never moved: the commits come back under a new name. */
async function restoreRef($: Host, { repository, kind, name, id }: SavedRef): Promise<string> {
  if (kind === 'stash') {
    const isThere = (await gitOutput($, repository, ['stash', 'list', '--format=%H'])).includes(id)
    if (!isThere) await gitOutput($, repository, ['stash', 'store', '-m', name, id])
    return `The stash "${name}" is in git's list of stashes.`
  }
  const tipOf = async (branch: string): Promise<string | undefined> =>
    (await askGit($, repository, ['rev-parse', '-q', '--verify', `refs/heads/${branch}`]))?.trim()
  const isFree = name !== 'HEAD' && ((await tipOf(name)) ?? id) === id
  const branch = isFree ? name : `restored/${name}-${id.slice(0, 7)}`
  if ((await tipOf(branch)) !== id) await gitOutput($, repository, ['branch', '--', branch, id])
  return `The commits of ${name} are on the branch ${branch}.`
}

/** The saved files and folders that the user's word names: by their path, or else by its end. */
function chosenBy(places: Places, point: WipePoint, typed: string): string[] {
  const word = typed
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^@|^\.\//, '')
    .replace(/[/\\]$/, '')
  const path = resolveShown(places, word)
  const steps = new Set(filesOf(point).flatMap(upFrom))
  return steps.has(path) ? [path] : [...steps].filter(step => step.endsWith(`/${word}`))
}

export function restoreCommands(
  $: Host,
  { store, projectId, places, onRestored }: Restoring,
): Subcommands {
  const points = async (): Promise<WipePoint[]> => listPoints($, await store(), await projectId())
  // A number means what the last list showed, even if a point has been added since.
  let shown: WipePoint[] | undefined
  let restoredAt = 0

  /** After "/restore last brings it back", a copy that the next build makes in silence is not what the user means. */
  async function last(): Promise<WipePoint | undefined> {
    const all = await points()
    const from = Math.max(restoredAt, (all[0]?.at ?? 0) - PROMISED_MS)
    return all.find(({ isQuiet, at }) => !isQuiet && at > from) ?? all[0]
  }

  async function list(most: number): Promise<string> {
    const here = await places()
    shown = await points()
    if (shown.length === 0) return 'Nothing has been saved in this project in the last 14 days.'
    const more = shown.length > most ? [`And ${shown.length - most} older: /restore all`] : []
    return [
      'Saved in this project, the newest first:',
      ...shown.slice(0, most).map((point, at) => describe(here, point, at + 1)),
      ...more,
      'Bring one back with /restore <n> [file].',
    ].join('\n')
  }

  async function restore(point: WipePoint | undefined, typed: string): Promise<string> {
    if (!point) return 'There is no such saved point. /restore lists them.'
    const here = await places()
    const only = typed ? chosenBy(here, point, typed) : undefined
    if (only && only.length !== 1) {
      const names = listedFiles(here, only.length > 0 ? only : filesOf(point))
      return only.length > 0
        ? `"${typed}" could be any of ${names}. Give its path.`
        : `That point has no "${typed}". It has ${names}.`
    }
    // One that a kill cut short has left drafts beside its files.
    const finished = await finishRestores($, await store(), point.project)
    const { obstacles, files, replaced } = await restorePoint($, await store(), point, only)
    const [obstacle] = obstacles
    if (obstacle)
      return `Nothing was changed: ${shownPath(here, obstacle.path)} ${REASONS[obstacle.reason]}.`

    if (!only) restoredAt = Date.now()
    const back = [...new Set([...finished, ...files])].filter(path => !point.packs?.[path])
    const lines =
      back.length > 0
        ? [`Restored ${counted(back.length, 'file')}: ${listedFiles(here, back)}.`]
        : []
    if (!only) await placePacks($, point)
    for (const ref of only ? [] : (point.refs ?? [])) {
      // The worktree that it was dropped from may be gone, and all of a project's share their refs.
      const repository = (await $.fs.exists(ref.repository)) ? ref.repository : here.root
      lines.push(await restoreRef($, { ...ref, repository }))
    }
    if (lines.length === 0) return 'Those files already are as they were saved.'
    await onRestored(back, lines.join(' '))
    return [
      ...lines,
      ...(replaced ? ['What they held is saved too: /restore last brings that back.'] : []),
    ].join('\n')
  }

  return {
    '': {
      does: "list this project's saved points, the newest first",
      run: () => list(MOST_LISTED),
    },
    all: { does: 'list them all', run: () => list(Infinity) },
    'last [file]': {
      does: 'bring back the last loss, or one file or folder of it',
      run: async file => restore(await last(), file),
    },
    '<n> [file]': {
      does: 'the same for a point of the list',
      async run(text) {
        const [, number, file = ''] = /^#?(\d+)\.?(?:\s+([^]*))?$/.exec(text) ?? []
        return number && restore((shown ?? (await points()))[Number(number) - 1], file)
      },
    },
  }
}
