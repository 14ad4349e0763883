import { type Options, UNKNOWN, isKnown, rowOf } from '@modyard/shell'

import type { GitCall } from './call.js'
import { withPrevious } from './checkout.js'
import { optionsOf } from './options.js'
import { branchNamed } from './push.js'
import { type Context, DETACHED, headsOf, shortName, upstreamOf } from './repository.js'
import type { Change } from './types.js'

/** A revision that goes onto a branch; onto the one checked out, if none is named. */
type Arrival = readonly [source: string, onto?: string | undefined]

const STOPPING = '-h --help --abort --quit --continue --skip --edit-todo --show-current-patch'

function fetched({ operands: [remote, ...refspecs], has }: Options, isPull?: boolean): Arrival[] {
  if (has('--dry-run -h --help --multiple')) return []
  const arrivals: Arrival[] = []
  for (const refspec of refspecs) {
    const [from, to = ''] = refspec.replace(/^\+/, '').split(':')
    const source = remote === '.' ? from! : `${remote}/${shortName(from)}`
    const onto = !to.includes('*') && branchNamed(to)
    if (isPull) arrivals.push([source])
    if (onto) arrivals.push([source, onto])
  }
  return arrivals
}

function recreated({ operands: [source = 'HEAD'], value }: Options): Arrival[] {
  const onto = value('-B -C --force-create')
  return onto === undefined ? [] : [[source, onto]]
}

function tipOf(range: string): string {
  return range.split(/\.{2,3}/).at(-1) || 'HEAD'
}

function updated(ref = '', source?: string): Arrival[] {
  if (source === undefined) return []
  if (ref === 'HEAD') return [[source]]
  return ref.startsWith('refs/heads/') ? [[source, shortName(ref)]] : []
}

const ARRIVALS: Readonly<Record<string, (options: Options, input: string) => Arrival[]>> = {
  merge: ({ operands, has }) => (has(STOPPING) ? [] : operands.map(source => [source])),
  'cherry-pick': ({ operands, has }) =>
    has(STOPPING) ? [] : operands.map(range => [tipOf(range)]),
  pull: options => fetched(options, true),
  fetch: options => fetched(options),
  checkout: recreated,
  switch: recreated,
  reset: ({ operands, dashes }) => (operands.length === 1 && dashes !== 0 ? [[operands[0]!]] : []),
  subtree: ({ operands: [verb = '', ...words] }) =>
    ['merge', 'pull'].includes(verb) ? [[words.join('/')]] : [],
  rebase({ operands: [upstream, onto], has, value }) {
    const source = value('--onto') ?? upstream
    return source === undefined || has(STOPPING)
      ? []
      : [[source, onto === 'HEAD' ? undefined : onto]]
  },
  branch({ operands: [first, second], has }) {
    if (
      first === undefined ||
      !has('-f --force -M -C') ||
      has('-d -D --delete -u --set-upstream-to')
    )
      return []
    if (second === undefined) return [['HEAD', first]]
    return [has('-m -M -c -C --move --copy') ? [first, second] : [second, first]]
  },
  'update-ref'({ operands: [ref, source], has }, input) {
    if (!has('--stdin')) return has('-d') ? [] : updated(ref, source)
    return [...input.matchAll(/^(?:update|create) (\S+) (\S+)/gm)].flatMap(row =>
      updated(row[1], row[2]),
    )
  },
  refs({ operands: [verb = '', first, second] }) {
    if (verb === 'rename') return updated(second, first)
    return ['update', 'create'].includes(verb) ? updated(first, second) : []
  },
  replay({ operands, value }) {
    const onto = value('--advance --ref')
    if (onto === undefined || value('--ref-action') === 'print') return []
    return operands
      .filter(range => !range.startsWith('^'))
      .map(range => [tipOf(range), shortName(onto)])
  },
}

export function arrivalsOf(call: GitCall): Arrival[] {
  return rowOf(ARRIVALS, call.subcommand)?.(optionsOf(call), call.stdin ?? '') ?? []
}

/** `URL/main` as `origin/main`, if that is the remote's URL. */
function byRemoteName({ repository }: Context, revision: string): string {
  for (const [key, url] of repository.settings) {
    const remote = /^remote\.(.+)\.url$/.exec(key)?.[1]
    if (remote && revision.startsWith(`${url}/`)) return remote + revision.slice(url.length)
  }
  return revision
}

/** Whether a revision may hold commits that are neither the branch's own nor its upstream's. */
async function isForeign(
  context: Context,
  revision: string,
  branch: string,
  head: string,
): Promise<boolean> {
  const { ask, fetched: fetchHead = revision } = context.worktree
  const { branches, remoteBranches, defaults, isRead, hasFetched } = context.repository
  const resolved = byRemoteName(context, revision === 'FETCH_HEAD' ? fetchHead : revision)
  const [, base = '', toUpstream] =
    /^(.*?)(@\{(?:u|upstream|push)\})?(?:[~^][^]*)?$/i.exec(resolved) ?? []
  const named = /^(?:HEAD|@|)$/.test(base) ? head : shortName(base)
  const name = toUpstream && named !== branch ? (upstreamOf(context, named) ?? UNKNOWN) : named
  const upstream = upstreamOf(context, branch)
  // Where the branch is unknown, a trunk can only come to itself or to a topic branch.
  const own = isKnown(branch) ? [branch] : ['main', 'master', ...defaults]
  const isOwn = (it: string): boolean => [it, `origin/${it}`, `upstream/${it}`].includes(name)
  if (own.some(isOwn) || name === upstream || name.startsWith(`${branch}@{`)) return false
  const isMerge = ['merge', 'pull', 'subtree'].includes(context.subcommand)
  if (!isKnown(name)) return isMerge
  if (/^(?:origin|upstream)(?:\/HEAD)?$/.test(name))
    return defaults.length > 0 && !defaults.includes(branch)
  const isBranch = branches.has(name) || remoteBranches.has(name)
  if (!isRead || (isBranch && (isMerge || !context.isUnchanged))) return true
  const ours = [`refs/heads/${branch}`]
  if (upstream && remoteBranches.has(upstream)) ours.push(upstream)
  const extra = await ask('rev-list', '-1', resolved, '--not', ...ours, '--')
  // What git cannot resolve may be a ref that is yet to be fetched.
  if (extra === undefined) return isMerge || (hasFetched && name.includes('/'))
  // A commit that no branch holds is lost work of this branch's own, which a reset brings back.
  return extra !== '' && (isMerge || Boolean(await ask('branch', '-a', '--contains', extra.trim())))
}

/** The local branches to which a call brings another branch's commits. */
export async function localChanges(context: Context): Promise<Change[]> {
  const changes: Change[] = []
  for (const [named, onto] of arrivalsOf(context)) {
    if (onto !== undefined && isKnown(onto) && !context.repository.branches.has(onto)) continue
    const source = await withPrevious(context, named)
    for (const head of headsOf(context)) {
      const branch = onto ?? head
      if (branch !== DETACHED && (await isForeign(context, source, branch, head)))
        changes.push({ kind: 'local', branch, source })
    }
  }
  return changes
}
