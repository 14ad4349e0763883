import { type CallChanges, ignoredAmong } from '@modyard/changes'
import { commandOf, endingOf, endingsIn, type Host, hostPaths } from '@modyard/kit'
import { jobOf } from '@modyard/runners'
import type { ToolCallInput, ToolCallResult } from 'claude-code'

import type { Book } from './book.js'
import { checksIn, goesOnAfterChecks, settle } from './checks.js'
import { lineOf } from './commands.js'
import { isScratch, lastEditIn } from './edits.js'
import { withEdits, withEnded, withStarted, withUrls } from './ledger.js'
import { urlsIn } from './urls.js'

async function folderNamer($: Host): Promise<(cwd: string) => string> {
  const [paths, root, here] = await Promise.all([hostPaths($), $.session.root(), $.session.cwd()])
  return cwd => {
    const folder = paths.resolve(here, cwd)
    return paths.beneath(root, folder) ?? folder
  }
}

/** Enters a command's checks, and gives the function that enters how it ended. */
export async function recordCommand(
  $: Host,
  book: Book,
  call: ToolCallInput,
): Promise<((result: ToolCallResult) => void) | undefined> {
  const line = lineOf(call)
  if (!line) return undefined
  const callId = call.tool_use_id
  const checks = line.invocations.some(jobOf) ? checksIn(line, callId, await folderNamer($)) : []
  book.update(withStarted, checks)

  return result => {
    const ended = endingOf(result)
    if (ended) book.update(withUrls, urlsIn(line))
    if (ended === 'background' || checks.length === 0) return
    const context = { line: commandOf(call)?.command ?? '', isMixed: goesOnAfterChecks(line) }
    book.update(withEnded, callId, ended ? settle(checks, { ...ended, ...context }) : [])
  }
}

export function recordNotification(book: Book, text: string): void {
  for (const [callId, ended] of endingsIn(text)) {
    const checks = book.ledger.checks.filter(check => check.callId === callId)
    book.update(withEnded, callId, settle(checks, ended))
  }
}

export async function recordChanges(
  $: Host,
  book: Book,
  { call, changes, isLate }: CallChanges,
): Promise<void> {
  const line = lineOf(call)
  // What changes unasked around a background command is as likely the user's.
  const changed = changes.filter(change => change.isNamed || !isLate).map(change => change.path)
  if (changed.length === 0 || (line && lastEditIn(line) < 0)) return

  const [paths, link] = await Promise.all([hostPaths($), $.session.root()])
  // Changed paths are real, so a folder that holds one is no link.
  const isReal = changed.some(path => paths.beneath(link, path) !== undefined)
  const root = isReal ? link : ((await $.fs.stat(link, { resolve: true })).realPath ?? link)
  const ignored = line && (await ignoredAmong($, changed))
  const files = changed
    .filter(path => !ignored?.has(path))
    .flatMap(path => paths.beneath(root, path) ?? (isScratch(path) ? [] : path))
  book.update(withEdits, call.tool_use_id, files)
  if (call.agentId !== undefined) for (const file of files) book.lateFiles.add(file)
}
