import { askGit } from '@modyard/git'
import { type Host, tickOf } from '@modyard/kit'

import { committedSince } from './carried.js'
import type { SecretTracker } from './tracker.js'
import { keyOf, placesNamed, repositoryAt } from './way-out.js'

/** A commit takes a lock in one of `gitFolders`, which changes that folder's time. */
type Watch = { gitFolders: string[]; since: number }

/**
 * Tells the user of new commits that carry a secret, whatever made them, and gives the note for
 * Claude. With no folders it looks in all that it has looked in before.
 */
export type CheckCommits = (folders?: string[], startedAt?: number) => Promise<string | undefined>

export function commitChecker($: Host, tracker: SecretTracker, heard: Set<string>): CheckCommits {
  const { mod } = tracker
  const watches = new Map<string, Watch>()

  async function gitFoldersOf(folder: string): Promise<string[]> {
    const query = ['rev-parse', '--path-format=absolute', '--git-dir', '--git-path', 'refs/heads']
    const answer = await askGit($, folder, query).catch(() => undefined)
    return answer?.trim().split('\n') ?? [`${folder}/.git`]
  }

  async function newsIn(folder: string, startedAt: number): Promise<string[]> {
    const { gitFolders, since } = watches.get(folder) ?? {
      gitFolders: await gitFoldersOf(folder),
      since: startedAt,
    }
    watches.set(folder, { gitFolders, since: Date.now() })
    const stats = await Promise.all(gitFolders.map(path => $.fs.stat(path).catch(() => undefined)))
    if (!stats.some(stat => stat && stat.mtimeMs + tickOf(stat.mtimeMs) >= since)) return []

    const repository = await repositoryAt($, await tracker.current(), folder)
    if (!repository) return []
    const fresh = (await committedSince(repository, since)).filter(
      finding => finding.secret && !heard.has(keyOf(finding)) && !heard.has(keyOf(finding, true)),
    )
    if (fresh.length === 0) return []
    for (const finding of fresh) heard.add(keyOf(finding, true))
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
