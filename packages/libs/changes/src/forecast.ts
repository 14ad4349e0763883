import { editedPathOf, type Host } from '@modyard/kit'
import { writesOf } from '@modyard/shell'
import type { ToolCallInput } from 'claude-code'

import { mapInBatches } from '@modyard/kit'
import { editedFileOf } from './edits.js'
import { filesBeneath } from './survey.js'
import { type Target, targetsOf, writingLineOf } from './targets.js'
import { readAhead } from './watch.js'

export type Forecast = {
  /** Spelt as a `Change` will spell them. */
  files: readonly string[]
  /** Those of `files` that are moved there, each with where it is now. */
  moves: ReadonlyMap<string, string>
  /** False if the call may change other files too. */
  isComplete: boolean
}

/** `undefined` where only running the line will tell. */
async function filesOf($: Host, { write, realPath, kind }: Target): Promise<string[] | undefined> {
  if (write.isTree && write.kind === 'edit' && kind === 'dir') return undefined
  if (write.isTree && write.from) {
    const source = await $.fs.stat(write.from).catch(() => undefined)
    if (source?.kind === 'dir') {
      const { from } = write
      return (await filesBeneath($, from)).map(file => realPath + file.slice(from.length))
    }
  }
  if (kind === 'dir') return write.isTree ? filesBeneath($, realPath) : []
  if (kind === 'absent') return write.kind === 'remove' || write.kind === 'edit' ? [] : [realPath]
  const leavesText = write.kind === 'append' && write.text === ''
  return kind === 'file' && !leavesText ? [realPath] : []
}

/** The files that a call is about to change. It runs no process, and for a read-only call asks the host nothing. */
export async function forecastOf($: Host, call: ToolCallInput): Promise<Forecast> {
  const edited = editedPathOf(call)
  if (edited) {
    readAhead($, call, edited)
    return { files: [await editedFileOf($, call, edited)], moves: new Map(), isComplete: true }
  }
  const line = await writingLineOf($, call)
  if (!line) return { files: [], moves: new Map(), isComplete: true }
  const { writes, isComplete } = writesOf(line)
  const found = await mapInBatches(await targetsOf($, writes), target => filesOf($, target))
  return {
    files: [...new Set(found.flatMap(files => files ?? []))],
    moves: new Map(),
    isComplete: isComplete && !found.includes(undefined),
  }
}
