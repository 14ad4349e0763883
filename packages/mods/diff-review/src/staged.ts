import { runGit } from '@modyard/git'
import { type Host, oneLine, placesOf, type Project, shownPath } from '@modyard/kit'

import type { Conversation } from './conversation.js'

const MAX_NAMED = 5

/** The files of which git's index holds something that neither HEAD nor the working tree does. */
async function stagedApart($: Host, root: string): Promise<string[]> {
  const args = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no']
  const rows = (await runGit($, root, args)).stdout.split('\0')
  return rows.filter(row => /^(?:\w\w|D )/.test(row)).map(row => `${root}/${row.slice(3)}`)
}

/** A revert leaves the index alone, so the next commit would take what Claude staged. */
export async function stagedNoteOf(
  $: Host,
  { places, history }: Conversation,
  project: Project,
): Promise<string> {
  const reverted = new Set(history.reverts.at(-1)?.swaps.map(({ path }) => path))
  const names = (await stagedApart($, (await placesOf($, project.root)).root))
    .filter(path => reverted.has(path))
    .map(path => oneLine(shownPath(places, path)))
  if (names.length === 0) return ''
  const rest = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : ''
  return `\nStill staged as before the revert: ${names.slice(0, MAX_NAMED).join(', ')}${rest}. Before you commit, git add them again, or unstage them with git restore --staged.`
}
