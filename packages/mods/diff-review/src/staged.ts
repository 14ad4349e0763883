import { runGit } from '@modyard/git'
import { type Host, oneLine, placesOf, type Project, shownPath } from '@modyard/kit'

import type { Conversation } from './conversation.js'

const MAX_NAMED = 5
const NO_FILE = '0'.repeat(40)

/** By path, the blob of each staged change. */
async function stagedIn($: Host, root: string): Promise<Map<string, string | undefined>> {
  const args = ['diff-index', '--cached', '-z', '--no-renames', 'HEAD']
  const rows = (await runGit($, root, args)).stdout.matchAll(/ (\w+) \w\0([^\0]+)\0/g)
  return new Map(rows.map(([, id, name]) => [`${root}/${name}`, id]))
}

/** A revert leaves the index alone, so the next commit would take what was staged of Claude's change. */
export async function stagedNoteOf(
  $: Host,
  { places, history }: Conversation,
  project: Project,
): Promise<string> {
  const { swaps = [], files = [] } = history.reverts.at(-1) ?? {}
  const steps = new Map(files)
  const staged = await stagedIn($, (await placesOf($, project.root)).root)
  const names = swaps
    .filter(({ path, from }) => {
      const taken = [from, ...(steps.get(path) ?? []).map(({ after }) => after)]
      return staged.has(path) && taken.some(each => (each ? each.id : NO_FILE) === staged.get(path))
    })
    .map(({ path }) => oneLine(shownPath(places, path)))
    .toSorted()
  if (names.length === 0) return ''
  const rest = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : ''
  return `\nStill staged as before the revert: ${names.slice(0, MAX_NAMED).join(', ')}${rest}. Before you commit, git add them again, or unstage them with git restore --staged.`
}
