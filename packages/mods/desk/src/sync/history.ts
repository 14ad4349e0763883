import { type History, historyOf, LAYOUT, stampOf, withDuration } from '@modyard/desk-home'
import { counted } from '@modyard/kit'

import { alone, type Workplace } from '../workplace.js'
import { dashboardFile } from './dashboard.js'
import { git, isRepository } from './git.js'
import type { Job } from './job.js'

const STATUS = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all']
const FROM_STDIN = ['--pathspec-from-file=-', '--pathspec-file-nul']

export function updateHistory(
  place: Workplace,
  change: (history: History) => History,
): Promise<void> {
  return alone(place, async () => {
    const text = `${JSON.stringify(change(await historyOf(place)), null, 2)}\n`
    await place.hands.update(`${place.home}/${LAYOUT.history}`, () => text)
  })
}

/** Commits the desk's own files. Whatever else is changed or staged stays as it is, and nothing is pushed. */
async function commit({ place, today }: Job): Promise<string> {
  const { home } = place
  const { name: dashboard } = await dashboardFile(place)
  const own = ['knowledge', `:(icase)${LAYOUT.projects}/*.md`, LAYOUT.history, dashboard]
  const status = await git(place, home, [...STATUS, '--', ...own])
  // A path that ends in a slash is another repository.
  const entries = status.split('\0').filter(entry => entry && !entry.endsWith('/'))
  if (entries.some(entry => /^(?:U.|.U|AA|DD)/.test(entry)))
    throw new Error('the home has an unresolved merge, so nothing was committed.')
  if (entries.length === 0) return 'Nothing to commit.'
  function gitOn(some: string[], ...args: string[]): Promise<string> {
    const paths = some.map(entry => entry.slice(3)).join('\0')
    return git(place, home, ['--literal-pathspecs', ...args, ...FROM_STDIN], paths)
  }
  const unstaged = entries.filter(entry => entry[1] !== ' ')
  if (unstaged.length > 0) await gitOn(unstaged, 'add', '--all')
  // A file that was staged and then archived is now unknown to git.
  const known = entries.filter(entry => !entry.startsWith('AD'))
  await gitOn(known, 'commit', '--quiet', '--message', `Sync ${today}`, '--only')
  return `Committed ${counted(entries.length, 'changed file')}.`
}

/** Records the sync as finished first, so that the commit holds that too. */
export async function commitHistory(job: Job): Promise<string> {
  const { place, run } = job
  const now = await place.hands.now()
  await updateHistory(place, history => ({
    ...history,
    last: stampOf(now),
    durationsMs: withDuration(history.durationsMs, now - run.startedAt),
  }))
  return (await isRepository(place, place.home))
    ? commit(job)
    : 'The home is not a repository, so nothing was committed.'
}
