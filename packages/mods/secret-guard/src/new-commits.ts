import { askGit } from '@modyard/git'
import { type Host, tickOf } from '@modyard/kit'

import { committedSince } from './carried.js'
import type { SecretTracker } from './tracker.js'
import { keyOf, placesNamed, repositoryAt } from './way-out.js'

/** A commit changes the time of one of `gitPaths`. */
type Watch = { gitPaths: string[]; since: number }

/**
 * Tells the user of new commits that carry a secret, whatever made them, and gives the note for
 * Claude. With no folders it looks in all that it has looked in before.
 */
export type CheckCommits = (folders?: string[], startedAt?: number) => Promise<string | undefined>

export function commitChecker($: Host, tracker: SecretTracker, heard: Set<string>): CheckCommits {
  const { mod } = tracker
  const watches = new Map<string, Watch>()
  const checked = new Set<string>()

  async function gitPathsOf(folder: string): Promise<string[]> {
    const paths = ['.', 'logs/HEAD', 'refs/heads'].flatMap(path => ['--git-path', path])
    const answer = await askGit($, folder, ['rev-parse', '--path-format=absolute', ...paths]).catch(
      () => undefined,
    )
    if (!answer) return [`${folder}/.git`]
    const [all = '', reflog = '', branches = ''] = answer.split('\n')
    // Git's own folder changes with each `git add` or `git status` too.
    return [(await $.fs.exists(reflog)) ? reflog : all, branches]
  }

  async function newsIn(folder: string, startedAt: number): Promise<string[]> {
    const { gitPaths, since } = watches.get(folder) ?? {
      gitPaths: await gitPathsOf(folder),
      since: startedAt,
    }
    watches.set(folder, { gitPaths, since: Date.now() })
    const stats = await Promise.all(gitPaths.map(path => $.fs.stat(path).catch(() => undefined)))
    if (!stats.some(stat => stat && stat.mtimeMs + tickOf(stat.mtimeMs) >= since)) return []

    const repository = await repositoryAt($, await tracker.current(), folder)
    if (!repository) return []
    const fresh = (await committedSince(repository, since, checked)).filter(
      finding => finding.secret && !heard.has(keyOf(finding)) && !heard.has(keyOf(finding, true)),
    )
    if (fresh.length === 0) return []
    const contains = [...new Set(fresh.map(({ commit }) => `--contains=${commit}`))]
    const mend = (await repository.git(folder, ['branch', '--remotes', ...contains]))
      ? 'It is on a remote already, so the secret should be replaced.'
      : 'No remote branch has it yet. Rewrite it without the secret before a push.'
    return [`A new commit carries ${placesNamed(fresh)}. ${mend}`]
  }

  return async (folders = [...watches.keys()], startedAt = 0) => {
    const found = await Promise.all(
      folders.map(folder => newsIn(folder, startedAt).catch(mod.fault)),
    )
    const news = found.flatMap(own => own ?? []).join(' ')
    if (!news) return undefined
    mod.warn(news)
    return `secret-guard: ${news} The user has been told.`
  }
}
