import { askGit } from '@modyard/git'
import type { Host } from '@modyard/kit'

import { mayBeTrunk } from './landing.js'

/** The trunks of one repository, here and as last seen on its remotes. */
interface Trunks {
  readonly root: string
  readonly gitFolder: string
  readonly refs: readonly string[]
}

/** Says how a trunk has been pushed or merged into, each move once. */
export type Moves = () => Promise<string[]>

/** Starts to watch from this time on. It can do so while the command runs. */
export type Watch = (time: number) => Promise<Moves>

/** Reflog messages of a branch's own commits, and of updates from its upstream. */
const OWN_WORK =
  /^(?:commit(?! \(merge\))|clone|revert|rebase|am\b|branch: Created|pull.* \((?:finish|pick)\))/
const USUAL = [
  'refs/heads/main',
  'refs/heads/master',
  'refs/remotes/origin/main',
  'refs/remotes/origin/master',
]
const MOST_WATCHED = 12

async function findTrunks(
  $: Host,
  root: string,
  names: readonly string[],
): Promise<Trunks | undefined> {
  const [gitFolder, listing = ''] = await Promise.all([
    askGit($, root, ['rev-parse', '--path-format=absolute', '--git-common-dir']),
    askGit($, root, [
      'for-each-ref',
      '--format=%(refname) %(symref)',
      'refs/heads',
      'refs/remotes',
    ]),
  ])
  const rows = [...listing.matchAll(/^(\S+) (\S*)$/gm)]
  const branchOf = (ref = ''): string => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '')
  const all = [...names, ...rows.flatMap(([, , target]) => (target ? branchOf(target) : []))]
  const found = rows.flatMap(([, ref = '']) => (mayBeTrunk(branchOf(ref), all) ? ref : []))
  const refs = [...new Set([...USUAL, ...found])].slice(0, MOST_WATCHED)
  return gitFolder === undefined ? undefined : { root, gitFolder: gitFolder.trim(), refs }
}

/** The refs whose log has been written to since then. A reftable repository has one file for all. */
async function touchedSince(
  $: Host,
  { gitFolder, refs }: Trunks,
  time: number,
): Promise<readonly string[]> {
  const files = ['reftable/tables.list', ...refs.map(ref => `logs/${ref}`)]
  const stats = await Promise.all(
    files.map(file => $.fs.stat(`${gitFolder}/${file}`).catch(() => undefined)),
  )
  // Some disks keep whole seconds.
  const [isTableTouched, ...isTouched] = stats.map(
    stat => stat && stat.mtimeMs >= time - (stat.mtimeMs % 1000 ? 0 : 2000),
  )
  return isTableTouched ? refs : refs.filter((_, at) => isTouched[at])
}

async function movesOfRef(
  $: Host,
  { root, refs }: Trunks,
  ref: string,
  time: number,
  seen: Set<string>,
): Promise<string[]> {
  const format = ['--no-show-signature', '--date=unix', '--format=%h %gd %gs']
  const log = await askGit($, root, ['log', '-g', '-20', ...format, ref, '--'])
  const entries = [...(log ?? '').matchAll(/^(\w+) \S+@\{(\d+)\} ?(.*)$/gm)]
  const name = ref.replace(/^refs\/\w+\//, '')
  const moves: string[] = []
  for (const [at, [entry, tip = '', seconds, message = '']] of entries.entries()) {
    if (Number(seconds) < Math.floor(time / 1000) || seen.has(entry)) break
    seen.add(entry)
    // The log has whole seconds, so a further move in the first one may be from before the command.
    if (moves.length > 0 && Number(seconds) * 1000 < time) continue
    const was = entries[at + 1]?.[1]
    const span = was ? `${was} to ${tip}` : `now ${tip}`
    if (ref.startsWith('refs/remotes/')) {
      if (message === 'update by push') moves.push(`${name} was pushed (${span})`)
    } else if (was && !OWN_WORK.test(message)) {
      // Commits that a remote's trunk has are not new to the trunk, and nor is a merge of them.
      const known = [was, ...refs.filter(other => other.startsWith('refs/remotes/'))]
      const range = ['rev-list', '-1', '--no-merges', '--ignore-missing', tip, '--not', ...known]
      if (await askGit($, root, range)) moves.push(`other work landed on ${name} (${span})`)
    }
  }
  return moves
}

/** Finds what no reading of a command could, from git's reflogs. Until one is written to, it runs git only once. */
export function watchTrunks($: Host, root: () => Promise<string>, names: readonly string[]): Watch {
  const seen = new Set<string>()
  let known: Trunks | undefined
  return async time => {
    const folder = await root()
    if (known?.root !== folder)
      known = (await $.fs.stat(`${folder}/.git`).catch(() => false))
        ? await findTrunks($, folder, names).catch(() => undefined)
        : undefined
    const trunks = known
    return async () => {
      if (!trunks) return []
      if (seen.size > 1000) seen.clear()
      const touched = await touchedSince($, trunks, time)
      return (await Promise.all(touched.map(ref => movesOfRef($, trunks, ref, time, seen)))).flat()
    }
  }
}
