// What each of git's discarding forms would destroy.
import type { GitCall } from '@modyard/git'
import { isTemporary, mapInBatches } from '@modyard/kit'
import { isIn, isKnown, type Options, parseOptions, resolvePath, shown } from '@modyard/shell'
import { unquoteName } from '@modyard/snapshots'

import { isLeftover } from './disposable.js'
import { fileStakes, located } from './file-stakes.js'
import type { Ports } from './ports.js'
import { branchStakes, pushStakes, stashStakes } from './ref-stakes.js'
import { commitOf, dirtyIn, linesOf, topOf } from './repository.js'
import { type FileStake, joined, spared, type Stakes, stakesOf, unknownTarget } from './stakes.js'

/** What a git call lets go of. */
export type Discard = {
  /** Changes to the tracked files that these pathspecs match. */
  changes?: readonly string[]
  /** The files come back from the index, so what is staged stays. */
  keepsStaged?: boolean
  /** The first pathspec may be a revision instead, and with no others the call only switches to it. */
  mayBeRevision?: boolean
  branches?: readonly string[]
  /** Where those branches go, if they are not deleted. */
  to?: string
  /** One stash, or `null` for all. */
  stash?: string | null
  cleans?: boolean
  worktree?: string
  folders?: readonly string[]
}

const ALL = [':/']
const VALUED = '-s --source -b -B -c -C -e --exclude -m --orphan --pathspec-from-file'

function moved(branch: string | undefined, to = 'HEAD'): Discard {
  return branch === undefined ? {} : { branches: [branch], to }
}

function pathspecsOf({ operands, has }: Options, from = 0): readonly string[] {
  return has('--pathspec-from-file') ? ALL : operands.slice(from)
}

const DISCARDS: Readonly<Record<string, (options: Options) => Discard>> = {
  reset: ({ has, operands: [to] }) =>
    has('--hard') ? { changes: ALL, ...(to && moved('HEAD', to)) } : {},
  checkout(options) {
    const { has, value, operands, dashes } = options
    const isForced = has('-f --force')
    if (
      has('-b -B --orphan --detach') ||
      (isForced && dashes === undefined && operands.length < 2)
    ) {
      return { ...(isForced && { changes: ALL }), ...moved(value('-B'), operands[0]) }
    }
    if (has('-p --patch')) return {}
    if (dashes === undefined) return { changes: pathspecsOf(options), mayBeRevision: true }
    return { changes: pathspecsOf(options, dashes), keepsStaged: dashes === 0 }
  },
  switch: ({ has, value, operands }) => ({
    ...(has('-f --force --discard-changes') && { changes: ALL }),
    ...moved(value('-C'), operands[0]),
  }),
  restore(options) {
    const isStaged = options.has('-S --staged')
    if (options.has('-p --patch') || (isStaged && !options.has('-W --worktree'))) return {}
    return { changes: pathspecsOf(options), keepsStaged: !isStaged }
  },
  rm: options =>
    options.has('-f --force') && !options.has('--cached -n --dry-run')
      ? { changes: pathspecsOf(options) }
      : {},
  'checkout-index': ({ has, operands }) =>
    has('-f --force') ? { changes: has('-a --all') ? ALL : operands, keepsStaged: true } : {},
  'read-tree': ({ has }) => (has('--reset') && has('-u') ? { changes: ALL } : {}),
  clean: ({ has }) => ({ cleans: !has('-n --dry-run -i --interactive') }),
  stash: ({ operands: [verb, which = '0'] }) =>
    verb === 'drop' ? { stash: which } : verb === 'clear' ? { stash: null } : {},
  branch({ has, operands, given }) {
    const isForced = has('-f --force')
    if (has('-r --remotes')) return {}
    if (has('-D') || (isForced && has('-d --delete'))) return { branches: operands }
    if (has('-M')) return moved(operands.at(-1), operands.at(-2))
    return isForced && given.length === 1 ? moved(operands[0], operands[1]) : {}
  },
  'update-ref': ({ has, operands: [ref = '', to] }) =>
    ref.startsWith('refs/heads/')
      ? { branches: [ref.slice('refs/heads/'.length)], ...(!has('-d') && { to }) }
      : {},
  // Without --force git refuses to lose changes, but not ignored files.
  worktree: ({ operands: [verb, worktree] }) => (verb === 'remove' && worktree ? { worktree } : {}),
  submodule: ({ has, operands: [verb, ...paths] }) =>
    verb === 'deinit' && has('-f --force') ? { folders: paths } : {},
}

/** `undefined` where the call discards nothing, whatever the repository holds. */
export function discardOf({ subcommand, args }: GitCall): Discard | undefined {
  const options = parseOptions(args, subcommand === 'checkout' ? VALUED.replace(' -m', '') : VALUED)
  const discard = options.has('-h --help') ? {} : (DISCARDS[subcommand]?.(options) ?? {})
  const { changes, branches, stash, cleans, worktree, folders } = discard
  return changes?.length || branches?.length || stash !== undefined || cleans || worktree || folders
    ? discard
    : undefined
}

/** Which files the line has stashed or committed by now. */
function securedBy(earlier: readonly GitCall[]): (file: FileStake) => boolean {
  const secured = { tracked: false, untracked: false }
  let isAllAdded = false
  for (const { subcommand, args } of earlier) {
    const { has, operands } = parseOptions(args, '-m --message -F')
    if (subcommand === 'add') isAllAdded ||= has('-A --all') || operands.includes('.')
    const isStash =
      subcommand === 'stash' &&
      (operands[0] === 'save' || isIn('push', operands.join(' ') || 'push'))
    const isWhole = isStash || (subcommand === 'commit' && (isAllAdded || has('-a --all')))
    secured.tracked ||= isWhole
    secured.untracked ||=
      isWhole && (isAllAdded || (isStash && has('-u --include-untracked -a --all')))
    if (subcommand === 'stash' && isIn('pop drop clear', operands[0] ?? ''))
      Object.assign(secured, { tracked: false, untracked: false })
  }
  return ({ isTracked }) => (isTracked ? secured.tracked : secured.untracked)
}

async function changeStakes(
  ports: Ports,
  { cwd }: GitCall,
  top: string,
  discard: Discard,
): Promise<Stakes> {
  const [first = '', ...rest] = discard.changes ?? []
  const isRevision =
    discard.mayBeRevision && (first === '-' || (await commitOf(ports, cwd, first)) !== undefined)
  const pathspecs = isRevision ? rest : [first, ...rest]
  if (!first || pathspecs.length === 0) return stakesOf()
  const keepsStaged = discard.keepsStaged ?? (discard.mayBeRevision && !isRevision)
  const dirty = (await dirtyIn(ports, cwd, pathspecs)).filter(
    each => !(keepsStaged && each.isOnlyStaged),
  )
  const files = await mapInBatches(
    dirty,
    async ({ name, isConflict, stagedId }): Promise<FileStake[]> => {
      const path = `${top}/${name}`
      const staged = stagedId && !keepsStaged ? { id: stagedId, repository: top } : undefined
      const stat = await ports.stat(path)
      if (!staged && !(stat?.isLink || stat?.kind === 'file')) return []
      const isSpare = isConflict || isLeftover(ports.places.paths.basename(path))
      return [
        {
          path,
          size: stat?.size ?? 0,
          mtimeMs: stat?.mtimeMs ?? 0,
          isTracked: true,
          isSpare,
          staged,
        },
      ]
    },
  )
  return stakesOf({ files: files.flat() })
}

async function cleanStakes(ports: Ports, { cwd, args }: GitCall): Promise<Stakes> {
  const { given, operands } = parseOptions(args, '-e --exclude')
  const flags = given
    .filter(([name]) => !isIn('-q --quiet', name))
    .flatMap(([name, value]) => (value === undefined ? name : [name, value]))
  const plan = linesOf(await ports.git(cwd, ['clean', '-n', ...flags, '--', ...operands]))
  const names = plan.flatMap(row => /^Would remove (.*)/.exec(row)?.[1] ?? [])
  return fileStakes(
    ports,
    names.map(name => resolvePath(cwd, unquoteName(name)).replace(/\/$/, '')),
    true,
  )
}

async function worktreeStakes(ports: Ports, cwd: string, named: string): Promise<Stakes> {
  const path = await ports.realPath(resolvePath(cwd, named))
  const listed = linesOf(await ports.git(cwd, ['worktree', 'list', '--porcelain'])).flatMap(
    row => /^worktree (.*)/.exec(row)?.[1] ?? [],
  )
  const tree = listed.find(each => each === path) ?? listed.find(each => each.endsWith(`/${named}`))
  if (!tree) return stakesOf()
  const isDetached = (await ports.git(tree, ['symbolic-ref', '-q', 'HEAD'])) === undefined
  const commits = isDetached ? await branchStakes(ports, tree, ['HEAD'], []) : stakesOf()
  const refs = commits.refs.map(ref => ({ ...ref, repository: cwd }))
  // A worktree holds work even in a temporary folder.
  return joined([await fileStakes({ ...ports, temporary: [] }, [tree], true), stakesOf({ refs })])
}

export async function gitStakes(
  ports: Ports,
  given: GitCall,
  earlier: readonly GitCall[],
): Promise<Stakes> {
  if (given.subcommand === 'push') return pushStakes(ports, given)
  const discard = discardOf(given)
  if (!discard) return stakesOf()
  const { changes, branches, to, stash, cleans, worktree, folders } = discard
  // `git checkout "$BRANCH"` only switches, and git refuses to lose changes by that.
  if (discard.mayBeRevision && changes?.length === 1 && !isKnown(changes.join())) return stakesOf()
  const words = [
    given.cwd,
    ...(branches ?? []),
    ...(folders ?? []),
    worktree ?? '',
    ...(cleans ? given.args : []),
  ]
  if (!words.every(isKnown))
    return unknownTarget(shown(`git ${given.subcommand} ${given.args.join(' ')}`))

  const call = { ...given, cwd: await ports.realPath(given.cwd) }
  const { cwd } = call
  const top = (await ports.stat(cwd)) && (await topOf(ports, cwd))
  if (
    !top ||
    (isTemporary(ports.places, top, ports.temporary) &&
      (await ports.stat(`${top}/.git`))?.kind === 'dir')
  )
    return stakesOf()
  const stashes = earlier
    .filter(each => each.subcommand === 'stash')
    .map(each => parseOptions(each.args, '-m').operands[0] ?? 'push')
  const isStashed = stashes.some(verb => isIn('push save', verb))
  const submodules = await mapInBatches(folders ?? [], name =>
    located(ports, resolvePath(cwd, name)),
  )
  const all = await Promise.all([
    changeStakes(ports, call, top, {
      ...discard,
      changes: changes?.every(isKnown) ? changes : changes && ALL,
    }),
    branches
      ? branchStakes(ports, cwd, branches, earlier, to !== undefined && !isKnown(to) ? '' : to)
      : stakesOf(),
    // A stash that the line makes holds the changes that are in the tree now.
    stash !== undefined && isStashed && !stashes.includes('apply')
      ? changeStakes(ports, call, top, { changes: ALL })
      : stakesOf(),
    stash === null || (stash && !isStashed)
      ? stashStakes(
          ports,
          cwd,
          top,
          stash && isKnown(stash) ? stash : undefined,
          stashes.includes('apply'),
        )
      : stakesOf(),
    cleans ? cleanStakes(ports, call) : stakesOf(),
    worktree ? worktreeStakes(ports, cwd, worktree) : stakesOf(),
    fileStakes(ports, submodules, true),
  ])
  return stash === undefined ? spared(joined(all), securedBy(earlier)) : joined(all)
}
