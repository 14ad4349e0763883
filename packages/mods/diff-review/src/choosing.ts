import { counted, type Host } from '@modyard/kit'

import type { Choice } from './actions.js'
import type { Book } from './book.js'
import type { Pending } from './pending.js'

/** A name as people type, paste or mention it. */
function spellingsOf(typed: string): string[] {
  const bare = typed.replace(/^@/, '').replace(/^(["'`])(.*)\1$/s, '$2')
  return [...new Set([typed, bare, bare.replaceAll('\\ ', ' ')])]
}

/** The name as listed comes first. Only if there is and was no such file may it mean one further down. */
async function filesCalled(
  $: Host,
  book: Book,
  files: readonly Pending[],
  name: string,
): Promise<Pending[]> {
  const { paths, root, home } = book.places
  const known = [
    ...book.ledger.entries.keys(),
    ...book.ledger.reverts.flat().map(revert => revert.path),
  ]
  for (const base of [root, await $.session.cwd()]) {
    const spelt = paths.resolve(
      base,
      name.replace(/^~(?=[/\\])/, () => home),
    )
    const stat = await $.fs.stat(spelt, { resolve: true }).catch(() => undefined)
    const keys = [spelt, stat?.realPath ?? spelt].map(paths.key)
    const isMeant = (path: string): boolean => keys.includes(paths.key(path))
    if (stat || known.some(isMeant)) return files.filter(file => isMeant(file.path)).slice(0, 1)
  }
  return files.filter(file => paths.key(file.path).endsWith(`/${paths.key(name)}`))
}

/** The one file that `typed` names, or what to tell the user. */
export async function chooseFile(
  $: Host,
  book: Book,
  files: readonly Pending[],
  typed: string,
): Promise<Pending | string> {
  for (const name of spellingsOf(typed)) {
    const [first, second] = await filesCalled($, book, files, name)
    if (second) return `${typed} could be ${first?.name} or ${second.name}. Give more of its path.`
    if (first) return first
  }
  return `${typed} has no change to review. /diff-review list shows the files that do.`
}

/** Reads `<file>`, `<file> <hunk number>` or `all`. */
export async function choicesOf(
  $: Host,
  book: Book,
  files: readonly Pending[],
  typed: string,
): Promise<readonly Choice[] | string> {
  const whole = await chooseFile($, book, files, typed)
  if (typeof whole !== 'string') return [whole]
  if (typed.toLowerCase() === 'all' && files.length > 0) return files

  const [, name, number] = /^(.+) (\d+)$/s.exec(typed) ?? []
  const file = name ? await chooseFile($, book, files, name.trimEnd()) : whole
  if (typeof file === 'string') return file
  const blocks = file.blocks()
  const block = blocks[Number(number) - 1]
  return block
    ? [{ path: file.path, ids: block.ids }]
    : `${file.name} has ${counted(blocks.length, 'hunk')}. /diff-review show ${file.name} numbers them.`
}
