// What the words after `list`, `show`, `keep` and `revert` mean.
import { counted, type Host, resolveShown } from '@modyard/kit'
import { upFrom } from '@modyard/snapshots'

import type { Conversation } from './conversation.js'
import { type Pending, pendingOf, type Selection } from './pending.js'
import type { Choice } from './revert.js'
import { lastTurnOf } from './reviewer.js'
import { summaryOf } from './summary.js'

/** Either many files at once, or `name`, which may end in a hunk's number. */
export type Request = Partial<Selection> & { name?: string }

/** A name as people type, paste or mention it. */
function spellingsOf(typed: string): string[] {
  const bare = typed.replace(/^@/, '').replace(/^(["'`])(.*)\1$/s, '$2')
  return [...new Set([typed, bare, bare.replaceAll('\\ ', ' ')])]
}

/** A file that is called like one of these words is given as `./last`. */
export async function requestOf(
  $: Host,
  conversation: Conversation,
  typed: string,
): Promise<Request> {
  const [, word, rest = ''] = /^(?:(unsure|everything)(?:\s+|$))?(.*)$/is.exec(typed) ?? []
  const whose = word ? (word.toLowerCase() === 'unsure' ? 'unsure' : 'both') : undefined
  const [isMany, last, number] = /^(?:all|(last)(?: turn)?|turn (\d+))?$/i.exec(rest) ?? []
  if (isMany === undefined) return { whose, name: rest }
  const turn = last
    ? ((await lastTurnOf($, conversation)).turn ?? 0)
    : number
      ? Number(number)
      : undefined
  return { whose, turn }
}

/** The name as listed comes first, then a folder's files. Only if there is and was no such file may it mean one further down. */
async function pathsCalled(
  $: Host,
  { history, places }: Conversation,
  name: string,
): Promise<{ paths: string[]; isExact: boolean }> {
  const { paths, root } = places
  const files = [...history.files].map(([path, steps]) => ({
    path,
    names: [path, ...steps.flatMap(({ from }) => from ?? [])],
  }))
  const reverted = history.reverts.flatMap(({ swaps }) => swaps.map(({ path }) => paths.key(path)))
  for (const base of [root, await $.session.cwd()]) {
    const spelt = resolveShown(places, name, base)
    const stat = await $.fs.stat(spelt, { resolve: true }).catch(() => undefined)
    const keys = [spelt, stat?.realPath ?? spelt].map(paths.key)
    const same = keys.map(key => files.find(({ path }) => paths.key(path) === key)).find(Boolean)
    const inside = files.filter(({ names }) =>
      names.some(each => upFrom(paths.key(each)).some(step => keys.includes(step))),
    )
    if (stat || inside.length > 0 || keys.some(key => reverted.includes(key)))
      return { paths: (same ? [same] : inside).map(({ path }) => path), isExact: true }
  }
  const ending = files.filter(({ path }) => paths.key(path).endsWith(`/${paths.key(name)}`))
  return { paths: ending.map(({ path }) => path), isExact: false }
}

/** The files that a name means, or what to tell the user. Claude's changes in them come before the unsure ones. */
export async function filesCalled(
  $: Host,
  conversation: Conversation,
  typed: string,
  whose: Request['whose'],
): Promise<Pending[] | string> {
  for (const name of spellingsOf(typed)) {
    const { paths, isExact } = await pathsCalled($, conversation, name)
    for (const each of whose ? [whose] : (['claude', 'unsure'] as const)) {
      const files = await pendingOf($, conversation, { whose: each }, paths)
      const [first, second] = files
      if (second && !isExact)
        return `${typed} could be ${first?.name} or ${second.name}. Give more of its path.`
      if (first) return files
    }
  }
  return `${typed} has no change to review. /diff-review list shows the files that do.`
}

/** Reads `<file>`, `<folder>` or `<file> <hunk number>`. */
export async function choicesCalled(
  $: Host,
  conversation: Conversation,
  typed: string,
  whose: Request['whose'],
): Promise<Choice[] | string> {
  const whole = await filesCalled($, conversation, typed, whose)
  if (typeof whole !== 'string') {
    const { paths } = conversation.places
    const names = spellingsOf(typed).map(name => paths.key(paths.basename(name)))
    // A folder is no name for the files in it.
    const isCalled = (path = ''): boolean => names.includes(paths.key(paths.basename(path)))
    const isOne = whole.length === 1
    return whole.map(file => ({ file, isNamed: isOne && [file.path, file.origin].some(isCalled) }))
  }
  const [, name, number] = /^(.+) (\d+)$/s.exec(typed) ?? []
  const files = name ? await filesCalled($, conversation, name.trimEnd(), whose) : whole
  if (typeof files === 'string') return files
  const [file, second] = files
  if (!file || second) return whole
  const blocks = summaryOf(file).blocks()
  const block = blocks[Number(number) - 1]
  return block
    ? [{ file, ids: block.ids, isNamed: true }]
    : `${file.name} has ${counted(blocks.length, 'hunk')}. /diff-review show ${file.name} numbers them.`
}
