import { type Host, noteNow } from '@modyard/kit'
import { type Line, readLine } from '@modyard/shell'
import type { ApiContentBlock, SessionAppendInput } from 'claude-code'

import { reachOfLine } from './calls.js'
import { kindOf } from './file-kinds.js'
import type { SecretTracker } from './tracker.js'
import { ABOUT_MASKS } from './messages.js'
import type { Printed } from './printed.js'
import { secretsQuotedIn } from './quoted.js'
import { filesQuotedIn, mapTexts, textsOf, typedCommandIn, typedOutputIn } from './rows.js'

/** Gives a row's content masked, or `undefined` where it holds no secret. */
export type MaskRow = (row: SessionAppendInput) => Promise<ApiContentBlock[] | undefined>

export function rowMasker($: Host, tracker: SecretTracker, printed: Printed): MaskRow {
  /** The conversations, by agent, that have been told what a mask is. */
  const told = new Set<string | undefined>()
  tracker.mod.onConversationChange(() => told.clear())
  /** The last `!` command, and what it named. Its output comes in the next row. */
  let typed: { line: Line; paths: string[] } | undefined

  async function pathsIn({ door }: SessionAppendInput, texts: string[]): Promise<string[]> {
    const { paths, home } = (await tracker.known()).places
    const command = door === 'command' ? typedCommandIn(texts[0] ?? '') : undefined
    if (command) {
      tracker.suspectNewFiles()
      const line = readLine(command, { cwd: await $.session.cwd(), home })
      typed = { line, paths: (await reachOfLine($, line)).paths }
    }
    const quoted = texts.flatMap(filesQuotedIn).filter(name => kindOf(paths.resolve('/', name)))
    const cwd = quoted.length > 0 ? await $.session.cwd() : ''
    return [
      ...quoted.map(name => paths.resolve(cwd, name)),
      ...(door === 'command' && typed ? typed.paths : []),
    ]
  }

  return async row => {
    const { content } = row.message
    const texts = textsOf(content)
    if (row.door !== 'prompt' && row.door !== 'attachment') tracker.searchNow()
    const callId = content.at(-1)?.tool_use_id ?? row.uuid
    const [{ mask, sources }, paths] = await Promise.all([
      tracker.afterCall(callId),
      pathsIn(row, texts),
      tracker.searchFor(texts),
    ])
    await sources.touch(paths)
    await printed.catchUp(texts)
    for (const text of texts) {
      sources.learnQuoted(secretsQuotedIn(text))
      const output = typed && row.door === 'command' && typedOutputIn(text)
      if (output) await printed.byCall(callId, typed!.line, { text: output })
    }
    let isChanged = false
    const masked = mapTexts(content, text => {
      const result = mask(printed.trim(callId, text))
      isChanged ||= result !== text
      return result
    })
    if (isChanged && row.door === 'tool-result' && !told.has(row.agentId)) {
      told.add(row.agentId)
      // The host would draw it with the result, if it stood in that row.
      await noteNow($, ABOUT_MASKS, row.agentId).catch(() => told.delete(row.agentId))
    }
    return isChanged ? masked : undefined
  }
}
