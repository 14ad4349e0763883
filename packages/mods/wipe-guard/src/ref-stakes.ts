// Commits and stashes that only one ref holds.
import type { GitCall } from '@modyard/git'
import { counted, mapInBatches } from '@modyard/kit'
import { isKnown, parseOptions } from '@modyard/shell'

import { switchIn } from './earlier-git.js'
import type { Ports } from './ports.js'
import { commitOf, linesOf, namesOf, timesOf } from './repository.js'
import { type RefStake, type Stakes, stakesOf } from './stakes.js'

/** A branch by its name, or a stash by its message. */
export type Ref = Pick<RefStake, 'kind' | 'name' | 'id'>

const MOST_SEARCHED = '300'
const PATCH = ['--no-color', '--no-ext-diff', '--no-textconv', '--no-renames']

async function patchIds({ git }: Ports, cwd: string, args: string[]): Promise<string[]> {
  const ids = await git(cwd, ['patch-id', '--stable'], { stdin: (await git(cwd, args)) ?? '' })
  return linesOf(ids).map(row => row.slice(0, row.indexOf(' ')))
}

/** Whether the commits' changes have landed in other commits, squashed or one by one. */
async function hasLanded(
  ports: Ports,
  cwd: string,
  id: string,
  others: string[],
): Promise<boolean> {
  const boundary = linesOf(
    await ports.git(cwd, ['rev-list', '--boundary', id, '--not', ...others]),
  ).find(row => row.startsWith('-'))
  if (!boundary) return false
  const base = boundary.slice(1)
  const [[whole], own, elsewhere] = await Promise.all([
    patchIds(ports, cwd, ['diff', ...PATCH, base, id]),
    patchIds(ports, cwd, ['log', '-p', ...PATCH, id, '--not', ...others]),
    patchIds(ports, cwd, ['log', '-p', ...PATCH, '-n', MOST_SEARCHED, ...others, '--not', base]),
  ])
  return (
    whole === undefined || elsewhere.includes(whole) || own.every(each => elsewhere.includes(each))
  )
}

/** Whether the line has merged, pushed or marked the branch by the time that it lets go of it. */
function isHeldEarlier(names: string[], earlier: readonly GitCall[]): boolean {
  return earlier.some(({ subcommand, args }) => {
    const { operands, has } = parseOptions(args, '-m')
    if (['branch', 'tag'].includes(subcommand))
      return !has('-d -D --delete') && operands.length > 0 && names.includes(operands[1] ?? 'HEAD')
    if (subcommand === 'push' && operands.length < 2) return names.includes('HEAD')
    return (
      ['merge', 'push', 'cherry-pick'].includes(subcommand) &&
      !has('-d --delete') &&
      operands.some(word => names.includes(word.replace(/:.*/, '')))
    )
  })
}

/** The branch as a stake, unless the refs in `others` hold all its commits. */
export async function branchStake(
  ports: Ports,
  cwd: string,
  ref: Ref,
  others: string[],
): Promise<RefStake[]> {
  const times = await timesOf(ports, cwd, [ref.id, '--not', ...others])
  if (times.length === 0) return []
  const isSpare = await hasLanded(ports, cwd, ref.id, others)
  return [{ ...ref, repository: cwd, times, files: [], isSpare }]
}

/** The branch that is checked out by then, or `HEAD`. `isSwitched` if the line goes to one that exists. */
async function branchBy(
  ports: Ports,
  cwd: string,
  earlier: readonly GitCall[],
): Promise<{ current: string; isSwitched?: boolean }> {
  const { name, isNew } = switchIn(earlier) ?? {}
  if (name && (isNew || (isKnown(name) && (await commitOf(ports, cwd, `refs/heads/${name}`)))))
    return { current: name, isSwitched: !isNew }
  const head = await ports.git(cwd, ['symbolic-ref', '-q', '--short', 'HEAD'])
  return { current: head?.trim() ?? 'HEAD' }
}

/** The commits that these branches alone hold, once they are deleted or moved `to` another commit. */
export async function branchStakes(
  ports: Ports,
  cwd: string,
  names: readonly string[],
  earlier: readonly GitCall[],
  to?: string,
): Promise<Stakes> {
  const { current, isSwitched } = await branchBy(ports, cwd, earlier)
  const branches = names.map(name => (name === 'HEAD' ? current : name)).filter(isKnown)
  const revision = isSwitched ? to?.replace(/^(?:HEAD|@)(?=[~^]|$)/, () => current) : to
  const target = revision === undefined ? undefined : await commitOf(ports, cwd, revision)
  const others = [
    ...(target ? [target] : []),
    ...branches.map(name => `--exclude=${name}`),
    '--branches',
    '--tags',
    '--remotes',
  ]
  const refs = await mapInBatches(branches, async name => {
    const id = await commitOf(ports, cwd, name === 'HEAD' ? name : `refs/heads/${name}`)
    const [ref] = id ? await branchStake(ports, cwd, { kind: 'branch', name, id }, others) : []
    if (!ref) return []
    const track = ['for-each-ref', '--format=%(upstream:track)', `refs/heads/${name}`]
    const isSpare =
      ref.isSpare ||
      isHeldEarlier(name === current ? [name, 'HEAD'] : [name], earlier) ||
      (to === undefined && (await ports.git(cwd, track))?.trim() === '[gone]')
    return [{ ...ref, isSpare }]
  })
  return stakesOf({ refs: refs.flat() })
}

/** The newest first. */
export async function stashesIn({ git }: Ports, cwd: string): Promise<Ref[]> {
  return linesOf(await git(cwd, ['stash', 'list', '--format=%H %gs'])).map(row => {
    const [id = '', ...words] = row.split(' ')
    return { kind: 'stash', name: words.join(' '), id }
  })
}

/** A stash is spare if its changes are in the tree. */
export async function stashStake({ git }: Ports, top: string, ref: Ref): Promise<RefStake> {
  const show = ['stash', 'show', '--include-untracked']
  const [names, patch = ''] = await Promise.all([
    git(top, [...show, '--name-only', '--no-renames', ref.id]),
    git(top, [...show, '--binary', ...PATCH, ref.id]),
  ])
  const isSpare =
    (await git(top, ['apply', '--reverse', '--check'], { stdin: patch })) !== undefined
  const files = namesOf(names).map(name => `${top}/${name}`)
  return { ...ref, repository: top, times: [], files, isSpare }
}

/** Whether nothing but this clone's own pushes has been seen to move a remote's branch. */
async function isOnlyPushed({ git }: Ports, cwd: string, ref: string): Promise<boolean> {
  const log = await git(cwd, ['log', '-g', '--no-show-signature', '--format=%gs', ref, '--'])
  return /^(?:update by push\n)+$/.test(log ?? '')
}

const UNSEEN = 'may overwrite commits that this clone has not seen'

/**
 * A forced push over commits that someone else made. The remote is not asked, so where others push
 * too, git must be left to refuse what this clone has not seen.
 */
export async function pushStakes(
  ports: Ports,
  { cwd, args }: GitCall,
  earlier: readonly GitCall[],
): Promise<Stakes> {
  const { operands, has } = parseOptions(args, '-o --push-option --repo --receive-pack')
  const [remote, ...refspecs] = operands
  const isBlind = has('-f --force --mirror') || refspecs.some(each => each.startsWith('+'))
  const stakes = stakesOf()
  if (
    has('-n --dry-run') ||
    !isKnown(cwd + operands.join()) ||
    !(isBlind || has('--force-with-lease'))
  )
    return stakes
  const me = (await ports.git(cwd, ['config', 'user.email']))?.trim().toLowerCase()
  /** The authors' names of the commits that are not the user's. */
  const othersIn = async (...range: string[]): Promise<string[]> =>
    linesOf(
      await ports.git(cwd, ['log', '--no-show-signature', '--format=%ae %an', ...range, '--']),
    )
      .filter(row => !row.toLowerCase().startsWith(`${me} `))
      .map(row => row.replace(/\S* /, ''))
  const { current } = await branchBy(ports, cwd, earlier)
  const all = has('--all --branches --mirror')
    ? linesOf(await ports.git(cwd, ['branch', '--format=%(refname:short)']))
    : ['HEAD']
  // A lease holds against the last fetch, so one in the same line takes its worth away.
  const isLeaseStale =
    !has('--force-if-includes') &&
    earlier.some(call => call.subcommand === 'fetch' && parseOptions(call.args).operands.length < 2)
  let isShared = false
  for (const refspec of refspecs.length > 0 ? refspecs : all) {
    const [source = '', branch = source] = refspec
      .replace(/^\+|refs\/heads\//g, '')
      .replace(/\bHEAD\b/g, () => current)
      .split(':')
    if (!source || !(refspec.startsWith('+') || has('-f --force --force-with-lease --mirror')))
      continue
    const theirs = remote ? `refs/remotes/${remote}/${branch}` : `${branch}@{push}`
    const others = await othersIn(
      '--cherry-pick',
      '--right-only',
      '--no-merges',
      `${source}...${theirs}`,
    )
    const names = [...new Set(others)].slice(0, 3).join(', ')
    if (names)
      stakes.final.push({
        does: `overwrites ${counted(others.length, 'commit')} by ${names} on the remote's ${branch}`,
      })
    else if (isBlind || (isLeaseStale && !(await isOnlyPushed(ports, cwd, theirs))))
      isShared ||= (await othersIn('-n', MOST_SEARCHED, theirs)).length > 0
  }
  if (isShared && stakes.final.length === 0)
    stakes.final.push(
      has('--mirror')
        ? { does: UNSEEN }
        : {
            does: UNSEEN,
            instead:
              'Force it with --force-with-lease --force-if-includes instead, and no -f or +.',
            isMendable: true,
          },
    )
  return stakes
}
