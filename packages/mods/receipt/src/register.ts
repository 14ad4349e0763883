import { watchChanges } from '@modyard/changes'
import {
  answer,
  drawFooter,
  hintOf,
  type Host,
  isEnabled,
  isRegistered,
  onConversationChange,
  onRewind,
  sendWithNextPrompt,
  toggleCommands,
} from '@modyard/kit'
import type { On } from 'claude-code'

import {
  beginTurn,
  type Book,
  findTestCommand,
  followToggle,
  isDoubted,
  openBook,
  restore,
  suggestionOf,
  suggestTests,
} from './book.js'
import { statementsIn } from './claims.js'
import { isDestructiveCall } from './commands.js'
import { footer } from './footer.js'
import { withChecksOutdated, withStatements, withUrls } from './ledger.js'
import { receiptText } from './messages.js'
import { recordChanges, recordCommand, recordNotification } from './recorder.js'
import { shownUrl } from './urls.js'

const NAME = 'receipt'
const OFF = 'Off: turns get no receipt. Turn it on with /receipt on.'

export function register(on: On): void {
  on('session.start', {}, async ($, e, next) => {
    if (await isEnabled($, NAME)) await start($, on)
    return next(e)
  })
}

export async function start($: Host, on: On): Promise<void> {
  const book = openBook($)
  followTurns($, on, book)
  followTools($, on, book)
  draw(on, book)
  sendWithNextPrompt(on, book.notes)
  onConversationChange(on, change => (change === 'compact' ? undefined : restore($, book)))
  onRewind(on, async () => {
    await restore($, book)
    // The files may or may not have gone back with the conversation.
    book.update(withChecksOutdated)
  })
  const restored = restore($, book)
  // After a reload in mid-turn, no turn's start would read the switch.
  restored.then(() => followToggle(book)).catch(() => undefined)

  const commands = {
    '': {
      does: "print the last turn's receipt",
      run: async () => ((await book.toggle.isOn()) ? receiptText(book.ledger) : OFF),
    },
    ...toggleCommands(book.toggle, isOn => {
      if (isOn) return 'On: each turn ends with what it edited, checked and fetched.'
      book.isOn = false
      book.notes.clear()
      return OFF
    }),
  }
  const command = $.command.register({
    name: 'receipt',
    description: 'What the last turn edited, checked and fetched',
    argumentHint: hintOf(commands),
  })
  if (await isRegistered($, command)) {
    on('command.run', { command: 'receipt' }, (_, e) => answer($, e, commands))
  }
  await restored
}

function followTurns($: Host, on: On, book: Book): void {
  // A turn's first request waits for its prompt's row, but not for `turn.start`, which covers turns with none.
  let isBegun = false
  on('session.append', { door: 'prompt' }, async (_, e, next) => {
    if (e.agentId === undefined) {
      isBegun = true
      beginTurn(book)
      // The request need not wait to learn of an `off`, which discards what was entered meanwhile.
      if (!book.isOn) await followToggle(book)
    }
    return next(e)
  })
  on('turn.start', {}, async (_, e, next) => {
    if (e.agentId === undefined) {
      if (!isBegun) beginTurn(book)
      isBegun = false
      await followToggle(book)
    }
    return next(e)
  })

  on(
    'session.append',
    { door: 'response', message: { content: { type: 'text' } } },
    async (_, e, next) => {
      const text = e.message.content
        .map(block => (block.type === 'text' ? String(block.text) : ''))
        .join('\n')
      if (!book.isOn || e.agentId !== undefined || !text) return next(e)
      book.lateFiles.clear()
      book.update(withStatements, statementsIn(text))
      await findTestCommand($, book)
      return next(e)
    },
  )

  on('turn.complete', {}, async (_, e, next) => {
    const result = await next(e)
    if (e.agentId === undefined) await suggestTests($, book)
    return result
  })
  on('prompt.suggest', { origin: { kind: 'suggestion' } }, (_, e, next) =>
    next({ ...e, text: suggestionOf(book) ?? e.text }),
  )
}

function followTools($: Host, on: On, book: Book): void {
  on('tool.call', { tool: ['Bash', 'PowerShell' as 'Bash'] }, async (_, e, next) => {
    if (!book.isOn) return next(e)
    const recordEnd = await recordCommand($, book, e)
    const result = await next(e)
    recordEnd?.(result)
    return result
  })

  watchChanges(on, {
    wants: () => (book.isOn ? 'paths' : 'nothing'),
    onChanges: report => recordChanges($, book, report),
  })

  on('prompt.submit', { origin: { kind: 'task-notification' } }, (_, e, next) => {
    recordNotification(book, e.text)
    return next(e)
  })

  // A `tool.call` hook on WebFetch would stop the host from moving a slow fetch to the background.
  on('classic.PostToolUse', { tool_name: 'WebFetch' }, (_, e, next) => {
    const { url } = e.tool_input as { url: string }
    book.update(withUrls, [shownUrl(url)])
    return next(e)
  })
}

function draw(on: On, book: Book): void {
  drawFooter(on, () => (book.isOn ? book.ledger : undefined), footer)

  on('ui.render', { component: 'Spinner' }, (_, e, next) => {
    const suffix = `${e.props.suffix} claim unverified`
    return next(isDoubted(book) ? { ...e, props: { ...e.props, suffix } } : e)
  })

  on('ui.render', { component: 'ToolGroup' }, async (_, e, next) => {
    // A resumed conversation may be drawn before anything has read the switch.
    const unfolds =
      !e.props.isExpanded && e.props.calls.some(isDestructiveCall) && (await book.toggle.isOn())
    return next(unfolds ? { ...e, props: { ...e.props, isExpanded: true } } : e)
  })
}
