// What each of git's discarding forms would destroy.
import type { GitCall } from '@modyard/git'
import { isTemporary, mapInBatches } from '@modyard/kit'
import { isKnown, parseOptions, resolvePath, shown } from '@modyard/shell'
import { quoteName, unquoteName } from '@modyard/snapshots'

import { ALL, type Discard, discardOf } from './discards.js'
import { isLeftover } from './disposable.js'
import { addedBy, securedBy, stashCallsIn, stashNumber, unstages } from './earlier-git.js'
import { fileStakes } from './file-stakes.js'
import type { Ports } from './ports.js'
import { branchStakes, pushStakes, type Ref, stashesIn, stashStake } from './ref-stakes.js'
import {
  commitOf,
  type Dirty,
  dirtyIn,
  linesOf,
  namesOf,
  rowsOf,
  submodulesIn,
  topOf,
} from './repository.js'
import { type FileStake, joined, spared, type Stakes, stakesOf, unknownTarget } from './stakes.js'

/** Where a call runs, and what its line has done in that working tree before it. */
type Site = { cwd: string; top: string; earlier: readonly GitCall[] }

async function dirtyStakes(
  ports: Ports,
  top: string,
  dirty: Dirty[],
  keepsStaged = false,
): Promise<Stakes> {
  const files = await mapInBatches(
    dirty.filter(each => !(keepsStaged && each.isOnlyStaged)),
    async ({ name, isConflict, stagedId }): Promise<FileStake[]> => {
      const path = `${top}/${name}`
      const staged = stagedId && !keepsStaged ? { id: stagedId, repository: top } : undefined
      const stat = await ports.stat(path)
      if (!staged && !(stat?.isLink || stat?.kind === 'file')) return []
      const isSpare = isConflict || isLeftover(path, true)
      const { size = 0, mtimeMs = 0 } = stat ?? {}
      return [{ path, size, mtimeMs, isTracked: true, isSpare, staged }]
    },
  )
  return stakesOf({ files: files.flat() })
}

async function untrackedIn(
  ports: Ports,
  { cwd, top }: Site,
  pathspecs: readonly string[],
): Promise<string[]> {
  const args = ['ls-files', '--full-name', '--others', '--exclude-standard', '--']
  const names = pathspecs.length > 0 ? await ports.git(cwd, [...args, ...pathspecs]) : ''
  return namesOf(names).map(name => `${top}/${name}`)
}

/** The untracked files that the revision has too, with another content. */
async function shadowedBy(
  ports: Ports,
  { cwd, top }: Site,
  source: string,
  pathspecs: readonly string[],
): Promise<string[]> {
  const commit = isKnown(source) && (await commitOf(ports, cwd, source))
  if (!commit) return []
  const args = ['diff-index', '--cached', '--no-renames', '--diff-filter=D', commit, '--']
  const rows = rowsOf(await ports.git(cwd, [...args, ...pathspecs]))
  const paths = await mapInBatches(rows, async ([name, [, , id]]) => {
    const path = `${top}/${name}`
    if ((await ports.stat(path))?.kind !== 'file') return []
    const own = await ports.git(top, ['hash-object', '--stdin-paths'], { stdin: quoteName(name) })
    return own?.trim() === id ? [] : [path]
  })
  return paths.flat()
}

async function changeStakes(ports: Ports, site: Site, discard: Discard): Promise<Stakes> {
  const { cwd, top, earlier } = site
  const changes = discard.changes?.every(isKnown) === false ? ALL : discard.changes
  const [first = '', ...rest] = changes ?? []
  const isRevision =
    discard.mayBeRevision && (first === '-' || (await commitOf(ports, cwd, first)) !== undefined)
  const pathspecs = isRevision ? rest : [first, ...rest]
  if (!first || pathspecs.length === 0) return stakesOf()
  const source = isRevision ? first : discard.source
  const isFromIndex = discard.keepsStaged ?? (discard.mayBeRevision && !isRevision)
  const [dirty, shadowed, added] = await Promise.all([
    dirtyIn(ports, cwd, pathspecs),
    source ? shadowedBy(ports, site, source, pathspecs) : [],
    changes === ALL && !isFromIndex ? untrackedIn(ports, site, addedBy(earlier)) : [],
  ])
  // Once it is unstaged, a new file is untracked, and no checkout touches it.
  const isUnstaged = isFromIndex && unstages(earlier)
  const lost = isUnstaged ? dirty.filter(({ isAdded }) => !isAdded) : dirty
  return joined([
    await dirtyStakes(ports, top, lost, isFromIndex && !isUnstaged),
    await fileStakes(ports, [...shadowed, ...added], false),
  ])
}

/** git's own dry run, and the new files that the line unstages first. */
async function cleanStakes(
  ports: Ports,
  { cwd, top, earlier }: Site,
  args: readonly string[],
): Promise<Stakes> {
  const { given, operands, has } = parseOptions(args, '-e --exclude')
  const flags = given
    .filter(([name]) => !['-q', '--quiet'].includes(name))
    .flatMap(([name, value]) => (value === undefined ? name : [name, value]))
  const plan = linesOf(await ports.git(cwd, ['clean', '-n', ...flags, '--', ...operands]))
  const names = plan.flatMap(row => /^Would remove (.*)/.exec(row)?.[1] ?? [])
  const paths = names.map(name => resolvePath(cwd, unquoteName(name)).replace(/\/$/, ''))
  const dirty =
    unstages(earlier) && !has('-X')
      ? await dirtyIn(ports, cwd, operands.length > 0 ? operands : ['.'])
      : []
  return joined([
    await fileStakes(ports, paths, true),
    await dirtyStakes(
      ports,
      top,
      dirty.filter(({ isAdded }) => isAdded),
    ),
  ])
}

/** Plays the line's stash calls on the list, to find which stash a drop meets. `null` drops all. */
async function dropStakes(ports: Ports, site: Site, which: string | null): Promise<Stakes> {
  const calls = stashCallsIn(site.earlier)
  const pushes = calls.filter(({ verb }) => verb === 'push')
  const untracked = await untrackedIn(
    ports,
    site,
    pushes.some(push => push.takesUntracked) ? ALL : [],
  )
  const dirty = pushes.length > 0 ? await dirtyIn(ports, site.cwd, ALL) : []
  // `undefined` is a stash that the line makes. On a clean tree it makes none.
  const list: (Ref | undefined)[] = await stashesIn(ports, site.cwd)
  const applied = new Set<(typeof list)[number]>()
  for (const { verb, at } of calls) {
    if (verb === 'push' && dirty.length + untracked.length > 0) list.unshift(undefined)
    else if (verb === 'apply') applied.add(list[at])
    else if (['pop', 'drop'].includes(verb) && at >= 0) list.splice(at, 1)
  }
  const at = stashNumber(which ?? '')
  const dropped = at >= 0 ? list.slice(at, at + 1) : list
  const all = await mapInBatches(dropped.toReversed(), async stash => {
    if (stash) {
      const ref = await stashStake(ports, site.top, stash)
      return stakesOf({ refs: [{ ...ref, isSpare: ref.isSpare || applied.has(stash) }] })
    }
    if (applied.has(undefined)) return stakesOf()
    return joined([
      await dirtyStakes(ports, site.top, dirty),
      await fileStakes(ports, untracked, false),
    ])
  })
  return joined(all)
}

async function submoduleStakes(
  ports: Ports,
  cwd: string,
  { paths, isWhole }: NonNullable<Discard['submodules']>,
): Promise<Stakes> {
  const named = paths.map(path => resolvePath(cwd, path))
  const tops = (await submodulesIn(ports, cwd)).filter(
    top =>
      named.length === 0 || named.some(path => ports.places.paths.beneath(path, top) !== undefined),
  )
  if (isWhole) return fileStakes(ports, tops, true)
  return joined(
    await mapInBatches(tops, async top => dirtyStakes(ports, top, await dirtyIn(ports, top, ALL))),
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
  return joined([await fileStakes(ports, [tree], true), stakesOf({ refs })])
}

/** The calls that ran in this working tree: a stash in one repository saves nothing in another. */
async function callsIn(ports: Ports, top: string, calls: readonly GitCall[]): Promise<GitCall[]> {
  const folders = [...new Set(calls.map(({ cwd }) => cwd))].filter(isKnown)
  const here = await mapInBatches(folders, async cwd =>
    (await topOf(ports, await ports.realPath(cwd))) === top ? [cwd] : [],
  )
  return calls.filter(({ cwd }) => here.flat().includes(cwd))
}

/** For a call that discards, or else a push. */
export async function gitStakes(
  ports: Ports,
  call: GitCall,
  before: readonly GitCall[],
): Promise<Stakes> {
  const discard = discardOf(call)
  if (!discard) return pushStakes(ports, call, before)
  const { changes, branches, to, stash, cleans, worktree, submodules } = discard
  // `git checkout "$BRANCH"` only switches, and git refuses to lose changes by that.
  if (discard.mayBeRevision && changes?.length === 1 && !isKnown(changes.join())) return stakesOf()
  const words = [
    call.cwd,
    ...(branches ?? []),
    ...(submodules?.paths ?? []),
    worktree ?? '',
    ...(cleans ? call.args : []),
  ]
  // With a git folder of its own, as for dotfiles, the call is not about the repository that it runs in.
  if (!words.every(isKnown) || (call.gitDir ?? '.git') !== '.git')
    return unknownTarget(shown(`git ${call.subcommand} ${call.args.join(' ')}`))

  const cwd = await ports.realPath(call.cwd)
  const top = (await ports.stat(cwd)) && (await topOf(ports, cwd))
  if (
    !top ||
    (isTemporary(ports.places, top, ports.temporary) &&
      (await ports.stat(`${top}/.git`))?.kind === 'dir')
  )
    return stakesOf()
  const site = { cwd, top, earlier: await callsIn(ports, top, before) }
  if (stash !== undefined) return dropStakes(ports, site, stash)
  const [changed, cleaned, ...rest] = await Promise.all([
    changeStakes(ports, site, discard),
    cleans ? cleanStakes(ports, site, call.args) : stakesOf(),
    branches
      ? branchStakes(ports, top, branches, site.earlier, to !== undefined && !isKnown(to) ? '' : to)
      : stakesOf(),
    worktree ? worktreeStakes(ports, cwd, worktree) : stakesOf(),
    submodules ? submoduleStakes(ports, cwd, submodules) : stakesOf(),
  ])
  const inWorktree = worktree
    ? await callsIn(ports, await ports.realPath(resolvePath(cwd, worktree)), before)
    : []
  return joined([
    spared(joined([changed, cleaned]), securedBy(site.earlier)),
    spared(joined(rest), securedBy(inWorktree)),
  ])
}
