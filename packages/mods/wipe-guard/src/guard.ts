// Before a command: works out what is at stake, asks, and keeps a copy.
import {
  type CommandCall,
  counted,
  type GuardedCall,
  type Host,
  messageOf,
  readText,
  refusal,
  type Verdict,
  withNote,
} from '@modyard/kit'
import { isReadOnly, readLine } from '@modyard/shell'
import { saveFiles } from '@modyard/snapshots'
import type { ToolCallResult } from 'claude-code'

import { assess } from './assess.js'
import type { Context } from './context.js'
import { copyOf } from './copies.js'
import { createDuplicates } from './duplicates.js'
import type { Irreversible } from './irreversible.js'
import { lossesOf } from './losses.js'
import { listedFiles, questionFor } from './messages.js'
import { readActs } from './reading.js'
import { type Reviewer, usesStash } from './review.js'
import type { Stakes } from './stakes.js'

export function createJudge(
  $: Host,
  { mod, store, settled, authors, here, keep }: Context,
  rows: readonly Irreversible[],
  reviewer: Reviewer,
): (call: CommandCall & GuardedCall) => Promise<Verdict> {
  const duplicates = createDuplicates()
  const read = (path: string): Promise<string | undefined> =>
    readText($, path).catch(() => undefined)

  async function idsOf(paths: string[]): Promise<Map<string, string>> {
    if (paths.length === 0) return new Map()
    const versions = await saveFiles($, await store(), paths, { keeps: false, withModes: false })
    return new Map([...versions].map(([path, version]) => [path, version?.id ?? '']))
  }

  /** Gives the reason, where work is left with no copy. */
  async function saveFirst(
    command: string,
    stakes: Stakes,
    isQuiet: boolean,
  ): Promise<string | undefined> {
    if (stakes.files.length + stakes.refs.length === 0) return undefined
    try {
      const copy = await copyOf($, await store(), stakes)
      await keep(command, { ...copy, isQuiet })
      const [first] = copy.missed
      return first && `${counted(copy.missed.length, 'file')} cannot be read, such as ${first}`
    } catch (error) {
      return messageOf(error)
    }
  }

  return async call => {
    const { command, dialect, input } = call
    const line = readLine(command, { dialect })
    if (isReadOnly(line)) return undefined
    const [place, cwd] = await Promise.all([here(), call.cwd()])
    const { ports } = place
    const acts = await readActs({ ports, rows, read }, call, ports.places.paths.normalize(cwd))
    if (acts.length > 0) await settled()
    const stakes = await assess(ports, acts)
    const unsafe = stakes.final.find(({ isMendable }) => isMendable)
    if (unsafe) return `not run, as it ${unsafe.does}. ${unsafe.instead}`
    const losses = await lossesOf(place, stakes, authors, idsOf, duplicates)
    const isFinal = losses.final.length > 0
    const isLoss = isFinal || losses.files.length + losses.refs.length > 0

    async function around(run: () => Promise<ToolCallResult>): Promise<ToolCallResult> {
      const unsure = await authors.unsureAmong(
        ports,
        stakes.files.flatMap(({ path, isSpare }) => (isSpare ? [] : path)),
      )
      const reason = await saveFirst(command, stakes, !isLoss && unsure.length === 0)
      // One who has agreed that there is no way back was promised no copy.
      if (reason && !isFinal) {
        const text = `not run, as no copy could be kept of what it discards. Leave it for the user to run. The reason: ${reason}`
        await mod.log('stopped', text)
        return refusal(mod.name, text)
      }
      const noteDuplicates = await duplicates.watch(ports, acts)
      const expected = reviewer.expect(input.tool_use_id, place, line, stakes)
      const result = await run().finally(() => {
        authors.noteCommand([expected.startedAt, Date.now(), usesStash(line)])
        return noteDuplicates(expected.startedAt)
      })
      if (!isLoss && unsure.length > 0 && result.deny === undefined)
        $.ui.log(
          `Discarded ${listedFiles(ports.places, unsure)}, changed while one of Claude's commands ran. If that was your edit, /restore last brings it back.`,
        )
      const note = 'wipe-guard kept a copy first: the user can get it back with /restore.'
      return withNote(result, isLoss && !isFinal ? note : undefined)
    }
    return { ask: isLoss ? questionFor(ports.places, losses, command) : undefined, around }
  }
}
