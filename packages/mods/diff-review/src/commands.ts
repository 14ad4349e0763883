import { type Host, type Subcommands, toggleCommands } from '@modyard/kit'
import type { CommandRunInput } from 'claude-code'

import { choicesOf, chooseFile } from './choosing.js'
import { closePane, type Desk, isRecording, openPane, performAction, refreshBook } from './desk.js'
import { hunksOf, listOf } from './messages.js'
import { pendingIn } from './pending.js'

const ON = "On: Claude's changes are recorded for review."
const OFF = 'Off: new changes are not recorded. /diff-review on turns it on.'

export function reviewCommands($: Host, desk: Desk): Subcommands {
  async function list(): Promise<string> {
    const book = await refreshBook($, desk)
    return (
      listOf(pendingIn(book), book.ledger.unlisted) + ((await isRecording(desk)) ? '' : `\n${OFF}`)
    )
  }
  async function open(_: string, { presentation }: CommandRunInput): Promise<string> {
    const listed = await list()
    return (await openPane($, desk, presentation)) ? 'Opened the review pane.' : listed
  }
  async function close(): Promise<string> {
    await closePane($, desk)
    return 'Closed the review pane.'
  }
  async function show(typed: string): Promise<string> {
    const book = await refreshBook($, desk)
    const file = await chooseFile($, book, pendingIn(book), typed)
    return typeof file === 'string' ? file : hunksOf(file)
  }
  async function decide(verb: 'keep' | 'revert', typed: string): Promise<string> {
    const book = await refreshBook($, desk)
    const choices = await choicesOf($, book, pendingIn(book), typed)
    return typeof choices === 'string' ? choices : performAction($, desk, { verb, choices })
  }
  async function status(isOn: boolean): Promise<string> {
    if (isOn !== (desk.isOn ?? true)) {
      if (desk.pane === 'open' && !isOn) await closePane($, desk)
      if (desk.pane === 'dismissed') desk.pane = 'closed'
    }
    desk.isOn = isOn
    return isOn ? ON : OFF
  }
  return {
    '': { does: 'the same as open', run: open },
    open: { does: 'open the pane', run: open },
    close: { does: 'close the pane', run: close },
    list: { does: 'list the files that Claude changed', run: list },
    'show <file>': { does: "print a file's hunks, numbered", run: show },
    'keep <file> [hunk]': {
      does: 'accept a file, one of its hunks, or all',
      run: typed => decide('keep', typed),
    },
    'revert <file> [hunk]': {
      does: 'take back a file, one of its hunks, or all',
      run: typed => decide('revert', typed),
    },
    undo: {
      does: 'take back the last revert',
      run: () => performAction($, desk, { verb: 'undo' }),
    },
    ...toggleCommands(desk.toggle, status),
  }
}
