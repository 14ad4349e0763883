import { type FileChange, isWorktree, repoRootOf, type Report, textIn } from '@modyard/changes'
import {
  type Host,
  isScratch,
  type Places,
  readText,
  realPathOf,
  resolveShown,
  shownPath,
} from '@modyard/kit'

import type { Edit } from './edits.js'
import type { Ports } from './recorder.js'
import { testCommandOf } from './test-command.js'

/** Someone else's build file that cannot be read only leaves its name to go by. */
function peek($: Host, path: string): Promise<string | undefined> {
  return readText($, path).catch(() => undefined)
}

function namesIn($: Host, folder: string): Promise<string[] | undefined> {
  return $.fs.list(folder).then(
    entries => entries.map(({ name }) => name),
    () => undefined,
  )
}

export function projectPorts(
  $: Host,
  findPlaces: () => Promise<Places>,
): Omit<Ports, 'turn' | 'save'> {
  return {
    read: path => peek($, path),
    list: folder => namesIn($, folder),
    async folderOf(cwd) {
      const places = await findPlaces()
      const folder = cwd === places.root ? cwd : await realPathOf($, places.paths, cwd)
      return folder === places.root ? '' : shownPath(places, folder)
    },
    async isElsewhere(folder, files) {
      const places = await findPlaces()
      const top = await repoRootOf($, await realPathOf($, places.paths, folder))
      if (!top) return false
      const edited = new Set(files.map(file => places.paths.dirname(resolveShown(places, file))))
      let isAnyElsewhere = false
      for (const each of edited) {
        const own = await repoRootOf($, each)
        if (!own) continue
        // A submodule is a part of the checkout around it, and a worktree is not.
        if (own === top || (own.startsWith(`${top}/`) && !(await isWorktree($, own)))) return false
        isAnyElsewhere = true
      }
      return isAnyElsewhere
    },
  }
}

function idOf(version: FileChange['before']): string | undefined {
  return version ? version.id && `${version.isLink ? 'link' : 'file'} ${version.id}` : ''
}

/** A report's changes, without Claude's plans and memory and the temporary files outside the project. */
export function editsOf(places: Places, changes: Report['changes']): Edit[] {
  return changes
    .filter(({ path }) => !isScratch(places, path))
    .map(change => ({
      file: shownPath(places, change.path),
      from: change.from && shownPath(places, change.from),
      kind: change.kind,
      ids: {
        before: idOf(change.before),
        after: idOf(change.after),
        replaced: idOf(change.replaced),
      },
      async read() {
        const contents = await change.read()
        const [before, after] = [textIn(contents.before), textIn(contents.after)]
        return before === undefined || after === undefined ? undefined : { before, after }
      },
    }))
}

/** The test command of the nearest folder that has one. */
export async function findTestCommand(
  $: Host,
  folders: readonly string[],
): Promise<string | undefined> {
  for (const folder of folders) {
    const command = await testCommandOf((await namesIn($, folder)) ?? [], name =>
      peek($, `${folder}/${name}`),
    )
    if (command) return command
  }
  return undefined
}

const OUTPUT_FILE = /<tool-use-id>([^<]+)<\/tool-use-id>\s*<output-file>([^<]+)</g
const LARGEST_OUTPUT = 4_000_000

/** What a background command printed, from the file that its notification names. */
export function backgroundOutput(
  $: Host,
  notification: string,
  callId: string,
): Promise<string | undefined> {
  const path = [...notification.matchAll(OUTPUT_FILE)].find(([, id]) => id === callId)?.[2]
  return readText($, path ?? '', LARGEST_OUTPUT).catch(() => undefined)
}
