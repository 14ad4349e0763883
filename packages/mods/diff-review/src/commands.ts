import type { Host, Subcommands } from '@modyard/kit'
import type { CommandRunInput } from 'claude-code'

import { choicesCalled, filesCalled, requestOf } from './choosing.js'
import type { Conversation } from './conversation.js'
import {
  confirmationOf,
  hunksOf,
  leftAloneOf,
  listOf,
  MAX_TURNS,
  NOTHING_PENDING,
  OFF,
  turnsList,
} from './messages.js'
import { type Pending, pendingOf } from './pending.js'
import type { Choice } from './revert.js'
import {
  closePane,
  latestTurnsOf,
  listingOf,
  openPane,
  perform,
  type Reviewer,
  withReview,
} from './reviewer.js'

/** From here on, the user may take these back together. Gives whether they had all been listed before. */
function noteListed({ listed }: Conversation, files: readonly Pending[]): boolean {
  const fresh = files.flatMap(({ chosen }) =>
    chosen.filter(step => !step.mark && !listed.has(step)),
  )
  for (const step of fresh) listed.add(step)
  return fresh.length === 0
}

type Decision = { choices: readonly Choice[] | string; left?: string }

async function decisionOf(
  $: Host,
  conversation: Conversation,
  verb: 'keep' | 'revert',
  typed: string,
): Promise<Decision> {
  const { whose, turn, name } = await requestOf($, conversation, typed)
  if (name !== undefined) {
    const choices = await choicesCalled($, conversation, name, whose)
    if (typeof choices === 'string' || verb === 'keep' || choices[0]?.ids) return { choices }
    const paths = choices.map(({ file }) => file.path)
    const unsure = await pendingOf($, conversation, { whose: 'unsure' }, paths)
    const isListed = noteListed(conversation, unsure)
    if (choices[0]?.file.selection.whose === 'claude')
      return { choices, left: leftAloneOf(unsure, name) }
    return { choices: isListed || choices[0]?.isNamed ? choices : confirmationOf(unsure, typed) }
  }
  const files = await pendingOf($, conversation, {
    whose: whose ?? (verb === 'keep' ? 'both' : 'claude'),
    turn,
  })
  const choices = files.length > 0 ? files.map(file => ({ file })) : NOTHING_PENDING
  if (verb === 'keep') return { choices }

  const unsure = await pendingOf($, conversation, { whose: 'unsure', turn })
  const isListed = noteListed(conversation, unsure)
  if (whose) return { choices: isListed ? choices : confirmationOf(unsure, typed) }
  const left = leftAloneOf(unsure, turn === undefined ? '' : `turn ${turn}`)
  return files.length === 0 && left
    ? { choices: `No change here is surely Claude's.\n${left}` }
    : { choices, left }
}

export function reviewCommands($: Host, reviewer: Reviewer): Subcommands {
  function list(typed: string): Promise<string | undefined> {
    return withReview($, reviewer, async conversation => {
      const { turn, name } = await requestOf($, conversation, typed)
      if (name !== undefined) return undefined
      const listing = await listingOf($, conversation, turn)
      noteListed(conversation, listing.unsure)
      return listOf(listing) + (reviewer.mod.isOn() ? '' : `\n${OFF}`)
    })
  }
  function turns(): Promise<string> {
    return withReview($, reviewer, async conversation => {
      const listings = await latestTurnsOf($, conversation, MAX_TURNS + 1)
      return turnsList(listings, conversation.history.turns)
    })
  }
  async function open(_: string, { presentation }: CommandRunInput): Promise<string | undefined> {
    return (await openPane($, reviewer, presentation)) ? 'Opened the review pane.' : list('')
  }
  async function close(): Promise<string> {
    await closePane($, reviewer)
    return 'Closed the review pane.'
  }
  function show(typed: string): Promise<string> {
    return withReview($, reviewer, async conversation => {
      const { whose, turn, name } = await requestOf($, conversation, typed)
      const files = await (name === undefined
        ? pendingOf($, conversation, { whose: whose ?? 'claude', turn })
        : filesCalled($, conversation, name, whose))
      return typeof files === 'string' ? files : hunksOf(files)
    })
  }
  async function decide(verb: 'keep' | 'revert', typed: string): Promise<string> {
    const { choices, left } = await withReview($, reviewer, conversation =>
      decisionOf($, conversation, verb, typed),
    )
    if (typeof choices === 'string') return choices
    const { text } = await perform($, reviewer, { verb, choices })
    return left ? `${text}\n${left}` : text
  }
  return {
    '': { does: 'the same as open', run: open },
    open: { does: 'open the pane', run: open },
    close: { does: 'close the pane', run: close },
    'list [last|turn <n>]': { does: 'list the changed files, of all turns or of one', run: list },
    turns: { does: 'list the turns that changed files', run: turns },
    'show <what>': { does: 'print the hunks of a file, or of last or turn <n>', run: show },
    'keep <what>': {
      does: 'accept all, last, turn <n>, a folder, a file, or <file> <hunk>',
      run: typed => decide('keep', typed),
    },
    'revert <what>': {
      does: 'take the same back; put unsure or everything first for the unsure changes',
      run: typed => decide('revert', typed),
    },
    undo: {
      does: 'take back the last revert',
      run: async () => (await perform($, reviewer, { verb: 'undo' })).text,
    },
  }
}
