import { type Outcome, UNKNOWN, isKnown, resolvePath } from '@modyard/shell'

import { settingKey } from './call.js'
import { pushChanges } from './push.js'
import {
  type Context,
  DETACHED,
  type Worktrees,
  headsOf,
  newWorktree,
  shortName,
} from './repository.js'

/** Changes what later calls see. It gives an outcome where it is sure that the call fails or succeeds. */
type Effect = (context: Context, worktrees: Worktrees) => Promise<Outcome | void> | Outcome | void

export function moveHead(
  { worktree, invocation }: Pick<Context, 'worktree' | 'invocation'>,
  branch: string,
): void {
  worktree.heads.push({ branch, by: invocation })
  worktree.repository.busy.clear()
}

/** A checkout that git would refuse, as the repository stands. */
function refuse({ worktree, invocation, isInDoubt }: Context, branch: string): Outcome | void {
  if (!isInDoubt) return { ok: false }
  worktree.heads.push({ branch, by: invocation, mayFail: true })
}

function track({ repository }: Context, branch: string, upstream: string): void {
  const [remote, name = ''] = repository.branches.has(upstream)
    ? ['.', upstream]
    : upstream.split(/\/([^]*)/)
  repository.settings.push(
    [`branch.${branch}.remote`, remote!],
    [`branch.${branch}.merge`, `refs/heads/${name}`],
  )
}

function create(context: Context, branch: string, start?: string, isTracking?: boolean): void {
  const { branches, remoteBranches } = context.repository
  const upstream = shortName(start)
  if (isTracking ?? remoteBranches.has(upstream))
    track(context, branch, upstream || headsOf(context)[0])
  branches.add(branch)
}

function withoutRemote(ref: string): string {
  return ref.replace(/^[^/]*\//, '')
}

/** The branch that `-` or `@{-1}` stands for, or else the name itself. */
export async function withPrevious(
  { worktree: { heads, ask } }: Context,
  name: string,
): Promise<string> {
  const back = name === '-' ? 1 : Number(/^@\{-(\d+)\}$/.exec(name)?.[1])
  if (!back) return name
  const branch =
    heads.at(-1 - back)?.branch ??
    (await ask('rev-parse', '--abbrev-ref', `@{-${back + 1 - heads.length}}`))?.trim()
  return branch || UNKNOWN
}

/** The branch that checking out this name leads to; undefined for a path or a name that git refuses. */
async function headFor(context: Context, name: string): Promise<string | undefined> {
  const { repository, ask } = context.worktree
  if (['HEAD', '@'].includes(name)) return undefined
  if (!isKnown(name) || repository.branches.has(name)) return name
  const guessed = [...repository.remoteBranches].find(ref => withoutRemote(ref) === name)
  if (guessed) {
    create(context, name, guessed)
    return name
  }
  if (await ask('rev-parse', '--verify', '-q', `${name}^{commit}`)) return DETACHED
  // A checkout under a condition has usually just tested for its branch.
  const mayExist = repository.hasFetched || context.invocation.branches.length > 0
  return !mayExist || name.startsWith('.') || (await ask('ls-files', '--', `:/*${name}`))
    ? undefined
    : name
}

async function checkout(context: Context): Promise<Outcome | void> {
  const {
    operands: [first, second],
    has,
    value,
    repository: { branches, busy },
  } = context
  if (has('-h --help -p --patch')) return
  const isTracking = has('--no-track') ? false : has('-t --track') || undefined
  const created =
    value('-b -B -c -C --create --force-create --orphan') ??
    (isTracking ? withoutRemote(shortName(first)) : undefined)
  if (created !== undefined) {
    if (branches.has(created) && isKnown(created) && !has('-B -C --force-create'))
      return refuse(context, created)
    create(context, created, first, isTracking)
    return moveHead(context, created)
  }
  if (has('-d --detach')) return moveHead(context, DETACHED)
  const namesPaths =
    context.subcommand === 'checkout' && (second !== undefined || context.dashes === 0)
  if (first === undefined || namesPaths) return
  const branch = await headFor(context, await withPrevious(context, first))
  if (branch === undefined) return
  const isElsewhere = busy.has(branch) && !headsOf(context).includes(branch)
  return isElsewhere && !has('--ignore-other-worktrees')
    ? refuse(context, branch)
    : moveHead(context, branch)
}

function branch(context: Context): void {
  const {
    operands,
    has,
    value,
    repository: { branches, settings },
  } = context
  const [head] = headsOf(context)
  const [first = head, second] = operands
  const upstream = value('-u --set-upstream-to')
  if (upstream !== undefined) track(context, first, shortName(upstream))
  else if (has('--unset-upstream')) settings.push([`branch.${first}.merge`, ''])
  else if (operands.length === 0 || has('-l --list -r -a --merged --no-merged')) return
  else if (has('-d -D --delete')) for (const name of operands) branches.delete(name)
  else if (has('-c -C --copy')) branches.add(second ?? first)
  else if (has('-m -M --move')) {
    const from = second === undefined ? head : first
    branches.delete(from)
    branches.add(second ?? first)
    if (from === head) moveHead(context, second ?? first)
  } else create(context, first, second, has('-t --track') || undefined)
}

function config({ operands, has, repository }: Context): void {
  const [verb = ''] = operands
  const [name = '', value] = operands.slice(['set', 'unset'].includes(verb) ? 1 : 0)
  const key = settingKey(name)
  const isUnset = has('--unset --unset-all') || verb === 'unset'
  if (has('--get --get-all --get-regexp') || (value === undefined && !isUnset)) return
  if (!has('--add --append'))
    repository.settings = repository.settings.filter(([other]) => other !== key)
  if (!isUnset) repository.settings.push([key, value!])
}

async function worktree(context: Context, { made }: Worktrees): Promise<void> {
  const {
    operands: [verb, path, start],
    has,
    value,
    cwd,
    repository,
  } = context
  if (verb !== 'list') repository.busy.clear()
  if (verb !== 'add' || path === undefined) return
  const created =
    value('-b -B') ?? (start === undefined ? path.split('/').findLast(Boolean) : undefined)
  if (created !== undefined) create(context, created, start)
  const head = has('-d --detach') ? DETACHED : (created ?? (await headFor(context, start ?? '')))
  made.set(resolvePath(cwd, path), newWorktree(head, repository, context.worktree.ask))
}

function clone({ operands: [url = '', folder], value, cwd }: Context, { made }: Worktrees): void {
  const name = folder ?? url.replace(/^[^]*[/:](?=[^/])|(?:\.git)?\/*$/g, '')
  made.set(resolvePath(cwd, name), newWorktree(value('-b --branch')))
}

async function init(
  { operands: [name = '.'], value, cwd, gitDir }: Context,
  { at, made }: Worktrees,
): Promise<void> {
  const folder = resolvePath(cwd, name)
  const top = await (await at(folder, gitDir)).ask('rev-parse', '--show-toplevel')
  if (top?.trim() === folder) return
  const created = newWorktree(value('-b --initial-branch'))
  created.repository.isNew = isKnown(folder)
  made.set(folder, created)
}

function push(context: Context): void {
  if (context.has('-u --set-upstream'))
    for (const { source, remote, branch: target } of pushChanges(context))
      track(
        context,
        source === 'HEAD' ? headsOf(context)[0] : shortName(source),
        `${remote}/${target}`,
      )
}

function fetch({ operands: [remote, ref, other], repository, worktree }: Context): void {
  repository.hasFetched = repository.isShared = true
  worktree.fetched = ref === undefined ? '@{u}' : other ? UNKNOWN : `${remote}/${shortName(ref)}`
}

function addRemote({ operands: [verb = '', name, url], has, repository }: Context): void {
  repository.hasFetched = true
  if (verb === 'update' || has('-f --fetch')) repository.isShared = true
  if (!['add', 'set-url'].includes(verb) || url === undefined) return
  repository.settings.push([`remote.${name}.url`, url])
  if (verb === 'add') repository.settings.push([`remote.${name}.fetch`, `:refs/remotes/${name}/*`])
}

/** What a subcommand does to the state that decides where a later push or merge goes. */
export const EFFECTS: Readonly<Record<string, Effect>> = {
  checkout,
  switch: checkout,
  branch,
  config,
  worktree,
  clone,
  init,
  push,
  fetch,
  pull: fetch,
  remote: addRemote,
  rebase(context) {
    const [, name = 'HEAD'] = context.operands
    if (name !== 'HEAD') moveHead(context, name)
  },
  'symbolic-ref'(context) {
    const [name, ref] = context.operands
    if (name === 'HEAD' && ref !== undefined) moveHead(context, shortName(ref))
  },
}
