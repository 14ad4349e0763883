import { UNKNOWN, mayBe } from '@modyard/shell'

import { type Context, DETACHED, headsOf, setting, settingValues, shortName } from './repository.js'
import type { Change } from './types.js'

/** The ref or revision that is sent, and the remote's ref that it goes to. */
type Update = readonly [source: string, target: string, isForced?: boolean]

/** The branch that a refspec's side names, if it can name one. */
export function branchNamed(ref: string): string | undefined {
  if (/^(?:refs\/)?heads\//.test(ref)) return shortName(ref)
  if (!ref.startsWith('refs/')) return ref
  return /^refs\/(?:h[a-z]*)?\0/.test(ref) ? UNKNOWN : undefined
}

function sidesOf(refspec: string): [source: string, target?: string] {
  return refspec.replace(/^\+/, '').split(/:(?=[^:]*$)/) as [string, string?]
}

/** Where a refspec sends a ref, if its source is that ref or a pattern that matches it. */
function mapped(source: string, target: string, ref: string): string | undefined {
  const [head = '', tail] = source.split('*')
  if (tail === undefined) return source === ref ? target : undefined
  if (!mayBe(source.replace('*', UNKNOWN), ref)) return undefined
  return target.split('*').join(ref.slice(head.length, ref.length - tail.length))
}

function patternUpdates(
  { repository }: Context,
  source: string,
  target: string,
  isPruning: boolean,
): Update[] {
  const anyTarget = target.replace('*', UNKNOWN)
  if (!repository.isRead) return [[source, anyTarget]]
  // Pruning deletes what has no source here.
  const gone = [...repository.remoteBranches]
    .map(name => name.replace(/^[^/]*\//, ''))
    .filter(name => !repository.branches.has(name) && mayBe(anyTarget, `refs/heads/${name}`))
  if (isPruning) return [...gone.map((name): Update => ['', name]), [source, anyTarget]]
  return [
    ...Array.from(repository.branches, name => `refs/heads/${name}`),
    ...Array.from(repository.remoteBranches, name => `refs/remotes/${name}`),
  ].map(ref => [shortName(ref), mapped(source, target, ref) ?? ''])
}

/** The ref that `push.default` sends a branch to, if that is its upstream. */
function followedUpstream(context: Context, branch: string): string | undefined {
  const follows = /^(?:upstream|tracking)$|\0/.test(setting(context, 'push.default') ?? '')
  return follows ? setting(context, `branch.${branch}.merge`) : undefined
}

/** Where a branch goes that is pushed by its name alone: the configuration may send it elsewhere. */
function configuredTarget(context: Context, remote: string, source: string): string {
  const name = shortName(source)
  if (!context.repository.branches.has(name)) return source
  const targets = settingValues(context, `remote.${remote}.push`)
    .map(sidesOf)
    .map(([from, to]) => to && mapped(from, to, `refs/heads/${name}`))
  return targets.find(Boolean) || followedUpstream(context, name) || source
}

function refspecUpdates(
  context: Context,
  remote: string,
  refspec: string,
  isPruning: boolean,
): Update[] {
  const { isRead, branches } = context.repository
  const [source, target] = sidesOf(refspec)
  if (source.startsWith('^')) return []
  if (!source && target === '')
    return isRead
      ? Array.from(branches, name => [name, `refs/heads/${name}`])
      : [[UNKNOWN, UNKNOWN]]
  if (source.includes('*')) return patternUpdates(context, source, target ?? source, isPruning)
  if (target !== undefined) return [[source, target]]
  if (['HEAD', '@'].includes(source))
    return headsOf(context).map(head => [source, `refs/heads/${head}`])
  return [[source, configuredTarget(context, remote, source)]]
}

/** What a push without refspecs sends from this branch. */
function defaultRefspecs(context: Context, remote: string, head: string): string[] {
  const configured = settingValues(context, `remote.${remote}.push`)
  const mode = setting(context, 'push.default')
  if (configured.length > 0) return configured
  if (mode === 'matching') return [':']
  if (mode === 'nothing' || head === DETACHED) return []
  return [`${head}:${followedUpstream(context, head) || head}`]
}

function defaultRemote(context: Context, head: string): string {
  const keys = [`branch.${head}.pushremote`, 'remote.pushdefault', `branch.${head}.remote`]
  return keys.map(key => setting(context, key)).find(Boolean) ?? 'origin'
}

/** What a push sends to this remote while `head` is checked out. */
function updatesOf(context: Context, remote: string, head: string, refspecs: string[]): Update[] {
  const { has, operands } = context
  const from = (specs: readonly string[], isPruning = has('--prune')): Update[] =>
    specs.flatMap(spec =>
      refspecUpdates(context, remote, spec, isPruning).map(([source, target]): Update => [
        source,
        target,
        spec.startsWith('+'),
      ]),
    )
  const isBare = operands.length < 2
  if (has('--mirror') || (isBare && setting(context, `remote.${remote}.mirror`) === 'true'))
    return [false, true].flatMap(isPruning => from(['+refs/heads/*'], isPruning))
  if (has('--all --branches')) return from(['refs/heads/*'])
  if (has('-d --delete')) return from(refspecs.map(ref => `:${ref}`))
  if (!isBare) return from(refspecs)
  // An unknown lone word may be a remote and a refspec.
  if (remote === UNKNOWN) return [[UNKNOWN, UNKNOWN]]
  return has('--tags') ? [] : from(defaultRefspecs(context, remote, head))
}

/** The branches that `git push` or `git send-pack` moves or deletes. */
export function pushChanges(context: Context): Change[] {
  const { given, has, value, values } = context
  const [dryRun] = given.findLast(([name]) =>
    ['-n', '--dry-run', '--no-dry-run'].includes(name),
  ) ?? ['']
  if (has('-h --help') || ['-n', '--dry-run'].includes(dryRun)) return []
  const [named = value('--repo'), ...words] = context.operands
  const refspecs = words.filter((word, at) => word !== 'tag' && words[at - 1] !== 'tag')
  const excluded = refspecs
    .filter(word => word.startsWith('^'))
    .map(word => shortName(word.slice(1)))

  const forces = has('-f --force --force-with-lease')
  const changes: Change[] = []
  for (const head of headsOf(context)) {
    const remote = named ?? defaultRemote(context, head)
    for (const [source, target, isForced] of updatesOf(context, remote, head, refspecs)) {
      const branch = branchNamed(target)
      const hazard = !source ? 'deletion' : isForced || forces ? 'force' : undefined
      if (branch && !excluded.includes(source))
        changes.push({ kind: 'push', branch, source, remote, hazard })
    }
  }
  const pushOptions = values('-o --push-option').join('\n')
  if (/^m(?:erge_request|r)\.(?:auto_merge|merge_when_pipeline_succeeds)/m.test(pushOptions))
    changes.push({ kind: 'forge', branch: /\.target=(.+)/.exec(pushOptions)?.[1], source: 'HEAD' })
  return changes
}
