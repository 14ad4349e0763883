// Commits and stashes that only one ref holds.
import type { GitCall } from '@modyard/git'
import { counted } from '@modyard/kit'
import { isIn, isKnown, parseOptions } from '@modyard/shell'

import type { Ports } from './ports.js'
import { commitOf, linesOf, timesOf } from './repository.js'
import { type RefStake, type Stakes, stakesOf } from './stakes.js'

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
    if (isIn('branch tag', subcommand))
      return !has('-d -D --delete') && operands.length > 0 && names.includes(operands[1] ?? 'HEAD')
    if (subcommand === 'push' && operands.length < 2) return names.includes('HEAD')
    return (
      isIn('merge push cherry-pick', subcommand) &&
      !has('-d --delete') &&
      operands.some(word => names.includes(word.replace(/:.*/, '')))
    )
  })
}

/** The commits that these branches alone hold, once they are deleted or moved `to` another commit. */
export async function branchStakes(
  ports: Ports,
  cwd: string,
  names: readonly string[],
  earlier: readonly GitCall[],
  to?: string,
): Promise<Stakes> {
  const current = (await ports.git(cwd, ['symbolic-ref', '-q', '--short', 'HEAD']))?.trim()
  const branches = names.map(name => (name === 'HEAD' ? (current ?? name) : name))
  const target = to === undefined ? [] : [await commitOf(ports, cwd, to)].flatMap(id => id ?? [])
  const others = [
    ...target,
    ...branches.map(name => `--exclude=${name}`),
    '--branches',
    '--tags',
    '--remotes',
  ]
  const refs: RefStake[] = []
  for (const name of branches) {
    const id = await commitOf(ports, cwd, name === 'HEAD' ? name : `refs/heads/${name}`)
    const times = id ? await timesOf(ports, cwd, [id, '--not', ...others]) : []
    if (!id || times.length === 0) continue
    const track = await ports.git(cwd, [
      'for-each-ref',
      '--format=%(upstream:track)',
      `refs/heads/${name}`,
    ])
    const isSpare =
      (to === undefined && track?.trim() === '[gone]') ||
      isHeldEarlier(name === current ? [name, 'HEAD'] : [name], earlier) ||
      (await hasLanded(ports, cwd, id, others))
    refs.push({ repository: cwd, kind: 'branch', name, id, times, files: [], isSpare })
  }
  return stakesOf({ refs })
}

/** `which` is one stash, or all where it is missing. */
export async function stashStakes(
  ports: Ports,
  cwd: string,
  top: string,
  which: string | undefined,
  isApplied: boolean,
): Promise<Stakes> {
  const all = linesOf(await ports.git(cwd, ['stash', 'list', '--format=%H %gs']))
  const chosen =
    which === undefined
      ? undefined
      : await commitOf(ports, cwd, /^\d+$/.test(which) ? `stash@{${which}}` : which)
  const refs: RefStake[] = []
  for (const row of all.toReversed()) {
    const [id = '', ...words] = row.split(' ')
    if (which !== undefined && id !== chosen) continue
    const names = linesOf(
      await ports.git(top, [
        'stash',
        'show',
        '--include-untracked',
        '--name-only',
        '-z',
        '--no-renames',
        id,
      ]),
      '\0',
    )
    const patch = await ports.git(top, [
      'stash',
      'show',
      '--include-untracked',
      '--binary',
      ...PATCH,
      id,
    ])
    const isInTree =
      (await ports.git(top, ['apply', '--reverse', '--check'], { stdin: patch ?? '' })) !==
      undefined
    const files = names.map(name => `${top}/${name}`)
    refs.push({
      repository: top,
      kind: 'stash',
      name: words.join(' '),
      id,
      times: [],
      files,
      isSpare: isApplied || isInTree,
    })
  }
  return stakesOf({ refs })
}

/** A forced push over commits that someone else made, as far as this clone has fetched them. */
export async function pushStakes(ports: Ports, { cwd, args }: GitCall): Promise<Stakes> {
  const { operands, has } = parseOptions(args, '-o --push-option --repo --receive-pack')
  const [remote, ...refspecs] = operands
  const isForced = has('-f --force --force-with-lease --mirror')
  if (
    has('-n --dry-run') ||
    ![cwd, ...operands].every(isKnown) ||
    !(isForced || refspecs.some(each => each.startsWith('+')))
  )
    return stakesOf()
  const [me, current] = await Promise.all([
    ports.git(cwd, ['config', 'user.email']),
    ports.git(cwd, ['symbolic-ref', '-q', '--short', 'HEAD']),
  ])
  const all = has('--all --branches --mirror')
    ? linesOf(await ports.git(cwd, ['branch', '--format=%(refname:short)']))
    : ['HEAD']
  const stakes = stakesOf()
  for (const refspec of refspecs.length > 0
    ? refspecs.filter(each => isForced || each.startsWith('+'))
    : all) {
    const [source = '', named = source] = refspec.replace(/^\+/, '').split(':')
    const branch = (named === 'HEAD' ? (current?.trim() ?? '') : named).replace('refs/heads/', '')
    const theirs = remote ? `refs/remotes/${remote}/${branch}` : `${branch}@{push}`
    const log = [
      'log',
      '--no-show-signature',
      '--format=%ae%x00%an',
      '--cherry-pick',
      '--right-only',
      '--no-merges',
      `${source}...${theirs}`,
      '--',
    ]
    const authors = linesOf(source ? await ports.git(cwd, log) : '').map(row => row.split('\0'))
    const others = authors.filter(([email]) => email?.toLowerCase() !== me?.trim().toLowerCase())
    const names = [...new Set(others.map(([, name]) => name))].slice(0, 3).join(', ')
    if (others.length > 0)
      stakes.final.push({
        does: `overwrites ${counted(others.length, 'commit')} by ${names} on the remote's ${branch}`,
      })
  }
  return stakes
}
