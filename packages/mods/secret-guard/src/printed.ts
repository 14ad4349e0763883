// What commands print of files that are not on this disk: at once, or later from the background.
import { type Host, mapInBatches } from '@modyard/kit'
import type { Line } from '@modyard/shell'
import type { ToolCallResult } from 'claude-code'

import { readAnyText, statFile } from './disk.js'
import { secretFilesPrintedBy, secretsShownOf } from './quoted.js'
import { withoutTags } from './rows.js'
import { isDistinct, type Named } from './values.js'

export type Printed = {
  /** The secrets in a call's output. Claude may read the rest of a long one later. */
  byCall: (line: Line, ran: ToolCallResult) => Promise<Named[]>
  /** Those that commands in the background have printed by the time that these texts are sent. */
  since: (texts: readonly string[]) => Promise<Named[]>
}

type Output = Partial<
  Record<'persistedOutputPath' | 'backgroundOutputPath' | 'backgroundTaskId' | 'taskId', string>
>

/** A monitor has no `path`: its lines come in events. `size` is how much of the output has been read. */
type Task = { id: string; files: string[]; path: string | undefined; size: number }

const MAX_TASKS = 20
/** Read again, as the last line may have been half written. */
const OVERLAP_BYTES = 4096
/** The host cuts the middle from a failed command's output, and may leave a value without its name. */
const CUT_LINE =
  /^\.\.\. \[\d+ characters truncated\] \.\.\.\n\n(?:[\w.-]*["']?(?:=|: ))?["']?([^\s"']{6,200})["']?$/m

export function createPrinted($: Host): Printed {
  const tasks: Task[] = []

  async function newOutputOf(task: Task, path: string): Promise<string> {
    const size = (await statFile($, path))?.size ?? task.size
    if (size === task.size) return ''
    const from = Math.max(0, task.size - OVERLAP_BYTES)
    const text = await readAnyText($, path, from)
    task.size = size
    return from > 0 ? text.slice(text.indexOf('\n') + 1) : text
  }

  return {
    async byCall(line, { result, text = '' }) {
      const files = secretFilesPrintedBy(line)
      if (files.length === 0) return []
      const output: Output = result ?? {}
      const id = output.backgroundTaskId ?? output.taskId
      if (id) tasks.push({ id, files, path: output.backgroundOutputPath, size: 0 })
      if (tasks.length > MAX_TASKS) tasks.shift()
      const saved = output.persistedOutputPath
      const value = CUT_LINE.exec(text)?.[1]
      return [
        ...secretsShownOf(files, saved ? await readAnyText($, saved) : text),
        ...(value && isDistinct(value) ? [{ name: 'cut-line', value }] : []),
      ]
    },
    async since(texts) {
      const found = await mapInBatches(tasks, async task => {
        const output = task.path
          ? await newOutputOf(task, task.path)
          : withoutTags(texts.filter(text => text.includes(task.id)).join('\n'))
        return secretsShownOf(task.files, output)
      })
      return found.flat()
    },
  }
}
